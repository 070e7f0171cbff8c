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

gboolean
nq_record_is_figures (const NqRecord *record)
{
  int n_large = 0;

  for (int i = 0; i < record->length; i++)
    n_large += record->numbers[i] > record->length;
  return record->title != 0 && 2 * n_large > record->length;
}

void
nq_read_board_put_queen (NqReadBoard *board, int size, int base, int row, int column)
{
  NqSquare square = { row - base, column - base };
  NqShape *shape = &board->shape;
  gboolean fits = nq_square_on_board (square, size);

  if (fits && !(board->position.queens[square.row] & nq_bit (square.column)))
    board->position.queens[square.row] |= nq_bit (square.column);
  else if (shape->fault == NQ_SHAPE_FAULT_NONE)
    {
      shape->fault = fits ? NQ_SHAPE_FAULT_TWICE : NQ_SHAPE_FAULT_OFF_BOARD;
      shape->row = fits ? square.row : 0;
      shape->amount = fits ? square.column : square.row < 0 || square.row >= size ? row : column;
    }
}

gboolean
nq_reading_take_empty (NqReading *reading, const NqRecord *record)
{
  if (record->kind == NQ_RECORD_EMPTY && record->depth > 0)
    nq_read_boards_add (reading->boards, &(NqReadBoard){ { record->line } });
  return record->kind == NQ_RECORD_EMPTY;
}

/* An empty cell is not in the text, and gets the offset of its end. */
static gsize
get_offset (const NqSource *source, const NqToken *word)
{
  return MIN ((guintptr) word->start - (guintptr) source->text->str, source->text->len);
}

void
nq_reading_mark_taken (NqReading *reading, const NqSource *source, const NqRecord *record)
{
  for (int i = 0; i < record->n_words; i++)
    {
      gsize offset = get_offset (source, &record->words[i]);

      reading->taken[offset / 8] |= 1 << offset % 8;
    }
}

gboolean
nq_reading_has_taken (const NqReading *reading, const NqSource *source, const NqToken *word)
{
  gsize offset = get_offset (source, word);

  return word->kind != NQ_TOKEN_END && (reading->taken[offset / 8] >> offset % 8 & 1) != 0;
}
