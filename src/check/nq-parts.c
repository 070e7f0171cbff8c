#include "check/nq-parts.h"

#include "io/nq-encoding.h"
#include "text/read/nq-source.h"

#include <glib/gi18n.h>

/* No heading is longer, and no program prints more sizes. */
#define MAX_LENGTH 80
#define MAX_HEADINGS 64

/* “n = 8”, “Size: 8”, “8 queens” or “8×8”. The patterns match bytes, so that a line can be cut. */
#define SIZE "([1-9][0-9]?)"
#define HEADING                                                                                    \
  "(?|\\b(?:n *(?:=|:|＝|：)|size\\D{0,6}) *" SIZE "(?![ \t,]*[0-9]+[ \t,]+[0-9]|[0-9]|\\.\\S)"    \
  "|\\b" SIZE "[ -]?(?:queens|皇后)|\\b" SIZE " ?(?:x|\\*|×) ?\\1\\b)"

/* As Java, Go and a sanitizer put it. */
#define NEGATIVE_INDEX                                                                             \
  "IndexOutOfBoundsException: (Index:? )?-[1-9]|[Ii]ndex (-[1-9][0-9]* out of|out of range \\[-)"

typedef struct
{
  int size;
  gsize start, end;    /* from the first line that states it to the last, before another size */
  gboolean has_figure; /* the line has another number, such as a count of solutions */
} Heading;

/* Headings are in one series if they have the same words up to the size. */
static void
add_heading (GHashTable *all, const GMatchInfo *match, gsize start, gsize end)
{
  const char *line = g_match_info_get_string (match);
  g_autofree char *size = g_match_info_fetch (match, 1);
  Heading heading = { (int) g_ascii_strtoll (size, NULL, 10), start, end };
  GArray *series;
  guint words = 0;
  int length;

  g_match_info_fetch_pos (match, 0, NULL, &length);
  for (gsize i = 0; i < MIN (end - start, MAX_LENGTH); i++)
    if (i >= (gsize) length)
      heading.has_figure |= line[i] >= '1' && line[i] <= '9';
    else if (g_ascii_isalpha (line[i]))
      words = words * 31 + line[i];

  series = g_hash_table_lookup (all, GUINT_TO_POINTER (words));
  if (series == NULL)
    g_hash_table_insert (all, GUINT_TO_POINTER (words),
                         series = g_array_new (FALSE, FALSE, sizeof heading));
  if (series->len > 0 && g_array_index (series, Heading, series->len - 1).size == heading.size)
    g_array_index (series, Heading, series->len - 1).end = end;
  else if (heading.size <= NQ_MAX_SIZE)
    g_array_append_val (series, heading);
}

/* The series that starts first, of those with several sizes; or NULL. */
static GArray *
find_headings (const char *text, gsize length)
{
  g_autoptr (GRegex) regex = g_regex_new (HEADING, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GHashTable) all =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);
  GArray *first = NULL;
  GHashTableIter iter;

  for (gsize start = 0, end = 0; start < length; start = ++end)
    {
      g_autoptr (GMatchInfo) match = NULL;
      gboolean has_digit = FALSE;
      gboolean has_letter = FALSE;

      for (; end < length && text[end] != '\n' && text[end] != '\r'; end++)
        if (end - start < MAX_LENGTH)
          {
            has_digit |= g_ascii_isdigit (text[end]);
            has_letter |= text[end] == '*' || ((guint8) text[end] >= 'A' && text[end] != 'Q' &&
                                               text[end] != '[' && text[end] != ']');
          }
      if (has_digit && has_letter &&
          g_regex_match_full (regex, text + start, (gssize) MIN (end - start, MAX_LENGTH), 0, 0,
                              &match, NULL))
        add_heading (all, match, start, end);
    }

  g_hash_table_iter_init (&iter, all);
  for (GArray *series; g_hash_table_iter_next (&iter, NULL, (gpointer *) &series);)
    if (series->len > 1 && series->len <= MAX_HEADINGS &&
        (first == NULL ||
         g_array_index (series, Heading, 0).start < g_array_index (first, Heading, 0).start))
      first = series;
  return first != NULL ? g_array_ref (first) : NULL;
}

