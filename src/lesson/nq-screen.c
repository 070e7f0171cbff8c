#include "lesson/nq-screen.h"

#include "teach/nq-narration.h"
#include "text/nq-describe.h"

#include <glib/gi18n.h>

NqScreen *
nq_screen_new (int size)
{
  NqScreen *self = g_atomic_rc_box_new (NqScreen);

  *self = (NqScreen){
    g_strdup (""),          g_strdup (""),
    .program.size = size,   .board.size = size,
    .panes = NQ_PANE_BOARD, .shows = NQ_SHOWS_USUAL,
    .square = NQ_NO_SQUARE, .annotations = g_array_new (FALSE, FALSE, sizeof (NqAnnotation))
  };
  for (NqFigure figure = 0; figure < NQ_N_FIGURES; figure++)
    self->figures[figure] = -1;
  return self;
}

static char *
narrate_board (const NqPosition *board)
{
  int n_queens = nq_position_count_queens (board);
  NqClash clash;

  if (nq_clashes_find (board, &clash, 1) > 0)
    return nq_describe_clash (&clash, NQ_COORDINATES_FROM_0, board->size);
  if (n_queens == 0)
    return g_strdup (_ ("Put a queen in every row, so that no two attack each other."));
  if (n_queens == board->size)
    return g_strdup (_ ("A solution: every row has a queen, and no two attack each other."));
  return g_strdup_printf (ngettext ("No two queens attack each other, and %d more is needed.",
                                    "No two queens attack each other, and %d more are needed.",
                                    board->size - n_queens),
                          board->size - n_queens);
}

/* A screen has no key for a wrong board's faults or for numbers on its squares, so they are drawn
 * on it. What the user drew comes first, should there be no room for all. */
static void
annotate_marks (NqAnnotations *annotations, const NqScene *scene, NqSquare square)
{
  NqAnnotation label = { NQ_ANNOTATION_LABEL, .square = square };

  if (nq_scene_has_mark (scene, NQ_MARK_CROSS, square))
    nq_annotations_add (annotations, (NqAnnotation){ NQ_ANNOTATION_CROSS, NQ_PEN_RED, square },
                        NULL);
  if (nq_scene_has_mark (scene, NQ_MARK_FAULT, square) &&
      !nq_position_has_queen (&scene->position, square))
    nq_annotations_add (annotations, (NqAnnotation){ NQ_ANNOTATION_SHADE, NQ_PEN_RED, square },
                        NULL);
  if (*scene->labels[square.row][square.column] != '\0' &&
      nq_annotations_find (annotations, NQ_ANNOTATION_LABEL, square) == NULL &&
      nq_annotation_set_text (&label, scene->labels[square.row][square.column], NULL))
    nq_annotations_add (annotations, label, NULL);
}

NqScreen *
nq_screen_new_for_board (const NqScene *scene)
{
  NqScreen *self = nq_screen_new (scene->position.size);
  g_autofree NqAnnotations *annotations = g_memdup2 (&scene->annotations, sizeof *annotations);

  g_free (self->text);
  self->text = narrate_board (&scene->position);
  self->board = scene->position;
  for (int row = 0; row < scene->position.size; row++)
    {
      self->board.blocks[row] &= ~self->board.queens[row];
      self->given[row] = scene->marks[NQ_MARK_GIVEN][row] & self->board.queens[row];
      self->shows |= scene->marks[NQ_MARK_ATTACKED][row] != 0 ? NQ_SHOWS_ATTACKED : 0;
      for (int column = 0; column < scene->position.size; column++)
        annotate_marks (annotations, scene, (NqSquare){ row, column });
    }
  nq_screen_set_annotations (self, annotations);
  return self;
}

NqScreen *
nq_screen_new_for_step (const NqTimeline *timeline)
{
  const NqStep *step = nq_timeline_get_step (timeline);
  NqScreen *self = nq_screen_new (step->program.size);

  g_free (self->text);
  self->text = nq_narrate_step (step);
  self->program = step->program;
  self->step_number = step->number;
  self->panes = NQ_PANE_BOARD | NQ_PANE_MEMORY;
  nq_screen_take_step (self, timeline);
  return self;
}

static NqTree *
copy_tree (const NqTree *tree)
{
  NqTree *copy = g_memdup2 (tree, sizeof *tree);

  if (copy != NULL)
    copy->nodes = g_array_ref (tree->nodes);
  return copy;
}

NqScreen *
nq_screen_copy (const NqScreen *self)
{
  NqScreen *copy = g_atomic_rc_box_dup (sizeof *self, (NqScreen *) self);

  copy->name = g_strdup (self->name);
  copy->text = g_strdup (self->text);
  copy->comments = self->comments != NULL ? g_hash_table_ref (self->comments) : NULL;
  copy->annotations = g_array_copy (self->annotations);
  copy->bars = g_strdupv (self->bars);
  copy->hint = g_strdup (self->hint);
  copy->step = g_memdup2 (self->step, sizeof *self->step);
  copy->tree = copy_tree (self->tree);
  copy->descent = g_memdup2 (self->descent, sizeof *self->descent);
  return copy;
}

NqScreen *
nq_screen_ref (const NqScreen *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
clear (NqScreen *self)
{
  g_free (self->name);
  g_free (self->text);
  g_clear_pointer (&self->comments, g_hash_table_unref);
  g_array_unref (self->annotations);
  g_strfreev (self->bars);
  g_free (self->hint);
  g_free (self->step);
  g_clear_pointer (&self->tree, nq_tree_free);
  g_free (self->descent);
}

void
nq_screen_unref (NqScreen *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear);
}

void
nq_screen_take_step (NqScreen *self, const NqTimeline *timeline)
{
  g_free (self->step);
  g_clear_pointer (&self->tree, nq_tree_free);
  self->step = g_memdup2 (nq_timeline_get_step (timeline), sizeof *self->step);
  self->tree = nq_step_scene_make_tree (timeline);
}

void
nq_screen_set_annotations (NqScreen *self, const NqAnnotations *annotations)
{
  g_array_set_size (self->annotations, 0);
  g_array_append_vals (self->annotations, annotations->items, annotations->length);
}

NqSquare
nq_screen_get_square (const NqScreen *self)
{
  if (nq_square_on_board (self->square, self->program.size))
    return self->square;
  return self->step != NULL ? self->step->square : (NqSquare){ 0, 0 };
}

NqPanes
nq_screen_get_side_panes (const NqScreen *self)
{
  if (self->bars != NULL || self->descent != NULL)
    return 0;
  return self->panes & (NQ_PANE_CODE | (self->tree != NULL ? NQ_PANE_TREE : 0));
}

gboolean
nq_screen_is_question (const NqScreen *self)
{
  return nq_count_squares (self->answers, self->program.size) > 0;
}
