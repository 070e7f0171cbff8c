#include "config.h"

#include "ui/solutions/nq-solution-row.h"

#include "draw/nq-painter.h"
#include "text/nq-number.h"
#include "ui/nq-settings.h"

#include <glib/gi18n.h>

#define EN_SPACE "\u2002"

struct _NqSolutionRow
{
  GtkBox parent_instance;

  GtkDrawingArea *thumbnail;
  GtkInscription *title;
  GtkInscription *columns;

  NqSolutionItem *item;
};

G_DEFINE_FINAL_TYPE (NqSolutionRow, nq_solution_row, GTK_TYPE_BOX)

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  NqSolutionRow *self = data;
  const NqSolution *solution =
      self->item != NULL ? nq_solution_item_get_solution (self->item) : NULL;
  NqLook look = nq_settings_get_look ();
  g_auto (NqCanvas) canvas = { 0 };
  NqScene scene = { 0 };

  if (solution == NULL)
    return;
  scene.position = nq_position_from_solution (solution);
  look.coordinates = NQ_COORDINATES_NONE;
  canvas = nq_canvas_begin (cr, &look, gtk_widget_get_scale_factor (GTK_WIDGET (area)));
  nq_paint_scene (&canvas, &scene, (NqRect){ 0.5, 0.5, width - 1, height - 1 });
}

static void
update (NqSolutionRow *self)
{
  const NqSolution *solution;
  g_autofree char *title = NULL;
  g_autofree char *columns = NULL;

  if (self->item == NULL)
    return;

  solution = nq_solution_item_get_solution (self->item);
  title = g_strdup_printf (_ ("Solution %s"),
                           nq_number (nq_solution_item_get_number (self->item)).text);
  if (solution != NULL)
    columns = nq_coordinates_name_queens (nq_settings_get_look ().coordinates, solution, EN_SPACE);

  gtk_inscription_set_text (self->title, title);
  gtk_inscription_set_text (self->columns, columns);
  gtk_widget_queue_draw (GTK_WIDGET (self->thumbnail));
}

void
nq_solution_row_set_item (NqSolutionRow *self, NqSolutionItem *item)
{
  if (self->item != NULL)
    g_signal_handlers_disconnect_by_data (self->item, self);
  g_set_object (&self->item, item);
  if (item != NULL)
    g_signal_connect_swapped (item, "changed", G_CALLBACK (update), self);
  update (self);
}

NqSolutionItem *
nq_solution_row_get_item (NqSolutionRow *self)
{
  return self->item;
}

static void
nq_solution_row_dispose (GObject *object)
{
  nq_solution_row_set_item (NQ_SOLUTION_ROW (object), NULL);
  G_OBJECT_CLASS (nq_solution_row_parent_class)->dispose (object);
}

static void
nq_solution_row_class_init (NqSolutionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_solution_row_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nqueens/solutions/nq-solution-row.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSolutionRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionRow, title);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionRow, columns);
}

static void
nq_solution_row_init (NqSolutionRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->thumbnail, draw_thumbnail, self, NULL);
  nq_settings_watch_look (G_CALLBACK (update), self);
}
