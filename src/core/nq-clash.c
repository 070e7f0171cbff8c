#include "core/nq-clash.h"

int
nq_clashes_find (const NqPosition *position, NqClash *clashes, int max)
{
  static const NqSquare ways[] = { [NQ_CLASH_ROW] = { 0, 1 },
                                   [NQ_CLASH_COLUMN] = { 1, 0 },
                                   [NQ_CLASH_FALLING] = { 1, 1 },
                                   [NQ_CLASH_RISING] = { 1, -1 } };
  int count = 0;

  NQ_FOR_EACH_SQUARE (queen, position->queens, position->size)
    for (NqClashKind kind = 0; kind < NQ_N_CLASH_KINDS && count < max; kind++)
      {
        NqSquare other = queen;

        do
          other = (NqSquare){ other.row + ways[kind].row, other.column + ways[kind].column };
        while (nq_square_on_board (other, position->size) &&
               !nq_position_has_queen (position, other));

        if (nq_square_on_board (other, position->size))
          clashes[count++] = (NqClash){ queen, other, kind };
      }
  return count;
}

guint
nq_clashes_get_kinds (const NqPosition *position)
{
  guint32 columns = 0;
  guint32 falling = 0;
  guint32 rising = 0;
  guint kinds = 0;

  for (int row = 0; row < position->size; row++)
    {
      guint32 queens = position->queens[row];

      kinds |= ((queens & (queens - 1)) != 0) << NQ_CLASH_ROW |
               ((queens & columns) != 0) << NQ_CLASH_COLUMN |
               ((queens & falling) != 0) << NQ_CLASH_FALLING |
               ((queens & rising) != 0) << NQ_CLASH_RISING;
      columns |= queens;
      falling = (falling | queens) << 1;
      rising = (rising | queens) >> 1;
    }
  return kinds;
}