/* Reads bytes @start to @end, with the line numbers that they have in the whole text. Under a size,
 * words such as “No solution” are an empty answer. */
static NqReading *
read_part (const char *text,
           gsize start,
           gsize end,
           const NqReadOptions *options,
           const NqJob *job,
           GError **error)
{
  GString *part = g_string_new (NULL);
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) cause = NULL;
  NqReading *reading;

  for (gsize i = 0; i < start; i++)
    if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n'))
      g_string_append_c (part, '\n');
  bytes = g_string_free_to_bytes (g_string_append_len (part, text + start, (gssize) (end - start)));
  reading = nq_read (bytes, options, job, &cause);
  if (options->size > 0 && g_error_matches (cause, NQ_READ_ERROR, NQ_READ_ERROR_NO_BOARD))
    return nq_read (nothing, options, job, error);
  if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  return reading;
}

/* Where boards come before the first heading, each size is stated after its boards. A line with a
 * count and no boards is only a count. Leaves @parts empty unless several sizes have an answer. */
static gboolean
read_parts (const char *text,
            gsize length,
            const char *name,
            GPtrArray *parts,
            const NqJob *job,
            GError **error)
{
  g_autoptr (GArray) series = find_headings (text, length);
  g_autoptr (NqReading) before = NULL;
  const Heading *headings;
  guint n_boards = 0;

  if (series == NULL)
    return TRUE;
  headings = (Heading *) series->data;
  before = read_part (text, 0, headings->start, &(NqReadOptions){ name }, job, NULL);

  for (gsize i = 0, start = 0, end; i < series->len; i++, start = end)
    {
      g_autoptr (NqReading) part = NULL;

      end = i + 1 == series->len ? length
            : before != NULL     ? headings[i].end
                                 : headings[i + 1].start;
      part = read_part (text, start, end, &(NqReadOptions){ name, .size = headings[i].size }, job,
                        error);
      if (part == NULL)
        return FALSE;
      n_boards += nq_read_boards_get_length (part->boards);
      if (nq_read_boards_get_length (part->boards) > 0 || !headings[i].has_figure)
        g_ptr_array_add (parts, g_steal_pointer (&part));
    }
  if (parts->len < 2 || n_boards == 0)
    g_ptr_array_set_size (parts, 0);
  return TRUE;
}

static gboolean
check_for_crash (const char *text, gsize length, const NqReadOptions *options, GError **error)
{
  g_autoptr (GRegex) regex = g_regex_new (NEGATIVE_INDEX, G_REGEX_RAW, 0, NULL);

  return !g_regex_match_full (regex, text, (gssize) length, 0, 0, NULL, NULL) ||
         nq_source_fail (&(NqSource){ *options }, 0, NQ_READ_ERROR_NEGATIVE_INDEX, error,
                         _ ("The program crashed on a negative array index"));
}

GPtrArray *
nq_parts_read (GBytes *bytes, const NqReadOptions *options, const NqJob *job, GError **error)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func ((GDestroyNotify) nq_reading_free);
  g_autoptr (GBytes) utf8 =
      options->purpose != NQ_PURPOSE_PUZZLE ? nq_encoding_to_utf8 (bytes) : NULL;
  gsize length = 0;
  const char *text = utf8 != NULL ? g_bytes_get_data (utf8, &length) : NULL;
  NqReading *whole;

  if (length > 0 &&
      (!check_for_crash (text, length, options, error) ||
       (options->size == 0 && !read_parts (text, length, options->name, parts, job, error))))
    return NULL;
  if (parts->len > 0)
    return g_steal_pointer (&parts);

  whole = nq_read (bytes, options, job, error);
  if (whole == NULL)
    return NULL;
  g_ptr_array_add (parts, whole);
  return g_steal_pointer (&parts);
}
