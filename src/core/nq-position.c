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

NqSquare
nq_position_find_attacker (const NqPosition *position, NqSquare square)
{
  NqSquare nearest = NQ_NO_SQUARE;
  int least = G_MAXINT;

  NQ_FOR_EACH_SQUARE (queen, position->queens, position->size)
    {
      int down = abs (queen.row - square.row);
      int across = abs (queen.column - square.column);
      int distance = down > 0 ? down : NQ_MAX_SIZE + across;

      if ((down == 0 || across == 0 || down == across) && down + across > 0 && distance < least)
        {
          nearest = queen;
          least = distance;
        }
    }
  return nearest;
}

gboolean
nq_position_has_block (const NqPosition *position, NqSquare square)
{
  return nq_square_on_board (square, position->size) &&
         (position->blocks[square.row] & nq_bit (square.column)) != 0;
}

int
nq_prefix_compare (const NqPrefix *a, const NqPrefix *b)
{
  return memcmp (a->columns, b->columns, MIN (a->rows, b->rows));
}

int
nq_count_squares (const guint32 *masks, int size)
{
  int count = 0;

  for (int row = 0; row < size; row++)
    count += nq_count_columns (masks[row]);
  return count;
}

int
nq_position_count_queens (const NqPosition *position)
{
  return nq_count_squares (position->queens, position->size);
}

gboolean
nq_position_is_empty (const NqPosition *position)
{
  return nq_position_count_queens (position) == 0 &&
         nq_count_squares (position->blocks, position->size) == 0;
}

gboolean
nq_position_to_columns (const NqPosition *position, NqSolution *columns)
{
  *columns = (NqSolution){ .rows = position->size };
  for (int row = 0; row < position->size; row++)
    {
      guint32 queens = position->queens[row];

      if (queens == 0 || (queens & (queens - 1)) != 0)
        return FALSE;
      columns->columns[row] = nq_first_column (queens);
    }
  return TRUE;
}

gboolean
nq_next_square (const guint32 *masks, int size, NqSquare *square)
{
  for (int row = square->row, passed = square->column + 1; row < size; row++, passed = 0)
    {
      guint32 rest = masks[row] & ~nq_full_row (passed);

      if (rest == 0)
        continue;
      *square = (NqSquare){ row, nq_first_column (rest) };
      return TRUE;
    }
  return FALSE;
}
