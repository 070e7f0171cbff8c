/* Which block of a judge's page is the answer. */

#include "text/read/nq-lines.h"

#include <glib/gi18n.h>

/* No heading is longer, and so no match takes longer. */
#define LOOK_AHEAD 120

/* One figure after it, as in “Expected: 92”, starts no block. */
#define HEADING_END "[* \t]*(?::[* \t]*(?:(?![ \t0-9])|(?=(?:[0-9]+[ ,]+){3}[0-9]))|(?=[\n[])|$)"

typedef enum
{
  OUTPUT,
  ACTUAL,
  STDOUT,
  EXPECTED,
  UVA_TABLE,
} Block;

typedef struct
{
  Block block;
  const char *word;
  NqRegex rest;
} Heading;

#define REST(pattern)                                                                              \
  {                                                                                                \
    pattern, G_REGEX_CASELESS | G_REGEX_ANCHORED                                                   \
  }

static Heading headings[] = {
  { OUTPUT, "output", REST (HEADING_END) },
  { ACTUAL, "actual", REST ("(?: answer| result)?" HEADING_END) },
  { ACTUAL, "got", REST (HEADING_END) },
  { ACTUAL, "received", REST (HEADING_END) },
  { ACTUAL, "but was", REST (HEADING_END) },
  { ACTUAL, "my ", REST ("(?:answer|result)" HEADING_END) },
  { ACTUAL, "your ", REST ("(?:answer|result)" HEADING_END) },
  { STDOUT, "stdout", REST (HEADING_END) },
  { EXPECTED, "expected", REST ("(?: output| answer| result)?" HEADING_END) },
  { EXPECTED, "correct ", REST ("(?:output|answer)" HEADING_END) },
  { EXPECTED, "want", REST (HEADING_END) },
  { UVA_TABLE, "soln", REST ("\\s+column") },
};

typedef struct
{
  NqSource *source;
  Block block; /* that the scan is in */
  char *block_start;
  guint32 seen; /* a bit for each kind of block that has a heading */
} Scan;

/* What the program printed along the way is left out only where its answer follows. */
static void
end_block (Scan *scan, char *end, Block next)
{
  if (scan->block == EXPECTED || (scan->block == STDOUT && next == OUTPUT))
    nq_blank_out (scan->block_start, end);
  scan->block = next;
  scan->block_start = end;
}

static void
take_heading (Scan *scan, char *word, Heading *heading)
{
  g_autoptr (GMatchInfo) match = NULL;
  char *rest = word + strlen (heading->word);
  int end;

  if (g_cancellable_is_cancelled (scan->source->job->cancellable) ||
      !g_regex_match_full (nq_source_compile (scan->source, &heading->rest), rest,
                           (gssize) strnlen (rest, LOOK_AHEAD), 0, 0, &match, NULL))
    return;
  g_match_info_fetch_pos (match, 0, NULL, &end);
  nq_blank_out (word, rest + end);
  scan->source->lists_rows |= heading->block == UVA_TABLE;
  scan->seen |= nq_bit (heading->block);
  end_block (scan, word, heading->block);
}

gboolean
nq_source_take_context (NqSource *self, GError **error)
{
  Scan scan = { self, .block = OUTPUT };

  for (NqTextLine line = { 0 }; nq_source_next_line (self, &line);)
    for (char *next = line.start; next < line.end; next++)
      if (g_ascii_isalpha (*next) && (next == line.start || !g_ascii_isalnum (next[-1])))
        for (Heading *heading = headings; heading < headings + G_N_ELEMENTS (headings); heading++)
          if ((*next | ' ') == *heading->word &&
              g_ascii_strncasecmp (next, heading->word, strlen (heading->word)) == 0)
            take_heading (&scan, next, heading);
  end_block (&scan, self->text->str + self->text->len, ACTUAL);
  if (g_cancellable_set_error_if_cancelled (self->job->cancellable, error))
    return FALSE;
  return scan.seen != nq_bit (EXPECTED) || strspn (self->text->str, " \t\n") < self->text->len ||
         nq_source_fail (
             self, 0, NQ_READ_ERROR_FAILED, error,
             _ ("By its heading this is the expected answer. If it is what the program printed, take the heading out."));
}

gboolean
nq_source_fail_to_find (const NqSource *self, GError **error)
{
  static NqRegex time_limit = { "^ *time limit exceeded", G_REGEX_CASELESS };
  g_autoptr (GMatchInfo) match =
      nq_source_search (self, &time_limit, self->text->str, (int) self->text->len, &(int){ 0 });

  if (match != NULL)
    return nq_source_fail (
        self, 0, NQ_READ_ERROR_TIME_LIMIT, error,
        _ ("The program ran out of time. Test each queen as it is placed, and not only the full board. If it is slow even for n = 4, look for a loop that never ends."));
  return nq_source_fail (
      self, 0, NQ_READ_ERROR_NO_BOARD, error,
      _ ("There is no board in this text. A board may be rows such as “.Q..”, a list of columns such as “1 3 0 2”, or squares such as “(0, 1)” or “b4”."));
}
