#include "core/nq-position.h"

#include <stdlib.h>
#include <string.h>

guint32
nq_square_attacks_in_row (NqSquare square, int row)
{
  int distance = abs (row - square.row);
  guint32 queen = nq_bit (square.column);

  return queen | queen << distance | queen >> distance;
}

NqPosition
nq_position_from_prefix (int size, const NqPrefix *prefix)
{
  NqPosition position = { .size = size };

  for (int row = 0; row < prefix->rows; row++)
    position.queens[row] = nq_bit (prefix->columns[row]);
  return position;
}

NqPosition
nq_position_from_solution (const NqSolution *solution)
{
  return nq_position_from_prefix (solution->rows, solution);
}

gboolean
nq_position_has_queen (const NqPosition *position, NqSquare square)
{
  return nq_square_on_board (square, position->size) &&
         (position->queens[square.row] & nq_bit (square.column)) != 0;
}

int
nq_prefix_compare (const NqPrefix *a, const NqPrefix *b)
{
  return memcmp (a->columns, b->columns, MIN (a->rows, b->rows));
}
