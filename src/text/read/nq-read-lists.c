/* Boards that are written as a column for each row. */

#include "text/read/nq-interpret.h"
#include "text/read/nq-votes.h"

#include <glib/gi18n.h>

/* Ways in which a record may hold more than its columns, as flags. */
typedef enum
{
  PLAIN = 0,
  WITH_LEAD = 1, /* a serial number, the size, or the unused cell 0 of an array counted from 1 */
  WITH_ROWS = 2, /* each column has its row in front */
  N_PACKINGS = 4
} Packing;

typedef struct
{
  /* [0] takes each record whole, and [1] takes its first number for a serial number. */
  NqSizeVote lengths[2];
  guint n_permutations[2];
  guint n_records;
  guint n_serial; /* records that carry on the count, or start it afresh */
  int last_lead;
  gboolean has_brackets;

  guint n_fitting[N_PACKINGS];
  guint n_solutions[N_PACKINGS];
  int sizes[N_PACKINGS];
  guint first_line;
  guint n_titled; /* that are no permutations */
} Survey;

typedef struct
{
  NqSource *source;
  NqReading *reading;
  NqRecordKind kind;
  Survey survey;
  GHashTable *titles; /* of the permutations */
  gboolean knows_titles;

  Packing packing;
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

/* @record with its columns alone, which may be put in @numbers. */
static NqRecord
unpack (const NqRecord *record, Packing packing, int *numbers)
{
  NqRecord plain = *record;
  int lead = (packing & WITH_LEAD) != 0;

  if (record->kind == NQ_RECORD_EMPTY)
    return plain;
  plain.length = (record->length - lead) / (packing & WITH_ROWS ? 2 : 1);
  if (record->numbers == NULL)
    return plain;
  plain.numbers = packing & WITH_ROWS ? numbers : record->numbers + lead;
  for (int row = 0; row < plain.length && (packing & WITH_ROWS); row++)
    numbers[row] = record->numbers[lead + 2 * row + 1];
  return plain;
}

/* Whether the numbers that @packing leaves out are what it takes them for. */
static gboolean
fits (const NqRecord *record, Packing packing, int size)
{
  const int *rows = record->numbers + (packing & WITH_LEAD);

  if ((packing & WITH_LEAD) && record->numbers[0] > 0 && record->numbers[0] != size)
    return FALSE;
  for (int i = 1; i < record->length && (packing & WITH_LEAD) && record->numbers[0] <= 0; i++)
    if (record->numbers[i] == 0)
      return FALSE;
  for (int row = 0; row < size && (packing & WITH_ROWS); row++)
    if (rows[2 * (gsize) row] != rows[0] + row || rows[0] > 1)
      return FALSE;
  return size >= NQ_CONVINCING &&
         record->length == (int) (packing & WITH_LEAD) + (packing & WITH_ROWS ? 2 : 1) * size;
}

static gboolean
is_solution (const int *columns, int length)
{
  if (!nq_is_permutation (columns, length))
    return FALSE;
  for (int row = 0; row < length; row++)
    for (int above = 0; above < row; above++)
      if (abs (columns[row] - columns[above]) == row - above)
        return FALSE;
  return TRUE;
}

static gboolean
is_shuffled (const NqRecord *record)
{
  int period = get_period (record->numbers, record->length);

  return nq_is_permutation (record->numbers, period) && !nq_is_counting (record->numbers, period);
}

/* Whether it stands under a title that none of the permutations has, as “Nodes: 4 6 4 2” does. */
static gboolean
is_outsider (const Lists *self, const NqRecord *record)
{
  return self->knows_titles && record->title != 0 && record->numbers != NULL &&
         !g_hash_table_contains (self->titles, GUINT_TO_POINTER (record->title));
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
survey_record (const NqRecord *record, gpointer data, GError **error)
{
  Lists *self = data;
  Survey *survey = &self->survey;
  int lead = record->numbers[0];

  if (record->unfinished || is_outsider (self, record) ||
      (record->length < NQ_CONVINCING && !nq_is_permutation (record->numbers, record->length)))
    return TRUE;

  /* The first list of a good length outvotes all the short ones. */
  if (record->length >= NQ_CONVINCING && survey->n_records++ == 0)
    {
      memset (survey->lengths, 0, sizeof survey->lengths);
      survey->first_line = record->line;
    }
  survey->n_serial +=
      lead == survey->last_lead + 1 || lead == 1 || (lead == 0 && survey->n_records == 1);
  survey->last_lead = lead;
  if (record->length >= NQ_CONVINCING || survey->n_records == 0)
    nq_size_vote_add (&survey->lengths[0], get_period (record->numbers, record->length));
  nq_size_vote_add (&survey->lengths[1], record->length - 1);
  survey->has_brackets |= record->bracketed;
  survey->n_permutations[1] +=
      record->length > NQ_CONVINCING && nq_is_permutation (record->numbers + 1, record->length - 1);
  if (is_shuffled (record))
    {
      survey->n_permutations[0]++;
      g_hash_table_add (self->titles, GUINT_TO_POINTER (record->title));
    }
  else
    survey->n_titled += record->title != 0;

  /* A packing is looked into only while every record has fitted it. */
  for (Packing packing = PLAIN; packing < N_PACKINGS; packing++)
    if (survey->n_fitting[packing] + 1 == survey->n_records)
      {
        int numbers[NQ_MAX_RECORD];
        NqRecord plain = unpack (record, packing, numbers);

        if (packing == PLAIN ? survey->n_fitting[WITH_LEAD] + survey->n_fitting[WITH_ROWS] + 1 <
                                   survey->n_records
                             : !fits (record, packing, plain.length))
          continue;
        survey->n_fitting[packing]++;
        survey->n_solutions[packing] +=
            is_solution (plain.numbers, get_period (plain.numbers, plain.length));
        survey->sizes[packing] = plain.length;
      }
  return TRUE;
}

/* One record alone proves no count, unless a heading or the given size says so. */
static gboolean
decide_on_serials (Lists *self, GError **error)
{
  const Survey *survey = &self->survey;
  int given = self->source->options.size;

  if (survey->n_serial == 0 || survey->n_serial + 1 < survey->n_records ||
      survey->n_permutations[1] <= survey->n_permutations[0] ||
      (given > 0 && given != nq_size_vote_get_commonest (&survey->lengths[1])))
    return TRUE;
  if (survey->n_serial > 1 || given > 0 || self->source->lists_rows)
    self->packing = WITH_LEAD;
  return self->packing == WITH_LEAD || survey->has_brackets ||
         nq_source_fail (self->source, survey->first_line, NQ_READ_ERROR_NEEDS_SIZE, error,
                         _ ("The first number could be a column or a serial number"));
}

/* Lists that are wrong as they stand, and right in another packing, need the size to settle it. */
static gboolean
decide_on_packing (Lists *self, GError **error)
{
  const Survey *survey = &self->survey;
  int given = self->source->options.size;

  if (self->kind != NQ_RECORD_NUMBERS)
    return TRUE;
  for (Packing packing = WITH_LEAD; packing < N_PACKINGS; packing++)
    {
      if (survey->n_fitting[packing] < survey->n_records || survey->n_solutions[packing] == 0)
        continue;
      if (given == survey->sizes[packing])
        {
          self->packing = packing;
          return TRUE;
        }
      if (given == 0 && survey->n_solutions[packing] == survey->n_records &&
          survey->n_solutions[PLAIN] < survey->n_records)
        return nq_source_fail (
            self->source, survey->first_line, NQ_READ_ERROR_NEEDS_SIZE, error,
            packing == WITH_LEAD
                ? _ ("These numbers could be a board of size %d, or one of size %d after an extra first number")
                : _ ("These numbers could be a board of size %d, or the rows and columns of %d queens"),
            nq_size_vote_get_commonest (&survey->lengths[0]), survey->sizes[packing]);
    }
  return decide_on_serials (self, error);
}

static gboolean
is_list (const NqRecord *whole, gpointer data)
{
  const Lists *self = data;
  int size = self->reading->size;
  int numbers[NQ_MAX_RECORD];
  NqRecord record = unpack (whole, self->packing, numbers);

  if (record.kind == NQ_RECORD_EMPTY)
    return record.depth > 0;
  if (record.kind == NQ_RECORD_DAMAGED)
    return self->kind == NQ_RECORD_NUMBERS && record.length == size;
  if (record.kind == NQ_RECORD_PAIR)
    return self->kind == NQ_RECORD_NUMBERS && record.bracketed && record.depth > 0;
  if (!is_candidate (whole, data) || record.length < 1 ||
      (is_outsider (self, whole) && nq_record_is_figures (whole)))
    return FALSE;
  if (record.length == size || record.unfinished)
    return TRUE;

  /* Of another length, it may be a count, a time or a heading. */
  if (self->packing != PLAIN && nq_is_counting (whole->numbers, whole->length))
    return FALSE;
  if (record.length == 1)
    return record.bracketed && record.depth > 0 && whole->numbers[0] == 0;
  if (record.length < NQ_CONVINCING)
    return (record.bracketed || !record.in_prose) &&
           get_highest (whole->numbers, record.length) <= size;

  if (record.kind == NQ_RECORD_DIGITS)
    return nq_is_permutation (record.numbers, record.length) || abs (record.length - size) == 1;
  return get_highest (record.numbers, record.length) <= MAX (size, record.length);
}

/* A bare list that fills every row and is no solution is more likely to be the pins' squares. */
static gboolean
may_be_pins (const NqRecord *record)
{
  for (int i = 0; i < record->length; i++)
    if (record->numbers[i] == NQ_NO_NUMBER)
      return FALSE;
  return record->kind == NQ_RECORD_NUMBERS && !record->bracketed && record->length > 2 &&
         !nq_is_permutation (record->numbers, record->length) &&
         (record->length % 2 == 0 ||
          record->numbers[0] == get_highest (record->numbers, record->length));
}

static gboolean
find_base (const NqRecord *whole, gpointer data, GError **error)
{
  Lists *self = data;
  gboolean is_puzzle = self->source->options.purpose == NQ_PURPOSE_PUZZLE;
  int size = self->reading->size;
  int numbers[NQ_MAX_RECORD];
  NqRecord record = unpack (whole, self->packing, numbers);

  if (record.kind == NQ_RECORD_DAMAGED)
    return nq_source_fail (
        self->source, record.line, NQ_READ_ERROR_FAILED, error,
        _ ("This looks like a list of columns, but one of them is not a number"));
  if (record.kind == NQ_RECORD_EMPTY)
    return TRUE;
  if (is_outsider (self, whole) && !record.unfinished)
    return nq_source_fail (
        self->source, record.line, NQ_READ_ERROR_FAILED, error,
        _ ("These numbers have another title than the board on line %u, so they may or may not be a board. Take them out, or give both the same title."),
        self->survey.first_line);

  for (int i = 0; i < record.length; i++)
    {
      if (record.numbers[i] == 0 && self->has_zero && self->first_line == 0 && is_puzzle)
        return nq_source_fail (
            self->source, record.line, NQ_READ_ERROR_FAILED, error,
            _ ("This list has 0 more than once. Write -1 for a row that has no queen."));
      self->has_zero |= record.numbers[i] == 0;
      self->has_size |= record.numbers[i] == size;
    }
  self->n_in_range += get_highest (record.numbers, record.length) <= MAX (size, whole->length);
  if (is_puzzle && self->n_in_range > 0 && may_be_pins (&record))
    return nq_source_fail (
        self->source, record.line, NQ_READ_ERROR_FAILED, error,
        _ ("These numbers could be a column for each row, or the rows and columns of a few queens. Write them as [1, 3, -1, -1], or as (0, 1) (1, 3) under “n = 4”."));
  self->first_line = self->first_line > 0 ? self->first_line : record.line;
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
take_record (const NqRecord *whole, gpointer data, GError **error)
{
  Lists *self = data;
  int numbers[NQ_MAX_RECORD];
  NqRecord record;
  int period;

  nq_reading_mark_taken (self->reading, self->source, whole);

  /* Even at its full length, its last number may lack a digit. */
  if (nq_reading_take_empty (self->reading, whole) || whole->unfinished)
    return TRUE;

  /* find_base() has refused the damaged records, which have no numbers. */
  g_assert (whole->numbers != NULL);
  record = unpack (whole, self->packing, numbers);
  period = get_period (record.numbers, record.length);
  if (period != self->reading->size)
    period = record.length;
  for (int start = 0; start < record.length; start += period)
    take_list (self, record.numbers + start, period, record.line);
  return TRUE;
}

/* Once the boards' titles are known, numbers under other titles have no say. */
static gboolean
survey_text (Lists *self, GError **error)
{
  if (!nq_records_scan (self->source, is_candidate, survey_record, self, error))
    return FALSE;
  self->knows_titles = self->survey.n_titled > 0 && self->survey.n_permutations[0] > 0;
  if (!self->knows_titles)
    return TRUE;
  memset (&self->survey, 0, sizeof self->survey);
  return nq_records_scan (self->source, is_candidate, survey_record, self, error);
}

static gboolean
read_kind (NqSource *source, NqReading *reading, NqRecordKind kind, GError **error)
{
  g_autoptr (GHashTable) titles = g_hash_table_new (NULL, NULL);
  g_autofree Lists *self =
      g_memdup2 (&(Lists){ source, reading, kind, .titles = titles }, sizeof (Lists));
  const Survey *survey = &self->survey;

  if (!survey_text (self, error))
    return FALSE;
  /* One long number that is no permutation is a count. */
  if (kind == NQ_RECORD_DIGITS && survey->n_permutations[0] == 0 && survey->n_records < 2 &&
      source->options.size != survey->lengths[0].last)
    return TRUE;

  if (!decide_on_packing (self, error))
    return FALSE;
  reading->size = source->options.size > 0
                      ? source->options.size
                      : nq_size_vote_get_latest (&survey->lengths[self->packing != PLAIN]);
  if (reading->size == 0)
    return TRUE;
  if (reading->size > NQ_MAX_SIZE && source->options.takes_long_list &&
      source->options.purpose != NQ_PURPOSE_PUZZLE)
    return nq_source_fail (
        source, survey->first_line, NQ_READ_ERROR_FAILED, error,
        _ ("These numbers could be one list of columns or several boards. Above n = %d, give one list alone, with its size above it, as in “n = 100”."),
        NQ_MAX_SIZE);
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
