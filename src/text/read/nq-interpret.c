#include "text/read/nq-interpret.h"

gboolean
nq_is_permutation (const int *numbers, int length)
{
  guint64 seen = 0;

  for (int i = 0; i < length; i++)
    {
      if (numbers[i] < 0 || numbers[i] > NQ_MAX_SIZE)
        return FALSE;
      seen |= G_GUINT64_CONSTANT (1) << numbers[i];
    }
  return length <= NQ_MAX_SIZE &&
         (seen == nq_full_row (length) || seen == (guint64) nq_full_row (length) << 1);
}

gboolean
nq_is_counting (const int *numbers, int length)
{
  for (int i = 1; i < length; i++)
    if (numbers[i] != numbers[0] + i)
      return FALSE;
  return length > 1;
}

void
nq_board_put_queen (NqBoard *board, int size, int base, int row, int column)
{
  NqSquare square = { row - base, column - base };
  NqShape *shape = &board->shape;
  gboolean fits = nq_square_on_board (square, size);

  if (fits && !(board->position.queens[square.row] & nq_bit (square.column)))
    board->position.queens[square.row] |= nq_bit (square.column);
  else if (shape->flaw == NQ_FLAW_NONE)
    {
      shape->flaw = fits ? NQ_FLAW_TWICE : NQ_FLAW_OFF_BOARD;
      shape->row = fits ? square.row : 0;
      shape->amount = fits ? square.column : square.row < 0 || square.row >= size ? row : column;
    }
}

gboolean
nq_reading_take_empty (NqReading *reading, const NqRecord *record)
{
  if (record->kind == NQ_RECORD_EMPTY && record->depth > 0)
    nq_boards_add (reading->boards, &(NqBoard){ { record->line } });
  return record->kind == NQ_RECORD_EMPTY;
}
