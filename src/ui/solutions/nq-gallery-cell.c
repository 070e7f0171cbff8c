#include "config.h"

#include "ui/solutions/nq-gallery-cell.h"

#include "model/solutions/nq-rows.h"
#include "text/nq-describe.h"
#include "text/nq-number.h"
#include "ui/nq-compat.h"

#include <glib/gi18n.h>

struct _NqGalleryCell
{
  GtkWidget parent_instance;

  guint64 number;
  NqSolution solution; /* with no rows until it is fetched */
  GdkTexture *picture;
  int side;
};

G_DEFINE_FINAL_TYPE (NqGalleryCell, nq_gallery_cell, GTK_TYPE_WIDGET)

guint64
nq_gallery_cell_get_number (NqGalleryCell *self)
{
  return self->number;
}

const NqSolution *
nq_gallery_cell_get_solution (NqGalleryCell *self)
{
  return self->solution.rows > 0 ? &self->solution : NULL;
}

void
nq_gallery_cell_forget_picture (NqGalleryCell *self)
{
  g_clear_object (&self->picture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
show_solution (NqGalleryCell *self, const NqSolution *solution)
{
  g_autofree char *name = solution != NULL
                              ? nq_describe_solution (solution, self->number)
                              : g_strdup_printf (_ ("Solution %s"), nq_number (self->number).text);

  self->solution = solution != NULL ? *solution : (NqSolution){ 0 };
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  nq_gallery_cell_forget_picture (self);
}

void
nq_gallery_cell_forget_solution (NqGalleryCell *self)
{
  show_solution (self, NULL);
}

void
nq_gallery_cell_set (NqGalleryCell *self, guint64 number, const NqSolution *solution)
{
  if (number == self->number && (solution == NULL || self->solution.rows > 0))
    return;
  self->number = number;
  show_solution (self, solution);
}

void
nq_gallery_cell_set_selected (NqGalleryCell *self, gboolean selected)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (selected == ((gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_SELECTED) != 0))
    return;
  if (selected)
    gtk_widget_set_state_flags (widget, GTK_STATE_FLAG_SELECTED, FALSE);
  else
    gtk_widget_unset_state_flags (widget, GTK_STATE_FLAG_SELECTED);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, selected, -1);
}

void
nq_gallery_cell_paint (NqGalleryCell *self, NqThumbnailer *thumbnailer, int side)
{
  if (self->picture != NULL)
    return;
  self->picture = nq_thumbnailer_make (thumbnailer, &self->solution);
  self->side = side;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
nq_gallery_cell_measure_label (NqGalleryCell *self, guint64 number, int *width, int *height)
{
  g_autoptr (PangoLayout) label =
      gtk_widget_create_pango_layout (GTK_WIDGET (self), nq_number (number).text);

  pango_layout_get_pixel_size (label, width, height);
}

static void
nq_gallery_cell_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NqGalleryCell *self = NQ_GALLERY_CELL (widget);
  g_autoptr (PangoLayout) label =
      gtk_widget_create_pango_layout (widget, nq_number (self->number).text);
  GdkRGBA color = nq_compat_get_color (widget);
  int board_x = (gtk_widget_get_width (widget) - self->side) / 2;
  int label_x;

  if (self->picture == NULL)
    return;
  gtk_snapshot_append_texture (
      snapshot, self->picture,
      &GRAPHENE_RECT_INIT (board_x, NQ_GALLERY_PADDING, self->side, self->side));
  pango_layout_get_pixel_size (label, &label_x, NULL);
  label_x = (gtk_widget_get_width (widget) - label_x) / 2;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (label_x, NQ_GALLERY_PADDING + self->side));
  gtk_snapshot_append_layout (snapshot, label, &color);
  gtk_snapshot_restore (snapshot);
}

static void
nq_gallery_cell_finalize (GObject *object)
{
  g_clear_object (&NQ_GALLERY_CELL (object)->picture);
  G_OBJECT_CLASS (nq_gallery_cell_parent_class)->finalize (object);
}

static void
nq_gallery_cell_class_init (NqGalleryCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nq_gallery_cell_finalize;
  widget_class->snapshot = nq_gallery_cell_snapshot;
  gtk_widget_class_set_css_name (widget_class, "gallerycell");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
nq_gallery_cell_init (NqGalleryCell *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, FALSE, -1);
}
