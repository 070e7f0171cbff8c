#include "config.h"

#include "ui/solutions/nq-solution-row.h"

#include "core/nq-symmetry.h"
#include "text/nq-number.h"
#include "ui/nq-settings.h"
#include "ui/nq-thumbnail.h"

#include <glib/gi18n.h>

#define EN_SPACE "\u2002"

/* A row has room for this many columns. A larger board shows only its first and last few. */
#define MAX_COLUMNS 10
#define HEAD_COLUMNS 2
#define TAIL_COLUMNS 5

struct _NqSolutionRow
{
  GtkBox parent_instance;

  GtkDrawingArea *thumbnail;
  GtkInscription *title;
  GtkInscription *columns;
  GtkWidget *symmetric;

  const NqRange *near;
  NqSolutionItem *item;
  gboolean filled;
};

G_DEFINE_FINAL_TYPE (NqSolutionRow, nq_solution_row, GTK_TYPE_BOX)

static void
draw_thumbnail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  NqSolutionRow *self = data;
  const NqSolution *solution = self->filled ? nq_solution_item_get_solution (self->item) : NULL;
  NqPosition position;

  if (solution == NULL)
    return;
  position = nq_position_from_solution (solution);
  nq_thumbnail_draw (area, cr, &position);
}

static char *
name_columns (const NqSolution *solution, int first, int count)
{
  NqSolution part = { count };

  memcpy (part.columns, solution->columns + first, count);
  return nq_coordinates_name_queens (nq_settings_get_look ().coordinates, &part, EN_SPACE);
}

/* The text is shortened here, because an ellipsis from the label could cut a number in two. The
 * tail is the longer part, since neighbours in the list differ in their last rows. */
static char *
write_columns (const NqSolution *solution)
{
  g_autofree char *head = NULL;
  g_autofree char *tail = NULL;

  if (solution->rows <= MAX_COLUMNS)
    return name_columns (solution, 0, solution->rows);
  head = name_columns (solution, 0, HEAD_COLUMNS);
  tail = name_columns (solution, solution->rows - TAIL_COLUMNS, TAIL_COLUMNS);
  return g_strconcat (head, " … ", tail, NULL);
}

static void
update (NqSolutionRow *self)
{
  gboolean was_filled = self->filled;
  g_autofree char *title = NULL;
  g_autofree char *columns = NULL;
  gboolean is_symmetric = FALSE;

  self->filled = self->item != NULL &&
                 nq_range_contains (*self->near, nq_solution_item_get_number (self->item));
  if (!self->filled && !was_filled)
    return;

  if (self->filled)
    {
      const NqSolution *solution = nq_solution_item_get_solution (self->item);

      title = g_strdup_printf (_ ("Solution %s"),
                               nq_number (nq_solution_item_get_number (self->item)).text);
      if (solution != NULL)
        {
          columns = write_columns (solution);
          is_symmetric = nq_solution_find_symmetry (solution) != NQ_SYMMETRY_IDENTITY;
        }
    }
  gtk_inscription_set_text (self->title, title);
  gtk_inscription_set_text (self->columns, columns);
  gtk_widget_set_visible (self->symmetric, is_symmetric);
  gtk_widget_queue_draw (GTK_WIDGET (self->thumbnail));
}

void
nq_solution_row_fill (NqSolutionRow *self)
{
  if (!self->filled)
    update (self);
}

GtkWidget *
nq_solution_row_new (const NqRange *near)
{
  NqSolutionRow *self = g_object_new (NQ_TYPE_SOLUTION_ROW, NULL);

  self->near = near;
  return GTK_WIDGET (self);
}

void
nq_solution_row_set_item (NqSolutionRow *self, NqSolutionItem *item)
{
  if (self->item != NULL)
    g_signal_handlers_disconnect_by_data (self->item, self);
  g_set_object (&self->item, item);
  if (item != NULL)
    g_signal_connect_swapped (item, "notify", G_CALLBACK (update), self);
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
  NqSolutionRow *self = NQ_SOLUTION_ROW (object);

  if (self->item != NULL)
    nq_solution_row_set_item (self, NULL);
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
  gtk_widget_class_bind_template_child (widget_class, NqSolutionRow, symmetric);
}

static void
nq_solution_row_init (NqSolutionRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->columns), GTK_TEXT_DIR_LTR);
  gtk_drawing_area_set_draw_func (self->thumbnail, draw_thumbnail, self, NULL);
  nq_settings_watch_look (G_CALLBACK (update), self);
}
