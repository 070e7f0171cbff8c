/* What a text says about its boards: their size, and which block of it is the answer. */

#include "text/read/nq-source.h"

#include <glib/gi18n.h>

/* No heading is longer, and so no match takes longer. */
#define LOOK_AHEAD 120

/* A number that does not start a list or a row. */
#define SIZE "([1-9][0-9]{0,2})(?![ \t,]*[0-9Q]|\\.\\S)"
#define CASE_NUMBER " *#? *[0-9]+:?(?= *\n\\s*[0-9]+ *\n)"
#define HEADING_END "[* \t]*(?::[* \t]*(?![ \t0-9])|(?=[\n[])|$)"

typedef enum
{
  INPUT,
  SIZE_LINE,
  OUTPUT,
  ACTUAL,
  GOT,
  STDOUT,
  EXPECTED,
  CORRECT,
  UVA_TABLE,
  N_HEADINGS
} Heading;

static const struct
{
  const char *word;
  const char *rest;
} headings[] = {
  [INPUT] = { "input", "(?![a-z])(?:" CASE_NUMBER "|[^\n[0-9]*)\\s*(?:n\\s*=)?\\s*" SIZE },
  [SIZE_LINE] = { "n", " *[=:] *" SIZE },
  [OUTPUT] = { "output", HEADING_END },
  [ACTUAL] = { "actual", HEADING_END },
  [GOT] = { "got", HEADING_END },
  [CORRECT] = { "correct", " output" HEADING_END },
  [STDOUT] = { "stdout", HEADING_END },
  [EXPECTED] = { "expected", "(?: output| answer| result)?" HEADING_END },
  [UVA_TABLE] = { "soln", "\\s+column" },
};

typedef struct
{
  NqSource *source;
  GRegex *patterns[N_HEADINGS];
  guint line;

  Heading block; /* that the scan is in */
  char *block_start;

  int input_size;
  guint input_line;
  int loose_size; /* from “n = 8” with no Input before it; −1 if they differ */
} Scan;

static void
blank_out (char *start, const char *end)
{
  for (; start < end; start++)
    if (*start != '\n')
      *start = ' ';
}

/* What the program printed along the way is left out only where its answer follows. */
static void
end_block (Scan *scan, char *end, Heading next)
{
  if (scan->block == EXPECTED || scan->block == CORRECT ||
      (scan->block == STDOUT && next == OUTPUT))
    blank_out (scan->block_start, end);
  scan->block = next;
  scan->block_start = end;
}

static gboolean
take_size (Scan *scan, Heading heading, int size, GError **error)
{
  if (heading == SIZE_LINE)
    {
      scan->loose_size = scan->loose_size == 0 || scan->loose_size == size ? size : -1;
      return TRUE;
    }
  if (scan->input_size > 0 && scan->input_size != size)
    return nq_source_fail (
        scan->source, scan->line, NQ_READ_ERROR_FAILED, error,
        _ ("This input is n = %d, but line %u has n = %d. Check one case at a time."), size,
        scan->input_line, scan->input_size);

  scan->input_size = size;
  scan->input_line = scan->line;
  return nq_source_check_size (scan->source, scan->line, size, error);
}

static gboolean
take_heading (Scan *scan, char *word, Heading heading, GError **error)
{
  g_autoptr (GMatchInfo) match = NULL;
  char *rest = word + strlen (headings[heading].word);
  int start;
  int end;

  if (!g_regex_match_full (scan->patterns[heading], rest, (gssize) strnlen (rest, LOOK_AHEAD), 0, 0,
                           &match, NULL))
    return TRUE;
  if (g_match_info_fetch_pos (match, 1, &start, NULL) &&
      !take_size (scan, heading, (int) g_ascii_strtoll (rest + start, NULL, 10), error))
    return FALSE;

  g_match_info_fetch_pos (match, 0, NULL, &end);
  blank_out (word, rest + end);
  scan->source->lists_rows |= heading == UVA_TABLE;
  if (heading != SIZE_LINE)
    end_block (scan, word, heading);
  return TRUE;
}

static gboolean
scan_words (Scan *scan, GError **error)
{
  GString *text = scan->source->text;

  for (char *next = text->str; *next != '\0'; next++)
    {
      scan->line += *next == '\n';
      if (!g_ascii_isalpha (*next) || *next == 'Q' ||
          (next > text->str && g_ascii_isalnum (next[-1])))
        continue;

      for (Heading heading = 0; heading < N_HEADINGS; heading++)
        if (g_ascii_tolower (*next) == headings[heading].word[0] &&
            g_ascii_strncasecmp (next, headings[heading].word, strlen (headings[heading].word)) ==
                0 &&
            (g_cancellable_set_error_if_cancelled (scan->source->job->cancellable, error) ||
             !take_heading (scan, next, heading, error)))
          return FALSE;
    }
  end_block (scan, text->str + text->len, INPUT);
  return TRUE;
}

gboolean
nq_source_take_context (NqSource *self, GError **error)
{
  Scan scan = { self, .line = 1, .block = OUTPUT };
  gboolean scanned;

  for (Heading heading = 0; heading < N_HEADINGS; heading++)
    scan.patterns[heading] = g_regex_new (
        headings[heading].rest, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_ANCHORED, 0, NULL);
  scanned = scan_words (&scan, error);
  for (Heading heading = 0; heading < N_HEADINGS; heading++)
    g_regex_unref (scan.patterns[heading]);

  if (self->options.size == 0)
    self->options.size = scan.input_size > 0 ? scan.input_size : MAX (scan.loose_size, 0);
  return scanned &&
         (self->options.size == 0 || nq_source_check_size (self, 0, self->options.size, error));
}
