/* Keeps the board as a matrix, and tests a square by reading the squares above it. */
#include "trace/nq-backtracking.h"

static gboolean
has_queen (NqStep *step, NqSquare square, NqLine line)
{
  if (!nq_square_on_board (square, step->program.size))
    return FALSE;
  nq_backtracking_read (step, square);
  if (!nq_position_has_queen (&step->board, square))
    return FALSE;
  nq_backtracking_reject (step, square, line);
  return TRUE;
}

static void
test (NqStep *step)
{
  int row = step->square.row;
  int column = step->square.column;

  for (int i = 0; i < row; i++)
    {
      int distance = i + 1;

      if (has_queen (step, (NqSquare){ i, column }, NQ_LINE_COLUMN))
        return;
      if (step->program.bug == NQ_BUG_NEIGHBOURS_ONLY && distance > 1)
        continue;
      if (has_queen (step, (NqSquare){ row - distance, column - distance }, NQ_LINE_FALLING) ||
          has_queen (step, (NqSquare){ row - distance, column + distance }, NQ_LINE_RISING))
        return;
    }
}

static void
undo (NqStep *step)
{
  if (step->program.bug == NQ_BUG_NEVER_REMOVED)
    step->board.queens[step->square.row] |= nq_bit (step->square.column);
}

const NqMethod nq_method_scan = { "scan", nq_backtracking_advance, test, NULL,
                                  undo,   .is_textbook = TRUE };
