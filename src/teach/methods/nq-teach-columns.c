/* List of Columns: the list, and how a test compares a square with each queen. */
#include "config.h"

#include "teach/methods/nq-teach-backtracking.h"
#include "teach/nq-formula.h"
#include "trace/nq-methods.h"

#include <glib/gi18n.h>

static char *
say_free (const NqStep *step)
{
  int n_reads = step->test.n_reads;

  if (n_reads == 0)
    return nq_backtracking_say_first_row (step);
  return nq_backtracking_give_verdict (
      step,
      g_strdup_printf (ngettext ("it shares no line with the %d queen in the list.",
                                 "it shares no line with the %d queens in the list.", n_reads),
                       n_reads));
}

static char *
say_rejected (const NqStep *step)
{
  NqSquare queen = step->test.attacker;
  int distance = step->square.row - queen.row;

  if (step->test.line == NQ_LINE_COLUMN)
    return nq_backtracking_give_verdict (
        step, g_strdup_printf (_ ("queens[%d] is %d too, so that queen is in the same column."),
                               queen.row, queen.column));
  return nq_backtracking_give_verdict (
      step, g_strdup_printf (
                _ ("the queen on (%d, %d) is %d up and %d across, so she is on the same diagonal."),
                queen.row, queen.column, distance, distance));
}

static char *
say_place (const NqStep *step)
{
  return g_strdup_printf (_ ("Place a queen on (%d, %d): queens[%d] becomes %d."), step->square.row,
                          step->square.column, step->square.row, step->square.column);
}

static char *
describe (const NqStep *step)
{
  return nq_backtracking_describe (
      step, &(NqSentences){ say_free, say_rejected, say_place, nq_backtracking_say_removal });
}

/* The three questions that the listing asks of the last queen that was read. */
static void
add_comparisons (NqMemory *memory, const NqStep *step)
{
  static const char *const questions[] = { "queens[i] == c", "queens[i] - c == r - i",
                                           "c - queens[i] == r - i" };
  NqPackedSquare queen = step->test.reads[MAX (step->test.n_reads, 1) - 1];
  int across = queen.column - step->square.column;
  int lefts[] = { queen.column, across, -across };

  for (NqLine line = 0; line < NQ_N_LINES; line++)
    {
      NqGrid *grid = nq_memory_add_grid (memory, line, 0, 0);
      gboolean is_attacked = step->test.result == NQ_TEST_ATTACKED;

      NQ_PRINT (grid->name, "%s %s", nq_line_arrows[line], questions[line]);
      grid->is_faint = step->test.n_reads == 0 || (is_attacked && line > step->test.line);
      if (!grid->is_faint)
        NQ_PRINT (grid->sum, "%d %s %d", lefts[line],
                  is_attacked && line == step->test.line ? "=" : "≠",
                  line == NQ_LINE_COLUMN ? step->square.column : step->square.row - queen.row);
    }
}

static void
fill_memory (NqMemory *memory, const NqStep *step)
{
  NqGrid *grid = nq_memory_add_grid (memory, NQ_NO_LINE, 1, step->program.size);
  int last = step->test.n_reads - 1;

  NQ_PRINT (grid->name, "queens[i]");
  grid->center.column = last >= 0 ? last : step->square.row;
  for (int i = 0; i < grid->n_columns; i++)
    {
      NqGridCell *cell = nq_memory_get_cell (memory, grid, 0, i);

      cell->is_on = i < step->path.rows;
      NQ_PRINT (cell->text, "%d", cell->is_on ? step->path.columns[i] : -1);
      if (i <= last)
        cell->ring = i == last ? NQ_RING_FOCUS : NQ_RING_READ;
    }

  if (last >= 0)
    NQ_PRINT (grid->sum, "i = %d, r = %d, c = %d", last, step->square.row, step->square.column);
  if (nq_step_moves_queen (step))
    {
      nq_memory_get_cell (memory, grid, 0, step->square.row)->ring = NQ_RING_FOCUS;
      nq_memory_get_cell (memory, grid, 0, step->square.row)->is_new = TRUE;
      NQ_PRINT (grid->sum, "r = %d, c = %d", step->square.row, step->square.column);
    }
  add_comparisons (memory, step);
}

const NqTeaching nq_teach_columns = {
  &nq_method_columns,
  N_ ("List of Columns"),
  NQ_LIKE_BACKTRACKING,
  .describe = describe,
  .fill_memory = fill_memory,
  .mark = nq_backtracking_mark,
  .describe_call = nq_backtracking_describe_call,
};
