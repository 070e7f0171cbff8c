#include "text/read/nq-read-long.h"

#include "text/nq-number.h"

#include <glib/gi18n.h>

/* A larger number is off every board, and is kept as this one. */
#define MAX_NUMBER 999999999

#define NUMBERS_BETWEEN_CHECKS 65536

/* Numbers that belong together: on one line, in one pair of brackets, on lines that end in commas,
 * or one on each line. */
typedef struct
{
  const char *start;
  const char *end;
  guint line;
  int depth; /* of brackets */
  gboolean is_downwards;
  gboolean has_commas;
  gboolean is_bare; /* no word or sign is on its line */
} Run;

typedef struct
{
  const NqSource *source;
  const char *next;
  guint line;
  int depth;
  gboolean line_has_words;

  GArray *numbers; /* of the run that was read last */
  GArray *list;    /* of the first long run */
  Run run;

  gboolean has_small_board;
  guint second_line; /* of another long run */
  guint stray_line;  /* of numbers that may belong to the list */
  int lone_number;   /* one that is alone on its line, which is harmless if it is the size */
  guint lone_line;
} Scan;

static void
scan_clear (Scan *self)
{
  g_array_unref (self->numbers);
  g_clear_pointer (&self->list, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scan, scan_clear)

static gboolean
is_gap (char character)
{
  return character == ' ' || character == ',' || character == '\t' || character == ';' ||
         character == '"' || character == '\'';
}

static gboolean
is_opening (char character)
{
  return character == '[' || character == '(' || character == '{';
}

static gboolean
is_closing (char character)
{
  return character == ']' || character == ')' || character == '}';
}

/* Returns the end of the whole number at @text, such as 5 or 5.0, or NULL. Four digits with a
 * leading zero are a small board's, and no number. */
static const char *
read_number (const char *text, int *number)
{
  const char *digits = text + (*text == '-');
  const char *end = digits;
  gint64 value = 0;

  for (; g_ascii_isdigit (*end); end++)
    value = MIN (10 * value + *end - '0', MAX_NUMBER);
  if (end == digits || (*digits == '0' && end >= digits + NQ_CONVINCING))
    return NULL;
  if (*end == '.')
    {
      double real = g_ascii_strtod (digits, (char **) &end);

      value = (gint64) MIN (real, MAX_NUMBER);
      if (real != (double) value)
        return NULL;
    }
  if (!(is_gap (*end) || *end == '\n' || *end == '\0' || is_closing (*end)))
    return NULL;
  *number = (int) (*text == '-' ? -value : value);
  return end;
}

static gboolean
is_alone_on_line (const char *number_end)
{
  while (is_gap (*number_end))
    number_end++;
  return *number_end == '\n' || *number_end == '\0';
}

/* Reads the run that starts at the scan's place. */
static gboolean
read_run (Scan *self, Run *run, GError **error)
{
  gboolean is_joined = TRUE;
  const char *next = self->next;
  int number;

  *run = (Run){ next, next, self->line, self->depth, .is_bare = !self->line_has_words };
  g_array_set_size (self->numbers, 0);
  for (guint line = self->line; (next = read_number (next, &number)) != NULL;)
    {
      gboolean has_comma = FALSE;

      if (!is_joined)
        {
          if (!run->is_bare || !is_alone_on_line (next) ||
              (self->numbers->len > 1 && !run->is_downwards))
            break;
          run->is_downwards = TRUE;
        }
      if (self->numbers->len == NQ_MAX_LONG_SIZE)
        return nq_source_fail (self->source, run->line, NQ_READ_ERROR_FAILED, error,
                               _ ("This list has over %s columns, the most that can be checked"),
                               nq_number (NQ_MAX_LONG_SIZE).text);
      g_array_append_val (self->numbers, number);
      if (self->numbers->len % NUMBERS_BETWEEN_CHECKS == 0 &&
          g_cancellable_set_error_if_cancelled (self->source->job->cancellable, error))
        return FALSE;
      run->end = next;
      self->line = line;

      for (; is_gap (*next) || *next == '\n'; next++)
        {
          has_comma |= *next == ',';
          line += *next == '\n';
        }
      run->has_commas |= has_comma;
      is_joined = line == self->line || has_comma || self->depth > 0;
    }
  self->next = run->end;
  return TRUE;
}

/* An array that the program never filled: all 0 or all −1, with no gap that could end a row. */
static gboolean
is_unfilled (const Run *run)
{
  gsize period = *run->start == '0' ? 1 : strlen ("-1");

  period += strspn (run->start + period, ", \t\n");
  return (*run->start == '0' || g_str_has_prefix (run->start, "-1")) &&
         memcmp (run->start, run->start + period, run->end - run->start - period) == 0;
}

/* Whether the list has brackets, a title or its lines to itself. Anything else that touches it may
 * have been meant as one of its numbers. */
static gboolean
has_clean_ends (const Scan *self, const Run *run)
{
  const char *text = self->source->text->str;
  const char *before = run->start;
  const char *after = run->end;
  gboolean is_inside = run->depth > 0;

  while (before > text && (is_gap (before[-1]) || (is_inside && before[-1] == '\n')))
    before--;
  while (is_gap (*after) || (is_inside && *after == '\n'))
    after++;
  if (is_inside)
    return is_opening (before[-1]) && (is_closing (*after) || *after == '\0');
  return (before == text || strchr ("\n:=>", before[-1]) != NULL ||
          (g_ascii_isalpha (before[-1]) && memchr (before, ',', run->start - before) == NULL)) &&
         (*after == '\n' || *after == '\0');
}

/* Small boards can make a long run too: as a matrix on one line, as several lists on one line, as
 * strings of digits, or as a list of 32 after its serial number or its size. */
static gboolean
is_long (const Scan *self, const Run *run)
{
  const int *numbers = (const int *) (gpointer) self->numbers->data;
  int length = (int) self->numbers->len;
  g_autofree guint8 *seen = NULL;
  int n_on_board = 0;
  int n_different = 0;
  int highest = 0;

  if (self->source->options.size > NQ_MAX_SIZE)
    return length > NQ_MAX_SIZE || (length >= NQ_CONVINCING && !has_clean_ends (self, run));
  if (length <= NQ_MAX_SIZE || is_unfilled (run))
    return length > NQ_MAX_SIZE;

  seen = g_malloc0 (length / 8 + 1);
  for (int i = 0; i < length; i++)
    if (numbers[i] >= 0 && numbers[i] <= length)
      {
        n_on_board++;
        n_different += (seen[numbers[i] / 8] & 1 << numbers[i] % 8) == 0;
        seen[numbers[i] / 8] |= 1 << numbers[i] % 8;
        highest = MAX (highest, numbers[i]);
      }

  if (2 * n_on_board <= length || 2 * n_different <= NQ_MAX_SIZE ||
      (run->is_downwards && 2 * n_different < length))
    return FALSE;
  if (highest > NQ_MAX_SIZE)
    return TRUE;
  return length == NQ_MAX_SIZE + 1 && (numbers[0] > 1 || run->depth > 0 || run->is_downwards ||
                                       (run->has_commas && n_different == length));
}

static void
take_run (Scan *self, const Run *run)
{
  if (is_long (self, run))
    {
      if (self->list != NULL)
        {
          self->second_line = self->second_line > 0 ? self->second_line : run->line;
          return;
        }
      self->run = *run;
      self->list = self->numbers;
      self->numbers = g_array_new (FALSE, FALSE, sizeof (int));
    }
  else if (self->numbers->len >= NQ_CONVINCING)
    self->has_small_board = TRUE;
  else if (run->is_bare && is_alone_on_line (run->end))
    {
      if (self->numbers->len > 1 || self->lone_line > 0)
        self->stray_line = run->line;
      self->lone_number = g_array_index (self->numbers, int, 0);
      self->lone_line = run->line;
    }
  else if (run->depth > 0 && run->is_bare)
    self->stray_line = run->line;
}

static void
take_word (Scan *self)
{
  const char *word = self->next;
  gsize length = MAX (strcspn (word, " \t\n,;[](){}=:\""), 1);

  self->next += length;
  self->line_has_words = TRUE;
  if (strspn (word, "Q.*_-|/0123456789") >= length && memchr (word, 'Q', length) != NULL)
    self->has_small_board = TRUE;
}

static gboolean
scan_text (Scan *self, GError **error)
{
  while (*self->next != '\0' && !self->has_small_board)
    {
      char character = *self->next;
      int number;
      Run run;

      if (character == '\n')
        {
          self->line++;
          self->line_has_words = FALSE;
          self->next++;
          if (g_cancellable_set_error_if_cancelled (self->source->job->cancellable, error))
            return FALSE;
        }
      else if (is_gap (character) || is_opening (character) || is_closing (character))
        {
          self->depth = MAX (self->depth + is_opening (character) - is_closing (character), 0);
          self->next++;
        }
      else if (read_number (self->next, &number) == NULL)
        take_word (self);
      else if (read_run (self, &run, error))
        take_run (self, &run);
      else
        return FALSE;
    }
  return TRUE;
}

static gboolean
check_is_alone (const Scan *self, GError **error)
{
  guint stray_line = self->stray_line;

  if (!has_clean_ends (self, &self->run))
    return nq_source_fail (
        self->source, self->run.line, NQ_READ_ERROR_FAILED, error,
        _ ("This looks like a list of columns, but one of them is not a number"));
  if (self->second_line > 0)
    return nq_source_fail (
        self->source, self->second_line, NQ_READ_ERROR_FAILED, error,
        _ ("A second list starts here. Above n = %d, check one list at a time, on one line or in brackets."),
        NQ_MAX_SIZE);
  if (stray_line == 0 && self->lone_number != (int) self->list->len)
    stray_line = self->lone_line;
  return stray_line == 0 ||
         nq_source_fail (
             self->source, stray_line, NQ_READ_ERROR_FAILED, error,
             _ ("This may or may not belong to the list on line %u. Remove it, or give it a title."),
             self->run.line);
}

static NqReading *
make_reading (Scan *self, int size)
{
  NqReading *reading = nq_reading_new (0);
  int length = (int) self->list->len;
  int *numbers = (int *) (gpointer) g_array_free (g_steal_pointer (&self->list), FALSE);
  gboolean has_zero = FALSE;
  gboolean has_size = FALSE;

  reading->size = size > 0 ? size : length;
  for (int row = 0; row < length; row++)
    {
      has_zero |= numbers[row] == 0;
      has_size |= numbers[row] == reading->size;
    }
  reading->base = !has_zero && has_size;
  for (int row = 0; row < length; row++)
    numbers[row] -= reading->base;
  reading->notation = NQ_NOTATION_COLUMNS;
  reading->long_list = (NqLongBoard){ length, numbers };
  if (self->run.depth > 0 && self->depth > 0)
    reading->cut_off_line = self->line - g_str_has_suffix (self->source->text->str, "\n");
  else
    nq_read_boards_add (reading->boards, &(NqReadBoard){ { self->run.line } });
  return reading;
}

gboolean
nq_read_long (const NqSource *source, NqReading **reading, GError **error)
{
  g_auto (Scan) scan = { source, source->text->str, .line = source->n_lines_above + 1,
                         .numbers = g_array_new (FALSE, FALSE, sizeof (int)) };
  int size = source->options.size;

  if (size > 0 && size <= NQ_MAX_SIZE)
    return TRUE;
  if (!scan_text (&scan, error))
    return FALSE;

  if (scan.list == NULL || scan.has_small_board)
    return TRUE;
  if (!check_is_alone (&scan, error))
    return FALSE;
  *reading = make_reading (&scan, size);
  return TRUE;
}
