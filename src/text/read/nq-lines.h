/* Finds patterns in the lines of a text that have words. A long answer is nearly all boards, and
 * those are passed over at the speed of a plain loop. */

#pragma once

#include "text/read/nq-source.h"

/* For a pattern: a letter of another script, which also joins the words of the glossary. */
#define NQ_FOREIGN "\\xc0-\\xff"

/* Starts as all zeros. */
typedef struct
{
  char *start;
  char *end;
  char *first_word;
  guint number;
} NqTextLine;

/* Moves on to the next line that has a word or a measure such as 8×8. Returns FALSE at the end of
 * the text, or when the job is stopped. */
gboolean nq_source_next_line (const NqSource *self, NqTextLine *line);

/* A pattern for the plain text, in which ^ and $ stand for the ends of a line. Make it static: it
 * is compiled when it is first needed, and kept for all texts and threads. */
typedef struct
{
  const char *source;
  GRegexCompileFlags flags;
  gsize compiled[2]; /* for short texts, and for long ones */
} NqRegex;

const GRegex *nq_source_compile (const NqSource *self, NqRegex *pattern);

/* The next match in @text from the offset @from, which it moves past the match. Returns NULL if
 * there is none, or when the job is stopped. It takes linear time, whatever the pattern, and so
 * may miss a match that is longer than a line of prose. */
GMatchInfo *nq_source_search (const NqSource *self,
                              NqRegex *pattern,
                              const char *text,
                              int length,
                              int *from);

/* The first match within @line, or NULL. */
GMatchInfo *nq_text_line_match (const NqTextLine *line, const GRegex *regex);
gboolean nq_text_line_has (const NqTextLine *line, const GRegex *regex);

/* The number in a match's @group, without its commas; −1 if the group did not match. */
int nq_match_get_number (const GMatchInfo *match, int group);

/* Writes spaces over all but the line ends. */
void nq_blank_out (char *start, const char *end);
