/* What the reader's stages share: the text, and what is known of it so far. */

#pragma once

#include "core/nq-job.h"
#include "text/read/nq-reading.h"

/* The smallest size above 1 that has a solution. Fewer rows, cells or numbers than this could be in
 * any text, as a count, a time or a word. */
#define NQ_CONVINCING 4

/* The plain text has one byte for each character. Above ASCII, these stand for: */
#define NQ_ELLIPSIS 0x80
#define NQ_FIRST_SIGN 0x81   /* other symbols, in order of appearance */
#define NQ_FIRST_LETTER 0xc0 /* other scripts' letters, by a hash */

typedef struct
{
  NqReadOptions options;
  const NqJob *job;

  GString *text;
  guint n_lines_above; /* where it is a part of a longer text */

  gboolean is_in_grids; /* so that the rows of a matrix are no lists */
  gboolean lists_rows;  /* as UVa 750's table does */

  /* Each scan of the records sets these. */
  guint n_scans;
  guint n_words; /* of prose */
  guint last_line;
  gboolean ends_in_brackets;
} NqSource;

void nq_source_clear (NqSource *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqSource, nq_source_clear)

/* Sets @error, with the text's name and any @line in front. Returns FALSE. */
gboolean nq_source_fail (const NqSource *self,
                         guint line,
                         NqReadError code,
                         GError **error,
                         const char *format,
                         ...) G_GNUC_PRINTF (5, 6);

/* In nq-context.c: fails, because the text has no board, or a judge says why there is none. */
gboolean nq_source_fail_to_find (const NqSource *self, GError **error);

/* For an empty answer, which does not show its size. */
gboolean nq_source_check_size_is_known (const NqSource *self, GError **error);

/* Fails unless a board may have @size. */
gboolean nq_source_check_size (const NqSource *self, guint line, int size, GError **error);

/* Stage 1, in nq-plain.c: sets the text from bytes in any common encoding. Look-alike
 * punctuation becomes its ASCII, and every line end a line feed. */
gboolean nq_source_decode (NqSource *self, GBytes *bytes, GError **error);

/* Stage 2, in nq-context.c: blanks out the blocks of a judge's page that are not the answer. */
gboolean nq_source_take_context (NqSource *self, GError **error);

/* The rest of stage 2. In nq-layout.c: writes out blank squares and missing gaps, and drops the
 * full stops that end lists. */
void nq_source_tidy (NqSource *self);

/* In nq-wording.c: turns squares that are told in words into pairs. It would also find pairs in
 * many a table of figures, so it is only for a text in which nothing else is a board. */
gboolean nq_source_reword (NqSource *self, gboolean *changed, GError **error);
