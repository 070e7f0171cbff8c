#include "text/read/nq-choose.h"

#include "text/read/nq-interpret.h"
#include "text/read/nq-strays.h"

#include <glib/gi18n.h>

/* With more words than this for each queen, and no solution, a text is prose or a program. */
#define WORDS_PER_QUEEN 3
#define SPARE_WORDS 12

/* In order of preference. */
typedef enum
{
  GRIDS,
  LISTS,
  DIGITS,
  PAIRS,
  ALGEBRAIC,
  N_FAMILIES
} Family;

static NqInterpreter *const interpreters[] = { nq_read_grids, nq_read_lists, nq_read_digits,
                                               nq_read_pairs, nq_read_algebraic };

typedef struct
{
  int given_size;
  guint64 weights[N_FAMILIES]; /* how many queens each would read */
  gboolean has_labels;         /* 0 1 2 3, which is a board only if nothing else is */
  gboolean has_dashes;         /* likewise rows of one sign that is no usual square */
  gboolean has_empty_list;
  guint n_doubtful; /* rows of a matrix that would do as well for lists: all 0, or with a label */
  int doubtful_length;
} Vote;

static void
weigh_row (Vote *vote, const NqRecord *record)
{
  const guint8 *cells = record->cells;

  if (record->numbers != NULL && record->spaced &&
      (record->numbers[0] > 1 || memchr (cells, '1', record->length) == NULL))
    {
      vote->n_doubtful++;
      vote->doubtful_length = record->length;
    }

  if (memcmp (cells, cells + 1, record->length - 1) != 0 || record->quoted ||
      nq_is_queen (cells[0]) || (record->length > 1 && strchr (".0", cells[0]) != NULL))
    vote->weights[GRIDS]++;
  else
    vote->has_dashes = TRUE;
}

static gboolean
weigh (const NqRecord *record, gpointer data, GError **error)
{
  Vote *vote = data;

  if (record->kind == NQ_RECORD_EMPTY)
    vote->has_empty_list = TRUE;
  else if (record->kind == NQ_RECORD_PAIR || record->kind == NQ_RECORD_SQUARE)
    vote->weights[record->kind == NQ_RECORD_PAIR ? PAIRS : ALGEBRAIC]++;

  else if (record->numbers != NULL && record->length == 1)
    vote->has_labels |=
        record->cells != NULL && vote->given_size <= 1 && (record->bracketed || !record->in_prose);
  else if (record->cells != NULL)
    weigh_row (vote, record);
  else if (record->kind == NQ_RECORD_DIGITS)
    vote->weights[DIGITS] +=
        nq_is_permutation (record->numbers, record->length) ? record->length : !record->in_prose;
  else if (record->kind == NQ_RECORD_DAMAGED || nq_is_counting (record->numbers, record->length) ||
           record->length < NQ_CONVINCING)
    vote->has_labels = TRUE;
  else if (!nq_record_is_figures (record))
    vote->weights[LISTS] += record->length;
  return TRUE;
}

static NqReading *
run (NqInterpreter *interpreter, NqSource *source, GError **error)
{
  g_autoptr (NqReading) reading = nq_reading_new (0);

  reading->taken = g_malloc0 (source->text->len / 8 + 1);
  if (!interpreter (source, reading, error))
    return NULL;
  if (source->options.size > 0)
    reading->size = source->options.size;
  return g_steal_pointer (&reading);
}

static gboolean
take_empty (const NqRecord *record, gpointer reading, GError **error)
{
  nq_reading_take_empty (reading, record);
  return TRUE;
}

static gboolean
read_nothing (NqSource *source, NqReading *reading, GError **error)
{
  return nq_source_check_size_is_known (source, error) &&
         nq_records_scan (source, NULL, take_empty, reading, error);
}

static gboolean
is_labels (const NqSolution *columns)
{
  for (int row = 0; row < columns->rows; row++)
    if (columns->columns[row] != row)
      return FALSE;
  return TRUE;
}

/* Many programs print each board in two ways, and that is harmless. A board that only the other
 * notation has would be lost without a word. A harmless reading is added to @echoes. */
