#include "config.h"

#include "ui/solutions/nq-symmetry-panel.h"

#include "model/nq-task.h"
#include "text/nq-describe.h"
#include "text/nq-number.h"
#include "ui/nq-settings.h"
#include "ui/nq-thumbnail.h"

#include <glib/gi18n.h>

typedef struct
{
  NqSymmetryPanel *panel;
  NqSymmetry symmetry;
  guint64 number;
  GtkWidget *button;
  GtkWidget *thumbnail;
  GtkLabel *label;
} Image;

struct _NqSymmetryPanel
{
  AdwBin parent_instance;

  GtkBox *strip;
  GtkLabel *remark;

  Image images[NQ_N_SYMMETRIES];
  NqCounter *counter;
  NqSolution solution;  /* with no rows if there is none */
  guint64 looked_among; /* the count when the numbers were last looked up */
  NqTask *task;
};

G_DEFINE_FINAL_TYPE (NqSymmetryPanel, nq_symmetry_panel, ADW_TYPE_BIN)

static guint chosen_signal;

typedef struct
{
  NqCatalog *catalog;
  NqSolution solution;
  guint64 numbers[NQ_N_SYMMETRIES];
} LookUp;

static void
look_up_free (gpointer data)
{
  nq_catalog_unref (((LookUp *) data)->catalog);
  g_free (data);
}

static gboolean
find_numbers (gpointer data, const NqJob *job, GError **error)
{
  LookUp *look_up = data;

  for (NqSymmetry symmetry = 0; symmetry < NQ_N_SYMMETRIES; symmetry++)
    {
      NqSolution image = nq_symmetry_map_solution (symmetry, &look_up->solution);

      if (!nq_catalog_find (look_up->catalog, &image, &look_up->numbers[symmetry], job, error))
        return FALSE;
    }
  return TRUE;
}

static void
set_number (Image *image, guint64 number)
{
  const char *change = nq_describe_symmetry (image->symmetry);
  /* Translators: as in “Turned Right: Solution 37”. */
  g_autofree char *name =
      number > 0 ? g_strdup_printf (_ ("%s: Solution %s"), change, nq_number (number).text)
                 : g_strdup (change);

  image->number = number;
  gtk_label_set_text (image->label, number > 0 ? nq_number (number).text : "");
  gtk_widget_set_tooltip_text (image->button, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (image->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
}

static void refresh_numbers (NqSymmetryPanel *self);

static void
on_numbers_found (gpointer owner, gpointer look_up, const GError *error)
{
  NqSymmetryPanel *self = owner;

  for (int i = 0; i < NQ_N_SYMMETRIES; i++)
    set_number (&self->images[i], ((LookUp *) look_up)->numbers[i]);
  refresh_numbers (self);
}

/* More of the numbers become known as the count goes on. */
static void
refresh_numbers (NqSymmetryPanel *self)
{
  static const NqTaskKind kind = { "number images", find_numbers, on_numbers_found, look_up_free };
  guint64 count = nq_counter_get_tally (self->counter)->count;
  LookUp look_up = { .solution = self->solution };

  if (self->task != NULL || self->solution.rows == 0 || count == self->looked_among ||
      !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  self->looked_among = count;
  look_up.catalog = nq_catalog_ref (nq_counter_get_catalog (self->counter));
  nq_task_start (&self->task, &kind, self, g_memdup2 (&look_up, sizeof look_up));
}

static const char *
remark_on (const NqSolution *solution)
{
  switch (nq_solution_find_symmetry (solution))
    {
    case NQ_SYMMETRY_TURN_RIGHT:
      return _ ("Symmetric: a quarter turn leaves this solution as it is.");
    case NQ_SYMMETRY_HALF_TURN:
      return _ ("Symmetric: a half turn leaves this solution as it is.");
    default:
      return _ ("Its turns and mirror images are eight different solutions.");
    }
}

void
nq_symmetry_panel_show (NqSymmetryPanel *self, const NqSolution *solution)
{
  nq_task_abandon (&self->task);
  self->solution = solution != NULL ? *solution : (NqSolution){ 0 };
  self->looked_among = 0;

  gtk_label_set_text (self->remark, solution != NULL ? remark_on (solution) : "");
  for (int i = 0; i < NQ_N_SYMMETRIES; i++)
    {
      set_number (&self->images[i], 0);
      gtk_widget_queue_draw (self->images[i].thumbnail);
    }
  refresh_numbers (self);
}

static void
draw_image (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Image *image = data;
  NqSolution solution = nq_symmetry_map_solution (image->symmetry, &image->panel->solution);
  NqPosition position = nq_position_from_solution (&solution);

  if (position.size > 0)
    nq_thumbnail_draw (area, cr, &position);
}

static void
on_image_clicked (Image *image)
{
  if (image->panel->solution.rows > 0)
    g_signal_emit (image->panel, chosen_signal, 0, image->symmetry, image->number);
}

void
nq_symmetry_panel_set_up (NqSymmetryPanel *self, NqCounter *counter)
{
  self->counter = g_object_ref (counter);
  g_signal_connect_object (counter, "changed", G_CALLBACK (refresh_numbers), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh_numbers), NULL);
}

static void
nq_symmetry_panel_dispose (GObject *object)
{
  nq_task_abandon (&NQ_SYMMETRY_PANEL (object)->task);
  g_clear_object (&NQ_SYMMETRY_PANEL (object)->counter);
  G_OBJECT_CLASS (nq_symmetry_panel_parent_class)->dispose (object);
}

static void
nq_symmetry_panel_class_init (NqSymmetryPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_symmetry_panel_dispose;
  chosen_signal = g_signal_new ("chosen", NQ_TYPE_SYMMETRY_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_UINT64);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nqueens/solutions/nq-symmetry-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSymmetryPanel, strip);
  gtk_widget_class_bind_template_child (widget_class, NqSymmetryPanel, remark);
}

static void
nq_symmetry_panel_init (NqSymmetryPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (NqSymmetry symmetry = 0; symmetry < NQ_N_SYMMETRIES; symmetry++)
    {
      g_autoptr (GtkBuilder) builder =
          gtk_builder_new_from_resource ("/nqueens/solutions/nq-symmetry-image.ui");
      Image *image = &self->images[symmetry];

      *image = (Image){ self,
                        symmetry,
                        0,
                        GTK_WIDGET (gtk_builder_get_object (builder, "button")),
                        GTK_WIDGET (gtk_builder_get_object (builder, "thumbnail")),
                        GTK_LABEL (gtk_builder_get_object (builder, "label")) };
      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (image->thumbnail), draw_image, image, NULL);
      nq_settings_watch_look (G_CALLBACK (gtk_widget_queue_draw), image->thumbnail);
      g_signal_connect_swapped (image->button, "clicked", G_CALLBACK (on_image_clicked), image);
      gtk_box_append (self->strip, image->button);
    }
}
