/* Three Arrays: the flags, and the indexes that lead to them. */
#include "config.h"

#include "teach/methods/nq-teach-backtracking.h"
#include "teach/nq-formula.h"
#include "teach/nq-indexes.h"
#include "trace/nq-methods.h"

#include <glib/gi18n.h>

/* Such as “columns[2], rising[3] and falling[2]”. Returns how many cells the step touches. */
static int
name_cells (const NqStep *step, char **text)
{
  char names[NQ_N_LINES][24];
  int count = 0;

  for (NqLine line = 0; line < NQ_N_LINES; line++)
    if (step->flags.touched[line])
      g_snprintf (names[count++], sizeof names[0], "%s[%d]", nq_line_names[line],
                  step->flags.indexes[line]);

  if (count == NQ_N_LINES)
    *text = g_strdup_printf (_ ("%s, %s and %s"), names[0], names[1], names[2]);
  else if (count > 0)
    *text =
        count == 1 ? g_strdup (names[0]) : g_strdup_printf (_ ("%s and %s"), names[0], names[1]);
  return count;
}

static char *
say_free (const NqStep *step)
{
  g_autofree char *cells = NULL;
  int count = name_cells (step, &cells);

  return nq_backtracking_give_verdict (
      step, g_strdup_printf (ngettext ("%s is false.", "%s are false.", count), cells));
}

static char *
say_rejected (const NqStep *step)
{
  NqSquare queen = step->test.attacker;
  const char *name = nq_line_names[step->test.line];
  const char *formula = nq_formula_get (step->test.line, step->program.bug);
  int index = step->flags.indexes[step->test.line];

  if (step->test.result == NQ_TEST_OUT_OF_RANGE)
    return g_strdup_printf (
        _ ("Row %d, column %d has %s = %d, and there is no %s[%d]. In Java, the program crashes."),
        step->square.row, step->square.column, formula, index, name, index);
  if (!nq_step_is_on_path (step, queen))
    return nq_backtracking_give_verdict (
        step, g_strdup_printf (_ ("%s[%d] is still true, though the queen on (%d, %d) has gone."),
                               name, index, queen.row, queen.column));
  return nq_backtracking_give_verdict (
      step, g_strdup_printf (_ ("the queen on (%d, %d) has %s = %d too, so %s[%d] is true."),
                             queen.row, queen.column, formula, index, name, index));
}

static char *
say_place (const NqStep *step)
{
  g_autofree char *cells = NULL;

  name_cells (step, &cells);
  return g_strdup_printf (_ ("Place a queen on (%d, %d): %s become true."), step->square.row,
                          step->square.column, cells);
}

static char *
say_remove (const NqStep *step)
{
  g_autofree char *cells = NULL;

  if (name_cells (step, &cells) == 0)
    return g_strdup_printf (
        _ ("Back up, and take the queen off (%d, %d). Her three flags stay true."),
        step->square.row, step->square.column);
  return g_strdup_printf (_ ("Back up, and take the queen off (%d, %d): %s become false again."),
                          step->square.row, step->square.column, cells);
}

static char *
describe (const NqStep *step)
{
  return nq_backtracking_describe (step,
                                   &(NqSentences){ say_free, say_rejected, say_place, say_remove });
}

static void
fill_array (NqMemory *memory, const NqStep *step, NqLine line)
{
  int size = step->program.size;
  NqGrid *grid = nq_memory_add_grid (memory, line, 1, line == NQ_LINE_COLUMN ? size : 2 * size - 1);
  const NqFlags *flags = &step->flags;
  int index = flags->indexes[line];

  NQ_PRINT (grid->name, "%s %s[%s]", nq_line_arrows[line], nq_line_names[line],
            nq_formula_get (line, step->program.bug));
  nq_memory_write_bits (memory, grid, 0, flags->cells[line], "FT");

  if (step->kind == NQ_STEP_TEST || nq_step_moves_queen (step))
    nq_indexes_work_out (memory, line, step->square, index);
  if (step->kind == NQ_STEP_TEST && !flags->touched[line] && index >= 0)
    {
      NqGridCell *cell = nq_memory_get_cell (memory, grid, 0, index);
      gboolean is_ignored = cell->is_on && step->test.result == NQ_TEST_FREE;

      cell->ring = is_ignored ? NQ_RING_WRONG : NQ_RING_UNREAD;
      grid->is_faint = !is_ignored;
    }
  if (nq_step_moves_queen (step))
    nq_memory_get_cell (memory, grid, 0, index)->is_new = flags->touched[line];

  for (int i = 0; i < grid->n_columns; i++)
    if (nq_memory_get_cell (memory, grid, 0, i)->is_on &&
        !nq_step_is_on_path (step, nq_square_unpack (flags->setters[line][i])))
      nq_memory_get_cell (memory, grid, 0, i)->ring = NQ_RING_WRONG;
}

static void
fill_memory (NqMemory *memory, const NqStep *step)
{
  memory->has_flags = TRUE;
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    fill_array (memory, step, line);
}

static void
mark (NqScene *scene, const NqStep *step, NqStepView view)
{
  NqLine stopper = step->test.line;

  /* Other numbers on every square would be mistaken for those along the line. */
  if (step->test.result == NQ_TEST_FREE ||
      (view.sums != NQ_SUMS_NONE && (int) view.sums != (int) stopper))
    nq_backtracking_mark (scene, step, view);
  else
    {
      nq_backtracking_mark_square (scene, step, view);
      nq_indexes_show_line (scene, &step->program, stopper, step->flags.indexes[stopper]);
    }
  for (NqLine line = 0; line < NQ_N_LINES && nq_step_moves_queen (step); line++)
    nq_scene_add_line (scene, line, step->square, step->kind == NQ_STEP_REMOVE);
}

const NqTeaching nq_teach_arrays = {
  &nq_method_arrays,
  N_ ("Three Arrays"),
  NQ_LIKE_BACKTRACKING,
  .describe = describe,
  .fill_memory = fill_memory,
  .mark = mark,
  .describe_call = nq_backtracking_describe_call,
};
