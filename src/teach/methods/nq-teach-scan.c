/* Scan the Board: the matrix, and the squares that a test reads in it. */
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
      step, g_strdup_printf (ngettext ("the test reads %d square, and finds no queen.",
                                       "the test reads %d squares, and finds no queen.", n_reads),
                             n_reads));
}

static char *
say_rejected (const NqStep *step)
{
  NqSquare queen = step->test.attacker;
  int n_reads = step->test.n_reads;

  if (!nq_step_is_on_path (step, queen))
    return nq_backtracking_give_verdict (
        step,
        g_strdup_printf (_ ("the test finds a queen on (%d, %d), who should have been taken off."),
                         queen.row, queen.column));
  return nq_backtracking_give_verdict (
      step, g_strdup_printf (
                ngettext ("the test reads %d square, and finds the queen on (%d, %d).",
                          "the test reads %d squares, and finds the queen on (%d, %d).", n_reads),
                n_reads, queen.row, queen.column));
}

static char *
say_place (const NqStep *step)
{
  return g_strdup_printf (_ ("Place a queen on (%d, %d), and go on to the next row."),
                          step->square.row, step->square.column);
}

static char *
describe (const NqStep *step)
{
  return nq_backtracking_describe (
      step, &(NqSentences){ say_free, say_rejected, say_place, nq_backtracking_say_removal });
}

static void
fill_memory (NqMemory *memory, const NqStep *step)
{
  NqGrid *grid = nq_memory_add_grid (memory, NQ_NO_LINE, step->program.size, step->program.size);
  NqGridCell *own = nq_memory_get_cell (memory, grid, step->square.row, step->square.column);
  int n_reads = step->test.n_reads;

  NQ_PRINT (grid->name, "board[r][c]");
  grid->center = step->square;
  for (int row = 0; row < grid->n_rows; row++)
    nq_memory_write_bits (memory, grid, row, step->board.queens[row], "FT");

  for (int i = 0; i < n_reads; i++)
    {
      NqPackedSquare read = step->test.reads[i];
      NqGridCell *cell = nq_memory_get_cell (memory, grid, read.row, read.column);

      cell->ring = NQ_RING_READ;
      cell->line = nq_formula_find_line (nq_square_unpack (read), step->square);
    }
  if (step->kind == NQ_STEP_TEST)
    {
      own->ring = NQ_RING_UNREAD;
      NQ_PRINT (grid->sum, ngettext ("%d read", "%d reads", n_reads), n_reads);
    }
  else if (nq_step_moves_queen (step))
    {
      own->ring = NQ_RING_FOCUS;
      own->is_new = own->is_on == (step->kind == NQ_STEP_PLACE);
      NQ_PRINT (grid->sum, "r = %d, c = %d", step->square.row, step->square.column);
    }

  NQ_FOR_EACH_SQUARE (queen, step->board.queens, grid->n_rows)
    if (!nq_step_is_on_path (step, queen))
      nq_memory_get_cell (memory, grid, queen.row, queen.column)->ring = NQ_RING_WRONG;
}

static void
mark (NqScene *scene, const NqStep *step, NqStepView view)
{
  nq_backtracking_mark (scene, step, view);
  for (int i = 0; i < step->test.n_reads && view.sums == NQ_SUMS_NONE; i++)
    {
      NqSquare read = nq_square_unpack (step->test.reads[i]);

      nq_scene_add_badge (scene, read, nq_formula_find_line (read, step->square), i + 1);
    }
}

const NqTeaching nq_teach_scan = {
  &nq_method_scan,
  N_ ("Scan the Board"),
  NQ_LIKE_BACKTRACKING,
  .describe = describe,
  .fill_memory = fill_memory,
  .mark = mark,
  .describe_call = nq_backtracking_describe_call,
};
