/* Boards that are written as a column for each row. */

#include "text/read/nq-interpret.h"
#include "text/read/nq-votes.h"

#include <glib/gi18n.h>

typedef struct
{
  NqSource *source;
  NqReading *reading;
  NqRecordKind kind;

  /* [0] takes each record whole, and [1] takes its first number for a serial number. */
  NqSizeVote lengths[2];
  guint n_permutations[2];
  guint n_records;
  guint n_serial; /* records that carry on the count, or start it afresh */
  int last_lead;
  gboolean has_brackets;

  gboolean has_serials;
  gboolean has_zero;
  gboolean has_size;
  guint n_in_range;
  guint first_line;
} Lists;

static int
get_highest (const int *numbers, int length)
{
  int highest = 0;

  for (int i = 0; i < length; i++)
    highest = MAX (highest, numbers[i]);
  return highest;
}

/* The length of each list in a record. Several on a line show in that each is a permutation. */
static int
get_period (const int *numbers, int length)
{
  int highest = get_highest (numbers, length);

  for (int period = MAX (highest, NQ_CONVINCING); period <= highest + 1 && period < length;
       period++)
    {
      gboolean fits = length % period == 0;

      for (int start = 0; start < length && fits; start += period)
        fits = nq_is_permutation (numbers + start, period);
      if (fits)
        return period;
    }
  return length;
}

static gboolean
is_candidate (const NqRecord *record, gpointer data)
{
  const Lists *self = data;

  if (record->kind != self->kind || (self->source->is_in_grids && record->cells != NULL))
    return FALSE;
  if (record->kind == NQ_RECORD_DIGITS)
    return !record->in_prose || nq_is_permutation (record->numbers, record->length);
  return record->length >= NQ_CONVINCING || record->depth > 0 || record->bracketed ||
         !record->in_prose;
}

static gboolean
count_lengths (const NqRecord *record, gpointer data, GError **error)
{
  Lists *self = data;
  int period = get_period (record->numbers, record->length);
  int lead = record->numbers[0];

  if (record->unfinished ||
      (record->length < NQ_CONVINCING && !nq_is_permutation (record->numbers, record->length)))
    return TRUE;

  /* The first list of a good length outvotes all the short ones. */
  if (record->length >= NQ_CONVINCING && self->n_records++ == 0)
    memset (self->lengths, 0, sizeof self->lengths);
  self->n_serial += lead == self->last_lead + 1 || lead == 1 || (lead == 0 && self->n_records == 1);
  self->last_lead = lead;
  if (record->length >= NQ_CONVINCING || self->n_records == 0)
    nq_size_vote_add (&self->lengths[0], period);
  nq_size_vote_add (&self->lengths[1], record->length - 1);
  self->n_permutations[0] +=
      nq_is_permutation (record->numbers, period) && !nq_is_counting (record->numbers, period);
  self->has_brackets |= record->bracketed;
  self->n_permutations[1] +=
      record->length > NQ_CONVINCING && nq_is_permutation (record->numbers + 1, record->length - 1);
  return TRUE;
}

static gboolean
may_have_serials (const Lists *self)
{
  int given = self->source->options.size;

  return self->kind == NQ_RECORD_NUMBERS && self->n_serial > 0 &&
         self->n_serial + 1 >= self->n_records &&
         self->n_permutations[1] > self->n_permutations[0] &&
         (given == 0 || given == nq_size_vote_get_commonest (&self->lengths[1]));
}

/* One record alone proves no count, unless a heading or the given size says so. */
static gboolean
decide_on_serials (Lists *self, GError **error)
{
  if (!may_have_serials (self))
    return TRUE;
  self->has_serials =
      self->n_serial > 1 || self->source->options.size > 0 || self->source->lists_rows;
  return self->has_serials || self->has_brackets ||
         nq_source_fail (self->source, 0, NQ_READ_ERROR_NEEDS_SIZE, error,
                         _ ("The first number could be a column or a serial number"));
}

static gboolean
is_list (const NqRecord *record, gpointer data)
{
  const Lists *self = data;
  int size = self->reading->size;
  int length = record->length - self->has_serials;

  if (record->kind == NQ_RECORD_EMPTY)
    return record->depth > 0;
  if (record->kind == NQ_RECORD_DAMAGED)
    return self->kind == NQ_RECORD_NUMBERS && length == size;
  if (record->kind == NQ_RECORD_PAIR)
    return self->kind == NQ_RECORD_NUMBERS && record->bracketed && record->depth > 0;
  if (!is_candidate (record, data) || length < 1)
    return FALSE;
  if (length == size || record->unfinished)
    return TRUE;

  /* Of another length, it may be a count, a time or a heading. */
  if (self->has_serials && nq_is_counting (record->numbers, record->length))
    return FALSE;
  if (length == 1)
    return record->bracketed && record->depth > 0 && record->numbers[0] == 0;
  if (length < NQ_CONVINCING)
    return (record->bracketed || !record->in_prose) &&
           get_highest (record->numbers, length) <= size;

  if (record->kind == NQ_RECORD_DIGITS)
    return nq_is_permutation (record->numbers, length) || abs (length - size) == 1;
  return get_highest (record->numbers + self->has_serials, length) <= MAX (size, length);
}

