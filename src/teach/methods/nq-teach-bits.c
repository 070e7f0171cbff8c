/* Bit Masks: the three words of each call, and the free squares that they leave. */
#include "config.h"

#include "teach/methods/nq-teach-backtracking.h"
#include "teach/nq-formula.h"
#include "trace/nq-methods.h"

#include <glib/gi18n.h>

static char *
say_place (const NqStep *step)
{
  return g_strdup_printf (
      _ ("Place a queen on (%d, %d), the first free bit. For the next row, rising and falling shift by one."),
      step->square.row, step->square.column);
}

static char *
say_remove (const NqStep *step)
{
  return g_strdup_printf (
      _ ("Back up from the queen on (%d, %d). There is nothing to undo: row %d still has its own words."),
      step->square.row, step->square.column, step->square.row);
}

static char *
describe (const NqStep *step)
{
  return nq_backtracking_describe (step,
                                   &(NqSentences){ .place = say_place, .remove = say_remove });
}

static char *
describe_call (const NqStep *step, int row)
{
  const guint32 *words = step->words[row].lines;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "solve(r = %d)  columns = %u, rising = %u, falling = %u", row,
                   words[NQ_LINE_COLUMN], words[NQ_LINE_RISING], words[NQ_LINE_FALLING]);
  if (row < step->program.size)
    g_string_append_printf (text, ", free = %u", step->calls[row].untried);
  return g_string_free (text, FALSE);
}

static void
fill_memory (NqMemory *memory, const NqStep *step)
{
  static const char *const sums[] = { "columns | bit", "(rising | bit) >> 1",
                                      "(falling | bit) << 1" };
  static const int shifts[] = { 0, -1, 1 };
  int size = step->program.size;
  int row = step->path.rows;
  NqGrid *grid;

  for (NqLine line = 0; line < NQ_N_LINES; line++)
    {
      int column = step->square.column + shifts[line];

      grid = nq_memory_add_grid (memory, line, 1, size);
      grid->has_indexes = FALSE;
      grid->center.column = step->square.column;
      NQ_PRINT (grid->name, "%s %s", nq_line_arrows[line], nq_line_names[line]);
      nq_memory_write_bits (memory, grid, 0, step->words[row].lines[line], "01");
      if (step->kind != NQ_STEP_PLACE)
        continue;
      NQ_PRINT (grid->sum, "%s", sums[line]);
      grid->shift = shifts[line];
      if (column >= 0 && column < size)
        nq_memory_get_cell (memory, grid, 0, column)->ring = NQ_RING_FOCUS;
    }

  grid = nq_memory_add_grid (memory, NQ_NO_LINE, 1, size);
  grid->center.column = step->square.column;
  NQ_PRINT (grid->name, "free");
  NQ_PRINT (grid->sum, "r = %d", row);
  nq_memory_write_bits (memory, grid, 0, step->calls[row].untried, "01");
}

/* The words say how each square of the next row is attacked. */
static void
mark_words (NqScene *scene, const NqStep *step)
{
  int row = step->path.rows;

  if (row == step->program.size)
    return;
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    scene->marks[NQ_MARK_STROKE + line][row] = step->words[row].lines[line];
  scene->marks[NQ_MARK_TICK][row] = step->calls[row].untried;
}

static void
mark (NqScene *scene, const NqStep *step, NqStepView view)
{
  nq_backtracking_mark (scene, step, view);
  if (view.spoils_nothing)
    scene->memory.grids[NQ_N_LINES].is_hidden = TRUE;
  else
    mark_words (scene, step);
  for (NqLine line = 0; line < NQ_N_LINES && step->kind == NQ_STEP_PLACE; line++)
    nq_scene_add_line (scene, line, step->square, TRUE);
}

const NqTeaching nq_teach_bits = {
  &nq_method_bits,
  N_ ("Bit Masks"),
  NQ_LIKE_BACKTRACKING,
  .describe = describe,
  .fill_memory = fill_memory,
  .mark = mark,
  .describe_call = describe_call,
  .reads_for_row = NQ_N_LINES,
};
