#include "text/read/nq-one-size.h"

#include "text/read/nq-choose.h"
#include "text/read/nq-interpret.h"
#include "text/read/nq-lines.h"
#include "text/read/nq-read-long.h"
#include "text/read/nq-statements.h"

#include <glib/gi18n.h>

/* Whether the last board looks as if more of it was to come. */
static gboolean
ends_short (const NqSource *source, const NqReading *reading)
{
  guint n_boards = nq_read_boards_get_length (reading->boards);
  const NqShape *last =
      n_boards > 0 ? nq_read_boards_get_shape (reading->boards, n_boards - 1) : NULL;
  gboolean ends_mid_line =
      source->text->len > 0 && source->text->str[source->text->len - 1] != '\n';
  gboolean has_short_row;
  const char *end;

  if (last == NULL || last->height == 0)
    return FALSE;
  has_short_row = last->fault == NQ_SHAPE_FAULT_RAGGED
                      ? last->row + 1 == last->height && last->amount < last->width
                      : last->height == 1 && last->width < reading->size;
  if (source->ends_in_brackets)
    return has_short_row || (last->height < reading->size && last->width == reading->size);

  /* With no bracket to tell, only a break with the boards before it does. */
  for (end = source->text->str + source->text->len;
       end > source->text->str && g_ascii_isspace (end[-1]);)
    end--;
  return strchr ("]})", end[-1]) == NULL &&
         (n_boards == 1 ||
          nq_shape_is_whole (nq_read_boards_get_shape (reading->boards, n_boards - 2),
                             reading->size)) &&
         (has_short_row ? ends_mid_line
                        : last->fault == NQ_SHAPE_FAULT_NONE && last->height < reading->size &&
                              last->width == reading->size);
}

/* Squares that are written as numbers are all read as queens, whatever their title says. */
static gboolean
check_lists_no_blocks (const NqSource *source, const NqReading *reading, GError **error)
{
  static NqRegex blocks = { "\\b(?:block|forbid|obstacle|walls?\\b)", G_REGEX_CASELESS };

  if (reading->notation != NQ_NOTATION_PAIRS && reading->notation != NQ_NOTATION_ALGEBRAIC)
    return TRUE;
  for (NqTextLine line = { 0 }; nq_source_next_line (source, &line);)
    if (nq_text_line_has (&line, nq_source_compile (source, &blocks)))
      return nq_source_fail (
          source, line.number, NQ_READ_ERROR_FAILED, error,
          _ ("This line speaks of blocked squares, but a list can only place queens. Draw the puzzle as a grid, with * for a blocked square."));
  return TRUE;
}

static gboolean
check_is_puzzle (const NqSource *source, const NqReading *reading, GError **error)
{
  const NqShape *shape = nq_read_boards_get_shape (reading->boards, 0);
  g_autofree char *fault = NULL;

  if (!nq_shape_is_whole (shape, reading->size))
    {
      gboolean is_by_lines =
          shape->fault == NQ_SHAPE_FAULT_RAGGED && reading->notation == NQ_NOTATION_GRID;

      fault = nq_shape_describe (shape, reading->size, reading->base);
      return nq_source_fail (
          source, shape->line + (is_by_lines && shape->width == reading->size ? shape->row : 0),
          NQ_READ_ERROR_FAILED, error, "%s", fault);
    }
  if (nq_read_boards_get_length (reading->boards) > 1)
    return nq_source_fail (source, nq_read_boards_get_shape (reading->boards, 1)->line,
                           NQ_READ_ERROR_FAILED, error,
                           _ ("A second board starts here, but a puzzle is one board"));
  if (!check_lists_no_blocks (source, reading, error))
    return FALSE;
  return !source->ends_in_brackets ||
         nq_source_fail (source, source->last_line, NQ_READ_ERROR_FAILED, error,
                         _ ("The text is cut off in the middle of a board"));
}

static NqReading *
read_as (NqSource *source, NqPurpose purpose, GError **error)
{
  g_autoptr (NqReading) reading = NULL;
  gboolean is_short;

  source->options.purpose = purpose;
  reading = nq_source_interpret (source, error);
  if (reading == NULL || !nq_source_check_size (source, 0, reading->size, error))
    return NULL;

  if (purpose == NQ_PURPOSE_PUZZLE)
    {
      reading->is_puzzle = TRUE;
      if (nq_read_boards_get_length (reading->boards) == 0)
        nq_read_boards_add (reading->boards, &(NqReadBoard){ { 1, reading->size, reading->size } });
      return check_is_puzzle (source, reading, error) ? g_steal_pointer (&reading) : NULL;
    }

  is_short = ends_short (source, reading);
  if (is_short)
    nq_read_boards_drop_last (reading->boards);
  if (is_short || source->ends_in_brackets)
    reading->cut_off_line = source->last_line;
  return g_steal_pointer (&reading);
}

/* One grid that is short of queens is a puzzle. Stars are queens only if every row has one. */
static gboolean
looks_like_puzzle (const NqReading *answer)
{
  NqSolution columns;
  NqReadBoard board;

  if (nq_read_boards_get_length (answer->boards) != 1 || answer->is_nested ||
      answer->cut_off_line > 0)
    return FALSE;
  board = nq_read_boards_get (answer->boards, 0);
  if (answer->notation == NQ_NOTATION_CSPLIB)
    return TRUE;
  if (answer->queen == '*')
    return !nq_position_to_columns (&board.position, &columns);
  return (answer->notation <= NQ_NOTATION_FEN || answer->notation == NQ_NOTATION_TIKZ) &&
         nq_position_count_queens (&board.position) < answer->size;
}

