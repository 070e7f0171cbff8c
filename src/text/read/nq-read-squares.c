/* Boards that are written as their queens' squares, in any order. */

#include "text/read/nq-interpret.h"
#include "text/read/nq-votes.h"

#include <glib/gi18n.h>

typedef struct
{
  NqSource *source;
  NqReading *reading;
  NqRecordKind kind;

  NqGapVote gaps;
  NqGap least_gap; /* between boards */
  int lowest;
  int highest;
  NqSizeVote counts;
  NqSizeVote extents;

  /* The board in hand. */
  NqReadBoard board;
  int n_squares;
  int extent;
} Squares;

/* Two bare numbers that are far off every board are a count or a time. */
static gboolean
is_square (const NqRecord *record, gpointer data)
{
  const Squares *self = data;

  if (record->kind == NQ_RECORD_EMPTY)
    return record->depth > 0;
  return record->kind == self->kind && !(record->unfinished && record->bracketed) &&
         (record->bracketed || record->depth > 0 ||
          MAX (record->numbers[0], record->numbers[1]) <= NQ_MAX_SIZE + 1);
}

static gboolean
find_range (const NqRecord *record, gpointer data, GError **error)
{
  Squares *self = data;

  if (record->kind == NQ_RECORD_EMPTY)
    return TRUE;
  nq_gap_vote_add (&self->gaps, record->gap);
  self->lowest = MIN (self->lowest, MIN (record->numbers[0], record->numbers[1]));
  self->highest = MAX (self->highest, MAX (record->numbers[0], record->numbers[1]));
  return TRUE;
}

/* Where no gap parts the boards, each has as many squares as the numbers have values. */
static gboolean
starts_board (const Squares *self, const NqRecord *record)
{
  int size = self->source->options.size > 0 ? self->source->options.size
                                            : self->highest + (self->lowest <= 0);

  if (self->least_gap == NQ_N_GAPS && self->source->options.purpose != NQ_PURPOSE_PUZZLE &&
      self->gaps.n_records >= 2 * (guint) size)
    return self->n_squares >= size;
  return record->gap >= self->least_gap;
}

static void
end_vote (Squares *self)
{
  if (self->n_squares > 0)
    {
      nq_size_vote_add (&self->counts, self->n_squares);
      nq_size_vote_add (&self->extents, self->extent);
    }
  self->n_squares = self->extent = 0;
}

static gboolean
count_boards (const NqRecord *record, gpointer data, GError **error)
{
  Squares *self = data;

  if (record->kind == NQ_RECORD_EMPTY)
    return TRUE;
  if (starts_board (self, record))
    end_vote (self);
  self->n_squares++;
  self->extent = MAX (self->extent, MAX (record->numbers[0], record->numbers[1]));
  return TRUE;
}

static void
end_board (Squares *self)
{
  if (self->board.shape.fault == NQ_SHAPE_FAULT_TWICE &&
      self->source->options.purpose == NQ_PURPOSE_PUZZLE)
    self->board.shape.fault = NQ_SHAPE_FAULT_NONE;
  if (self->n_squares > 0)
    nq_read_boards_add (self->reading->boards, &self->board);
  self->n_squares = 0;
}

static gboolean
take_square (const NqRecord *record, gpointer data, GError **error)
{
  Squares *self = data;
  int size = self->reading->size;
  int row;

  nq_reading_mark_taken (self->reading, self->source, record);
  if (starts_board (self, record) || record->kind == NQ_RECORD_EMPTY)
    end_board (self);
  if (nq_reading_take_empty (self->reading, record))
    return TRUE;
  if (self->n_squares++ == 0)
    self->board = (NqReadBoard){ { record->line, size, size } };

  /* Rank 1 is the bottom row. One that is off the board keeps its number, for the message. */
  row = record->numbers[0];
  if (self->kind == NQ_RECORD_SQUARE && row >= 1 && row <= size)
    row = size + 1 - row;
  nq_read_board_put_queen (&self->board, size, self->reading->base, row, record->numbers[1]);
  return TRUE;
}

static gboolean
choose_size (Squares *self, GError **error)
{
  int count = nq_size_vote_get_latest (&self->counts);
  int extent = nq_size_vote_get_latest (&self->extents);

  self->reading->size = self->source->options.size;
  if (self->reading->size > 0)
    return TRUE;
  if (extent > count ||
      (self->source->options.purpose == NQ_PURPOSE_PUZZLE && count < NQ_CONVINCING))
    return nq_source_fail (self->source, 0, NQ_READ_ERROR_NEEDS_SIZE, error,
                           _ ("These squares do not show how large the board is"));

  /* More squares than the numbers have values are queens that pile up. */
  self->reading->size =
      MIN (count, self->highest + (self->lowest <= 0) + (self->highest + 2 == count));
  return nq_source_check_size (self->source, 0, self->reading->size, error);
}

static gboolean
read_kind (NqSource *source, NqReading *reading, NqRecordKind kind, GError **error)
{
  g_autofree Squares *self =
      g_memdup2 (&(Squares){ source, reading, kind, .lowest = G_MAXINT }, sizeof (Squares));

  if (!nq_records_scan (source, is_square, find_range, self, error))
    return FALSE;
  if (self->gaps.n_records == 0)
    return TRUE;
  self->least_gap = nq_gap_vote_get (&self->gaps);
  if (!nq_records_scan (source, is_square, count_boards, self, error))
    return FALSE;
  end_vote (self);
  if (!choose_size (self, error))
    return FALSE;

  reading->notation = kind == NQ_RECORD_PAIR ? NQ_NOTATION_PAIRS : NQ_NOTATION_ALGEBRAIC;
  reading->base = kind == NQ_RECORD_SQUARE || (self->lowest > 0 && self->highest >= reading->size);
  if (!nq_records_scan (source, is_square, take_square, self, error))
    return FALSE;
  if (!source->ends_in_brackets || self->n_squares >= reading->size)
    end_board (self);
  return TRUE;
}

gboolean
nq_read_pairs (NqSource *source, NqReading *reading, GError **error)
{
  return read_kind (source, reading, NQ_RECORD_PAIR, error);
}

gboolean
nq_read_algebraic (NqSource *source, NqReading *reading, GError **error)
{
  return read_kind (source, reading, NQ_RECORD_SQUARE, error);
}
