#include "config.h"

#include "ui/nq-square-cells.h"

#include <glib/gi18n.h>
#include <math.h>

struct NqSquareCells
{
  GtkWidget *parent;
  GtkWidget *cells[NQ_MAX_SIZE][NQ_MAX_SIZE];
  const char *states[NQ_MAX_SIZE][NQ_MAX_SIZE]; /* as last told to the screen reader */
};

NqSquareCells *
nq_square_cells_new (GtkWidget *parent)
{
  NqSquareCells *self = g_new0 (NqSquareCells, 1);

  self->parent = parent;
  return self;
}

GtkWidget *
nq_square_cells_get (NqSquareCells *self, NqSquare square)
{
  return self->cells[square.row][square.column];
}

static const char *
describe_state (const NqScene *scene, NqSquare square)
{
  if (nq_scene_has_mark (scene, NQ_MARK_ANSWER, square))
    return _ ("right answer");
  if (nq_scene_has_mark (scene, NQ_MARK_FAULT, square))
    return nq_position_has_queen (&scene->position, square) ? _ ("queen in a clash")
                                                            : _ ("a queen is missing");
  if (nq_scene_has_mark (scene, NQ_MARK_GIVEN, square))
    return _ ("given queen");
  if (nq_position_has_queen (&scene->position, square))
    return _ ("queen");
  if (nq_position_has_block (&scene->position, square))
    return _ ("blocked");
  return nq_scene_has_mark (scene, NQ_MARK_ATTACKED, square) ? _ ("attacked") : _ ("empty");
}

static void
update_cell (NqSquareCells *self, const NqScene *scene, NqSquare square)
{
  GtkWidget **cell = &self->cells[square.row][square.column];
  const char *state = describe_state (scene, square);
  const char *label = scene->labels[square.row][square.column];
  g_autofree char *drawn =
      nq_annotations_describe_square (&scene->annotations, square, scene->first);
  gboolean is_plain =
      *label == '\0' && *drawn == '\0' && nq_square_equal (scene->first, (NqSquare){ 0, 0 });
  g_autofree char *contents = NULL;
  g_autofree char *name = NULL;

  if (*cell == NULL)
    {
      *cell = g_object_new (ADW_TYPE_BIN, "css-name", "square", "accessible-role",
                            GTK_ACCESSIBLE_ROLE_GRID_CELL, "focusable", TRUE, NULL);
      gtk_widget_set_parent (*cell, self->parent);
    }
  gtk_widget_set_visible (*cell, TRUE);
  if (state == self->states[square.row][square.column] && is_plain)
    return;

  /* Translators: a square, what is on it, and any number that is written there. */
  contents = g_strdup_printf (_ ("Row %d, column %d: %s %s"), square.row + scene->first.row,
                              square.column + scene->first.column, state, label);
  name = g_strjoin (*drawn != '\0' ? ". " : "", g_strchomp (contents), drawn, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (*cell), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  self->states[square.row][square.column] = is_plain ? state : NULL;
}

void
nq_square_cells_show (NqSquareCells *self, const NqScene *scene, int size)
{
  for (int i = 0; i < size * size; i++)
    update_cell (self, scene, (NqSquare){ i / size, i % size });
}

void
nq_square_cells_hide_beyond (NqSquareCells *self, int size)
{
  for (int i = 0; i < NQ_MAX_SIZE * NQ_MAX_SIZE; i++)
    {
      NqSquare square = { i / NQ_MAX_SIZE, i % NQ_MAX_SIZE };

      if (nq_square_cells_get (self, square) != NULL && !nq_square_on_board (square, size))
        gtk_widget_set_visible (nq_square_cells_get (self, square), FALSE);
    }
}

void
nq_square_cells_allocate (NqSquareCells *self, const NqGeometry *geometry)
{
  for (int i = 0; i < geometry->size * geometry->size; i++)
    {
      NqSquare square = { i / geometry->size, i % geometry->size };
      GtkWidget *cell = nq_square_cells_get (self, square);
      NqRect box = nq_geometry_get_square (geometry, square);

      gtk_widget_measure (cell, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (cell,
                                &(GtkAllocation){ (int) round (box.x), (int) round (box.y),
                                                  (int) round (box.width),
                                                  (int) round (box.height) },
                                -1);
    }
}