/* An empty or a blocked row may pass for a ruler in an answer, which then has no whole board. */
static gboolean
may_have_lost_rows (const NqReading *answer)
{
  guint n_boards = nq_read_boards_get_length (answer->boards);
  const NqShape *first = n_boards > 0 ? nq_read_boards_get_shape (answer->boards, 0) : NULL;

  return answer->notation == NQ_NOTATION_GRID && n_boards <= NQ_MAX_SIZE &&
         (first == NULL || first->fault == NQ_SHAPE_FAULT_RAGGED || first->height != answer->size ||
          first->width != answer->size);
}

static NqReading *
read_either (NqSource *source, GError **error)
{
  g_autoptr (NqReading) answer = read_as (source, NQ_PURPOSE_ANSWER, error);
  NqReading *puzzle = NULL;

  if (answer != NULL && (looks_like_puzzle (answer) || may_have_lost_rows (answer)))
    puzzle = read_as (source, NQ_PURPOSE_PUZZLE, NULL);
  return puzzle != NULL ? puzzle : g_steal_pointer (&answer);
}

/* Whether no board was found but for scraps, such as a ruler, or the Q of “Q[0] = 1”. */
static gboolean
finds_little (const NqReading *reading, const GError *error)
{
  if (reading == NULL)
    return error->domain == NQ_READ_ERROR && error->code != NQ_READ_ERROR_FAILED;
  for (guint i = 0; i < nq_read_boards_get_length (reading->boards); i++)
    {
      NqReadBoard board = nq_read_boards_get (reading->boards, i);

      if (board.shape.width > 2 && !nq_position_is_empty (&board.position))
        return FALSE;
    }
  return TRUE;
}

static NqReading *
read_for_purpose (NqSource *source, NqPurpose purpose, GError **error)
{
  return purpose == NQ_PURPOSE_EITHER ? read_either (source, error)
                                      : read_as (source, purpose, error);
}

static NqReading *
read_boards (NqSource *source, GError **error)
{
  NqPurpose purpose = source->options.purpose;
  g_autoptr (NqReading) reading = NULL;
  g_autoptr (GError) cause = NULL;
  gboolean is_reworded = FALSE;

  nq_source_tidy (source);
  reading = read_for_purpose (source, purpose, &cause);

  if (finds_little (reading, cause) && !nq_source_reword (source, &is_reworded, error))
    return NULL;
  if (is_reworded)
    return read_for_purpose (source, purpose, error);
  if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  return g_steal_pointer (&reading);
}

/* Whether all that was read is one bare number or word, as 0, True and None are. */
static gboolean
is_one_word (const NqSource *source, const NqReading *reading)
{
  guint n_boards = nq_read_boards_get_length (reading->boards);
  const NqShape *shape = n_boards == 1 ? nq_read_boards_get_shape (reading->boards, 0) : NULL;

  if (strpbrk (source->text->str, "[({") != NULL || reading->notation == NQ_NOTATION_ALGEBRAIC ||
      (reading->notation == NQ_NOTATION_GRID &&
       (reading->queen != '\0' || strchr (source->text->str, 'Q') != NULL)))
    return FALSE;
  return shape != NULL ? shape->height == 1 && shape->width == 1
                       : n_boards == 0 && reading->cut_off_line > 0;
}

static gboolean
has_letters (const NqSource *source)
{
  for (const char *next = source->text->str; *next != '\0'; next++)
    if (g_ascii_isalpha (*next) || (guint8) *next >= NQ_FIRST_LETTER)
      return TRUE;
  return FALSE;
}

/* An answer in words, such as “No solution”, is the same as []. Among words, a bare number is the
 * board of n = 1 only where that is the size. */
static NqReading *
read_boards_or_words (NqSource *source, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (NqReading) reading = read_boards (source, &cause);

  if (reading != NULL &&
      !(is_one_word (source, reading) && has_letters (source) &&
        (source->options.size != 1 || nq_source_find_count (source, FALSE) == 0)))
    return g_steal_pointer (&reading);
  if (cause != NULL && !g_error_matches (cause, NQ_READ_ERROR, NQ_READ_ERROR_NO_BOARD))
    g_propagate_error (error, g_steal_pointer (&cause));
  else if (source->options.purpose == NQ_PURPOSE_PUZZLE || nq_source_find_count (source, TRUE) != 0)
    nq_source_fail_to_find (source, error);
  else if (nq_source_check_size_is_known (source, error))
    return nq_reading_new (source->options.size);
  return NULL;
}

NqReading *
nq_source_read (NqSource *self, int size, GError **error)
{
  NqSource source = { self->options, self->job, self->text, self->n_lines_above };
  NqReading *reading = NULL;

  source.options.size = size;
  if (nq_source_has_names (&source))
    return read_for_purpose (&source, source.options.purpose, error);
  if (!nq_source_take_context (&source, error))
    return NULL;
  self->lists_rows = source.lists_rows |= self->lists_rows;

  if (!source.options.takes_long_list || source.options.purpose == NQ_PURPOSE_PUZZLE)
    return size == 0 || nq_source_check_size (&source, 0, size, error)
               ? read_boards_or_words (&source, error)
               : NULL;
  if (!nq_read_long (&source, &reading, error) || reading != NULL)
    return reading;
  if (size <= NQ_MAX_SIZE)
    return read_boards_or_words (&source, error);
  nq_source_fail (
      &source, 0, NQ_READ_ERROR_FAILED, error,
      _ ("There is no list of %d columns here. Any other answer must have a size from 1 to %d."),
      size, NQ_MAX_SIZE);
  return NULL;
}
