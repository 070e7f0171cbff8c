/* Rewrites squares that are told in words as pairs: “x1 = 2”, “r:0 c:1”, “Queen 3 is in column 5”.
 * They are two numbers that come again and again in the same words, whatever those are. */

#include "text/read/nq-lines.h"

#include <glib/gi18n.h>

/* A word, a number, and what stands between it and the next number. */
#define WORDING                                                                                    \
  "(?<![a-z_\\xc0-\\xff])([a-z_\\xc0-\\xff]++[ \\[(:=#]{0,3})([0-9]{1,2})([^0-9\n\\\\]{1,24})(?=([0-9]+))"

typedef struct
{
  guint count;
  int lowest_row, highest_row;
  int lowest_column, highest_column;
} Tally;

/* A pattern for the commonest wording, and of equals the last, so that a serial number is left. */
static char *
find_wording (const NqSource *self, Tally *best)
{
  static NqRegex any_wording = { WORDING, G_REGEX_CASELESS };
  g_autoptr (GHashTable) tallies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  const char *wording = NULL;

  for (int end = 0;;)
    {
      g_autoptr (GMatchInfo) match =
          nq_source_search (self, &any_wording, self->text->str, (int) self->text->len, &end);
      gpointer key, value;
      char *pattern;
      Tally *tally;

      if (match == NULL)
        break;
      pattern =
          g_match_info_expand_references (match, "\\\\Q\\1\\\\E([0-9]{1,2})\\\\Q\\3\\\\E", NULL);
      if (g_hash_table_lookup_extended (tallies, pattern, &key, &value))
        g_free (pattern);
      else
        g_hash_table_insert (tallies, key = pattern,
                             value =
                                 g_memdup2 (&(Tally){ 0, G_MAXINT, 0, G_MAXINT }, sizeof (Tally)));
      tally = value;
      *tally = (Tally){ tally->count + 1, MIN (tally->lowest_row, nq_match_get_number (match, 2)),
                        MAX (tally->highest_row, nq_match_get_number (match, 2)),
                        MIN (tally->lowest_column, nq_match_get_number (match, 4)),
                        MAX (tally->highest_column, nq_match_get_number (match, 4)) };
      if (tally->count >= best->count)
        {
          *best = *tally;
          wording = key;
        }
      g_match_info_fetch_pos (match, 2, NULL, &end);
    }
  return g_strdup (wording);
}

typedef struct
{
  int shift; /* of the first number, so that both count from the same */
  gboolean is_column_first;
  int slip; /* the offset of a square with no number, or −1 */
} Rewrite;

static gboolean
write_pair (const GMatchInfo *match, GString *text, gpointer data)
{
  Rewrite *rewrite = data;
  int numbers[] = { nq_match_get_number (match, 1) + rewrite->shift,
                    nq_match_get_number (match, 2) };

  if (g_match_info_get_match_count (match) < 3)
    return g_match_info_fetch_pos (match, 0, &rewrite->slip, NULL);
  g_string_append_printf (text, " (%d,%d) ", numbers[rewrite->is_column_first],
                          numbers[!rewrite->is_column_first]);
  return FALSE;
}

gboolean
nq_source_reword (NqSource *self, gboolean *changed, GError **error)
{
  Tally tally = { 0 };
  g_autofree char *wording = find_wording (self, &tally);
  int n_rows = tally.highest_row - tally.lowest_row + 1;
  Rewrite rewrite = {
    (tally.lowest_column > 0 && tally.highest_column >= n_rows) - tally.lowest_row, .slip = -1
  };
  g_autofree char *pattern = NULL;
  g_autofree char *text = NULL;
  g_autoptr (GRegex) regex = NULL;
  guint line = self->n_lines_above + 1;

  if (g_cancellable_set_error_if_cancelled (self->job->cancellable, error))
    return FALSE;
  *changed = tally.count >= NQ_CONVINCING && n_rows >= NQ_CONVINCING && tally.lowest_row <= 1 &&
             tally.highest_column <= 2 * n_rows;
  if (!*changed)
    return TRUE;
  rewrite.is_column_first = g_ascii_strncasecmp (wording, "\\Qc", 3) == 0;
  pattern = g_strconcat (wording, "([0-9]++(?![A-Za-z]|\\.[0-9]))?", NULL);
  regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  text = g_regex_replace_eval (regex, self->text->str, -1, 0, 0, write_pair, &rewrite, NULL);

  for (int i = 0; i < rewrite.slip; i++)
    line += self->text->str[i] == '\n';
  g_string_assign (self->text, text);
  return rewrite.slip < 0 ||
         nq_source_fail (self, line, NQ_READ_ERROR_FAILED, error,
                         _ ("A square on this line has no whole number where the others have one"));
}
