/* Keeps a list of the queens' columns, and tests a square against each queen in turn. */
#include "trace/nq-backtracking.h"

static void
test (NqStep *step)
{
  for (int row = 0; row < step->square.row && step->test.result == NQ_TEST_FREE; row++)
    {
      NqSquare queen = { row, step->path.columns[row] };
      int across = queen.column - step->square.column;

      nq_backtracking_read (step, queen);
      if (across == 0)
        nq_backtracking_reject (step, queen, NQ_LINE_COLUMN);
      else if (ABS (across) == step->square.row - row)
        nq_backtracking_reject (step, queen, across > 0 ? NQ_LINE_RISING : NQ_LINE_FALLING);
    }
}

const NqMethod nq_method_columns = { "columns", nq_backtracking_advance, test,
                                     .is_textbook = TRUE };
