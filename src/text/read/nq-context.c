/* Which block of a judge's page is the answer. */

#include "text/read/nq-lines.h"

/* No heading is longer, and so no match takes longer. */
#define LOOK_AHEAD 120

#define HEADING_END "[* \t]*(?::[* \t]*(?![ \t0-9])|(?=[\n[])|$)"

typedef enum
{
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

  Heading block; /* that the scan is in */
  char *block_start;
} Scan;

/* What the program printed along the way is left out only where its answer follows. */
static void
end_block (Scan *scan, char *end, Heading next)
{
  if (scan->block == EXPECTED || scan->block == CORRECT ||
      (scan->block == STDOUT && next == OUTPUT))
    nq_blank_out (scan->block_start, end);
  scan->block = next;
  scan->block_start = end;
}

static void
take_heading (Scan *scan, char *word, Heading heading)
{
  g_autoptr (GMatchInfo) match = NULL;
  char *rest = word + strlen (headings[heading].word);
  int end;

  if (!g_regex_match_full (scan->patterns[heading], rest, (gssize) strnlen (rest, LOOK_AHEAD), 0, 0,
                           &match, NULL))
    return;
  g_match_info_fetch_pos (match, 0, NULL, &end);
  nq_blank_out (word, rest + end);
  scan->source->lists_rows |= heading == UVA_TABLE;
  end_block (scan, word, heading);
}

gboolean
nq_source_take_context (NqSource *self, GError **error)
{
  Scan scan = { self, .block = OUTPUT };

  for (Heading heading = 0; heading < N_HEADINGS; heading++)
    scan.patterns[heading] = g_regex_new (
        headings[heading].rest, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_ANCHORED, 0, NULL);
  for (NqLine line = { 0 }; nq_source_next_line (self, &line);)
    for (char *next = line.start; next < line.end; next++)
      if (g_ascii_isalpha (*next) && (next == line.start || !g_ascii_isalnum (next[-1])))
        for (Heading heading = 0; heading < N_HEADINGS; heading++)
          if (g_ascii_tolower (*next) == headings[heading].word[0] &&
              g_ascii_strncasecmp (next, headings[heading].word, strlen (headings[heading].word)) ==
                  0)
            take_heading (&scan, next, heading);
  end_block (&scan, self->text->str + self->text->len, N_HEADINGS);

  for (Heading heading = 0; heading < N_HEADINGS; heading++)
    g_regex_unref (scan.patterns[heading]);
  return !g_cancellable_set_error_if_cancelled (self->job->cancellable, error);
}