static gboolean
check_nothing_is_lost (NqSource *source,
                       const NqReading *reading,
                       Family other,
                       GPtrArray *echoes,
                       GError **error)
{
  g_autoptr (NqReading) rival = run (interpreters[other], source, NULL);
  guint n_boards = nq_read_boards_get_length (reading->boards);
  guint next = 0;

  for (guint i = 0; rival != NULL && i < nq_read_boards_get_length (rival->boards); i++)
    {
      NqReadBoard board = nq_read_boards_get (rival->boards, i);
      NqSolution columns;
      gboolean is_read = FALSE;

      /* Among echoes, a queen off the board is a fault that the main notation does not show. */
      if ((next == 0 || board.shape.fault != NQ_SHAPE_FAULT_OFF_BOARD) &&
          (!nq_shape_is_whole (&board.shape, reading->size) ||
           !nq_position_to_columns (&board.position, &columns) || is_labels (&columns)))
        continue;
      while (!is_read && next < n_boards)
        is_read = memcmp (nq_read_boards_get (reading->boards, next++).position.queens,
                          board.position.queens, sizeof board.position.queens) == 0;
      if (!is_read)
        return nq_source_fail (
            source, board.shape.line, NQ_READ_ERROR_FAILED, error,
            _ ("This board is in another notation than the one on line %u. Check one notation at a time."),
            nq_read_boards_get_shape (reading->boards, 0)->line);
    }
  if (next > 0)
    g_ptr_array_add (echoes, g_steal_pointer (&rival));
  return !g_cancellable_set_error_if_cancelled (source->job->cancellable, error);
}

static gboolean
is_wordy (const NqSource *source, guint64 weight)
{
  return source->n_words > SPARE_WORDS + WORDS_PER_QUEEN * weight;
}

static gboolean
is_believable (const NqSource *source, const NqReading *reading, guint64 weight)
{
  guint n_boards = nq_read_boards_get_length (reading->boards);

  if (n_boards == 0)
    return source->ends_in_brackets && reading->size > 0 && source->n_words <= SPARE_WORDS;
  /* Numbers on their own are counts or indexes, unless there is just one. */
  if (reading->size == 1 && reading->notation == NQ_NOTATION_COLUMNS && source->options.size == 0)
    return n_boards == 1;
  if (!is_wordy (source, weight))
    return TRUE;
  for (guint i = 0; i < n_boards && reading->size >= NQ_CONVINCING; i++)
    {
      NqReadBoard board = nq_read_boards_get (reading->boards, i);

      if (nq_shape_is_whole (&board.shape, reading->size) &&
          nq_position_count_queens (&board.position) == reading->size)
        return TRUE;
    }
  return FALSE;
}

static gpointer
fail_to_find (NqSource *source, GError **error)
{
  nq_source_fail_to_find (source, error);
  return NULL;
}

static NqReading *
choose_and_read (NqSource *source, GError **error)
{
  g_autoptr (GPtrArray) echoes = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_reading_free);
  g_autoptr (NqReading) reading = NULL;
  Vote vote = { source->options.size };
  Family best = GRIDS;
  gboolean has_empty;
  gboolean is_prose;

  if (nq_source_has_names (source))
    return run (nq_read_named, source, error);
  if (!nq_records_scan (source, NULL, weigh, &vote, error))
    return NULL;
  for (Family family = 0; family < N_FAMILIES; family++)
    if (vote.weights[family] > vote.weights[best])
      best = family;

  has_empty = vote.has_empty_list && (source->options.size > 0 || source->n_words <= SPARE_WORDS);
  if (vote.weights[best] == 0 && (has_empty || source->last_line == 0))
    return run (read_nothing, source, error);
  if (vote.weights[best] == 0 && !vote.has_labels && !vote.has_dashes)
    return fail_to_find (source, error);
  if (vote.weights[best] == 0 ? vote.has_labels
                              : best == GRIDS && vote.weights[GRIDS] == vote.n_doubtful &&
                                    vote.n_doubtful % vote.doubtful_length != 0)
    best = LISTS;
  source->is_in_grids = best == GRIDS;

  /* What keeps prose from being read as boards would only puzzle its writer. */
  is_prose = is_wordy (source, vote.weights[best]);
  reading = run (interpreters[best], source, is_prose ? NULL : error);
  if (reading == NULL &&
      (!is_prose || g_cancellable_set_error_if_cancelled (source->job->cancellable, error)))
    return NULL;
  if (reading == NULL || !is_believable (source, reading, vote.weights[best]))
    return fail_to_find (source, error);

  for (Family family = 0; family < N_FAMILIES && nq_read_boards_get_length (reading->boards) > 0;
       family++)
    if (family != best &&
        vote.weights[family] - (family == GRIDS ? vote.n_doubtful : 0) >= NQ_CONVINCING &&
        !check_nothing_is_lost (source, reading, family, echoes, error))
      return NULL;
  if (source->options.purpose != NQ_PURPOSE_PUZZLE &&
      !nq_source_check_for_strays (source, reading, echoes, error))
    return NULL;
  return g_steal_pointer (&reading);
}

NqReading *
nq_source_interpret (NqSource *source, GError **error)
{
  NqReading *reading = choose_and_read (source, error);

  if (reading != NULL)
    g_clear_pointer (&reading->taken, g_free);
  return reading;
}