static gboolean
find_base (const NqRecord *record, gpointer data, GError **error)
{
  Lists *self = data;
  int size = self->reading->size;

  if (record->kind == NQ_RECORD_DAMAGED)
    return nq_source_fail (
        self->source, record->line, NQ_READ_ERROR_FAILED, error,
        _ ("This looks like a list of columns, but one of them is not a number"));
  if (record->kind == NQ_RECORD_EMPTY)
    return TRUE;

  for (int i = self->has_serials; i < record->length; i++)
    {
      if (record->numbers[i] == 0 && self->has_zero && self->first_line == 0 &&
          self->source->options.purpose == NQ_PURPOSE_PUZZLE)
        return nq_source_fail (
            self->source, record->line, NQ_READ_ERROR_FAILED, error,
            _ ("This list has 0 more than once. Write -1 for a row that has no queen."));
      self->has_zero |= record->numbers[i] == 0;
      self->has_size |= record->numbers[i] == size;
    }
  self->n_in_range +=
      get_highest (record->numbers + self->has_serials, record->length - self->has_serials) <=
      MAX (size, record->length);
  self->first_line = self->first_line > 0 ? self->first_line : record->line;
  return TRUE;
}

static void
take_list (Lists *self, const int *numbers, int length, guint line)
{
  int base = self->reading->base;
  int size = self->reading->size;
  NqReadBoard board = { { line, length, size } };

  if (length != 2 && length != 3 && nq_is_permutation (numbers, length))
    board.shape.width = size = length;
  for (int i = 0; i < MIN (length, size); i++)
    if (numbers[i] != NQ_NO_NUMBER)
      nq_read_board_put_queen (&board, size, base, self->source->lists_rows ? numbers[i] : i + base,
                               self->source->lists_rows ? i + base : numbers[i]);
  nq_read_boards_add (self->reading->boards, &board);
}

static gboolean
take_record (const NqRecord *record, gpointer data, GError **error)
{
  Lists *self = data;
  int period;

  nq_reading_mark_taken (self->reading, self->source, record);

  /* Even at its full length, its last number may lack a digit. */
  if (nq_reading_take_empty (self->reading, record) || record->unfinished)
    return TRUE;

  period = get_period (record->numbers + self->has_serials, record->length - self->has_serials);
  if (period != self->reading->size)
    period = record->length - self->has_serials;
  for (int start = self->has_serials; start < record->length; start += period)
    take_list (self, record->numbers + start, period, record->line);
  return TRUE;
}

static gboolean
read_kind (NqSource *source, NqReading *reading, NqRecordKind kind, GError **error)
{
  g_autofree Lists *self = g_memdup2 (&(Lists){ source, reading, kind }, sizeof (Lists));

  if (!nq_records_scan (source, is_candidate, count_lengths, self, error))
    return FALSE;
  /* One long number that is no permutation is a count. */
  if (kind == NQ_RECORD_DIGITS && self->n_permutations[0] == 0 && self->n_records < 2 &&
      source->options.size != self->lengths[0].last)
    return TRUE;

  if (!decide_on_serials (self, error))
    return FALSE;
  reading->size = source->options.size > 0
                      ? source->options.size
                      : nq_size_vote_get_latest (&self->lengths[self->has_serials]);
  if (reading->size == 0)
    return TRUE;
  if (!nq_source_check_size (source, 0, reading->size, error) ||
      !nq_records_scan (source, is_list, find_base, self, error))
    return FALSE;
  if (self->n_in_range == 0 && self->first_line > 0)
    return nq_source_fail (source, self->first_line, NQ_READ_ERROR_FAILED, error,
                           _ ("These numbers are too large to be the columns of a %d × %d board"),
                           reading->size, reading->size);

  reading->notation = source->lists_rows ? NQ_NOTATION_ROWS : NQ_NOTATION_COLUMNS;
  reading->base = !self->has_zero && self->has_size;
  return nq_records_scan (source, is_list, take_record, self, error);
}

gboolean
nq_read_lists (NqSource *source, NqReading *reading, GError **error)
{
  return read_kind (source, reading, NQ_RECORD_NUMBERS, error);
}

gboolean
nq_read_digits (NqSource *source, NqReading *reading, GError **error)
{
  return read_kind (source, reading, NQ_RECORD_DIGITS, error);
}
