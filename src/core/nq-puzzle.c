#include "core/nq-puzzle.h"

NqPuzzle
nq_puzzle_new (int size)
{
  NqPuzzle puzzle = { .size = size };

  g_assert (size >= 1 && size <= NQ_MAX_SIZE);
  for (int row = 0; row < size; row++)
    puzzle.allowed[row] = nq_full_row (size);
  return puzzle;
}

NqPuzzle
nq_puzzle_from_position (const NqPosition *position)
{
  NqPuzzle puzzle = nq_puzzle_new (position->size);

  NQ_FOR_EACH_SQUARE (queen, position->queens, position->size)
    nq_puzzle_pin (&puzzle, queen);
  NQ_FOR_EACH_SQUARE (block, position->blocks, position->size)
    nq_puzzle_block (&puzzle, block);
  return puzzle;
}

void
nq_puzzle_pin (NqPuzzle *puzzle, NqSquare square)
{
  for (int row = 0; row < puzzle->size; row++)
    puzzle->allowed[row] &=
        row == square.row ? nq_bit (square.column) : ~nq_square_attacks_in_row (square, row);
}

void
nq_puzzle_pin_prefix (NqPuzzle *puzzle, const NqPrefix *prefix)
{
  for (int row = 0; row < prefix->rows; row++)
    nq_puzzle_pin (puzzle, (NqSquare){ row, prefix->columns[row] });
}

void
nq_puzzle_block (NqPuzzle *puzzle, NqSquare square)
{
  puzzle->allowed[square.row] &= ~nq_bit (square.column);
}

gboolean
nq_puzzle_tighten (NqPuzzle *puzzle)
{
  guint32 pinned_rows = 0;

  return nq_puzzle_tighten_more (puzzle, &pinned_rows);
}

gboolean
nq_puzzle_tighten_more (NqPuzzle *puzzle, guint32 *pinned_rows)
{
  guint32 pinned_before;

  do
    {
      guint32 in_one_row = 0;
      guint32 in_two_rows = 0;

      for (int row = 0; row < puzzle->size; row++)
        {
          in_two_rows |= in_one_row & puzzle->allowed[row];
          in_one_row |= puzzle->allowed[row];
        }
      if (in_one_row != nq_full_row (puzzle->size))
        return FALSE;

      pinned_before = *pinned_rows;
      for (int row = 0; row < puzzle->size; row++)
        {
          guint32 allowed = puzzle->allowed[row];
          guint32 forced = (allowed & (allowed - 1)) == 0 ? allowed : allowed & ~in_two_rows;

          if (allowed == 0)
            return FALSE;
          if (forced != 0 && !(*pinned_rows & nq_bit (row)))
            {
              nq_puzzle_pin (puzzle, (NqSquare){ row, nq_first_column (forced) });
              *pinned_rows |= nq_bit (row);
            }
        }
    }
  while (*pinned_rows != pinned_before);

  return TRUE;
}

NqPuzzle
nq_puzzle_transpose (const NqPuzzle *puzzle)
{
  NqPuzzle transposed = { .size = puzzle->size };

  NQ_FOR_EACH_SQUARE (square, puzzle->allowed, puzzle->size)
    transposed.allowed[square.column] |= nq_bit (square.row);
  return transposed;
}

NqOpenLine
nq_puzzle_find_tightest_row (const NqPuzzle *puzzle)
{
  int fewest = NQ_MAX_SIZE + 1;
  NqOpenLine best = { 0 };

  for (int row = 0; row < puzzle->size; row++)
    {
      int count = nq_count_columns (puzzle->allowed[row]);

      if (count > 1 && count < fewest)
        {
          fewest = count;
          best = (NqOpenLine){ FALSE, row, puzzle->allowed[row] };
        }
    }
  return best;
}

NqOpenLine
nq_puzzle_find_tightest_line (const NqPuzzle *puzzle)
{
  NqPuzzle transposed = nq_puzzle_transpose (puzzle);
  NqOpenLine row = nq_puzzle_find_tightest_row (puzzle);
  NqOpenLine column = nq_puzzle_find_tightest_row (&transposed);

  column.is_column = TRUE;
  return nq_count_columns (column.places) < nq_count_columns (row.places) ? column : row;
}

gboolean
nq_puzzle_allows (const NqPuzzle *puzzle, const NqPrefix *prefix)
{
  for (int row = 0; row < prefix->rows; row++)
    if (!(puzzle->allowed[row] & nq_bit (prefix->columns[row])))
      return FALSE;
  return TRUE;
}

gboolean
nq_puzzle_is_plain (const NqPuzzle *puzzle)
{
  for (int row = 0; row < puzzle->size; row++)
    if (puzzle->allowed[row] != nq_full_row (puzzle->size))
      return FALSE;
  return TRUE;
}
