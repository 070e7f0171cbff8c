#include "core/nq-half-turn.h"

#include <math.h>

/* The kernel gets through about this many nodes in the time of one here. */
#define NODE_COST 8

typedef struct
{
  const NqPuzzle *puzzle;
  NqSolution board;
  gint64 budget;
  guint64 count;
  GArray *solutions;
} Pairs;

void
nq_half_turn_narrow (NqPuzzle *puzzle)
{
  NqPuzzle old = *puzzle;
  int last = puzzle->size - 1;

  NQ_FOR_EACH_SQUARE (square, old.allowed, old.size)
    {
      NqSquare image = { last - square.row, last - square.column };
      gboolean attacks_image = square.row == image.row ||
                               nq_square_attacks_in_row (square, image.row) & nq_bit (image.column);

      if ((attacks_image && !nq_square_equal (square, image)) ||
          (old.allowed[image.row] & nq_bit (image.column)) == 0)
        nq_puzzle_block (puzzle, square);
    }
}

double
nq_half_turn_estimate (double whole_nodes)
{
  return 4 * NODE_COST * sqrt (whole_nodes);
}

/* Bit n − 1 − r + c of @falling and bit r + c of @rising stand for the lines through (r, c). */
static void
place_pair (Pairs *pairs, int row, guint32 columns, guint64 falling, guint64 rising)
{
  int last = pairs->board.rows - 1;

  if (2 * row > last)
    {
      pairs->count++;
      if (pairs->solutions != NULL)
        g_array_append_val (pairs->solutions, pairs->board);
      return;
    }

  for (guint32 open =
           pairs->puzzle->allowed[row] & ~(columns | falling >> (last - row) | rising >> row);
       open != 0 && pairs->budget-- > 0; open &= open - 1)
    {
      int column = nq_first_column (open);
      guint64 one = 1;

      pairs->board.columns[row] = column;
      pairs->board.columns[last - row] = last - column;
      place_pair (pairs, row + 1, columns | nq_bit (column) | nq_bit (last - column),
                  falling | one << (last - row + column) | one << (last + row - column),
                  rising | one << (row + column) | one << (2 * last - row - column));
    }
}

gboolean
nq_half_turn_search (const NqPuzzle *puzzle, guint64 budget, guint64 *count, GArray *solutions)
{
  Pairs pairs = { puzzle, { .rows = puzzle->size }, (gint64) (budget / NODE_COST), 0, solutions };

  place_pair (&pairs, 0, 0, 0, 0);
  *count = pairs.count;
  return pairs.budget >= 0;
}
