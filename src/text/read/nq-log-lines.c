#include "text/read/nq-log-lines.h"

/* No more of a line's start or end is looked at. */
#define MAX_LINE 200

#define GAP "(?:[ \\t]|\\xc2\\xa0)"
#define NUMBER "(-?\\d+)"

typedef enum
{
  PLACE,
  TRACE,
  VARIABLE,
  SIZE,
  CUT,
  LIMIT,
  N_PATTERNS
} Pattern;

static const char *const patterns[N_PATTERNS] = {
  [PLACE] =
      "(?<![A-Za-z])place" GAP "+" NUMBER GAP "*," GAP "*" NUMBER "(?:" GAP "|\\e\\[[\\d;]*m)*$",
  [TRACE] =
      "(?<![A-Za-z])remove +\\d+ *, *\\d+\\s*$|^\\d+\\s+(?:test \\d+,\\d+ [a-z]|(?:solution|prune|wipeout) \\d+\\s*$)",
  [VARIABLE] =
      "^[^\\[({=]*?\\b([A-Za-z_]\\w*) *=(?!=) *\\S|^\\s*(?!(?i:solution|answer|result|found|output|expected|total|count))([A-Za-z_]\\w*): *[[({\\d]",
  [SIZE] = "(?i)^[^=]*\\b(?:n|size) *[=:] *\\d+[^=]*$",
  [CUT] =
      "(?i)(?:\\d+ more (?:chars|characters|lines)|view (?:more|all)|(?:output )?truncated|查看(?:更多|全部))[]). ]*$|(?:\\.\\.\\.|…)(?<![.Q]\\.\\.\\.)$",
  [LIMIT] = "(?i)^\\s*(?:(?:output|time) limit exceeded|超出(?:输出|时间)限制)",
};

typedef struct
{
  NqLogLines *lines;
  GRegex *regexes[N_PATTERNS];
  GHashTable *variables; /* the names that were printed between placements */
  guint number;          /* of the line in hand */
  guint last_placed;     /* the line of the last placement */
  gboolean is_in_run;
} Scan;

typedef struct
{
  const char *start;
  int length;
} Line;

static GMatchInfo *
match (const Scan *self, Pattern pattern, Line line)
{
  g_autoptr (GMatchInfo) found = NULL;
  int skipped = pattern == PLACE || pattern == CUT ? MAX (line.length - MAX_LINE, 0) : 0;

  return line.length > 0 && g_regex_match_full (self->regexes[pattern], line.start + skipped,
                                                MIN (line.length, MAX_LINE), 0, 0, &found, NULL)
             ? g_steal_pointer (&found)
             : NULL;
}

static gboolean
matches (const Scan *self, Pattern pattern, Line line)
{
  g_autoptr (GMatchInfo) found = match (self, pattern, line);

  return found != NULL;
}

static gint16
get_number (const GMatchInfo *found, int group)
{
  g_autofree char *digits = g_match_info_fetch (found, group);
  gint64 number = g_ascii_strtoll (digits, NULL, 10);

  return (gint16) CLAMP (number, -G_MAXINT16, G_MAXINT16);
}

/* Moves @line on to the next one, which may end in any way. */
static gboolean
next_line (Line *line, const char *text, const char *end)
{
  const char *start = line->start == NULL ? text : line->start + line->length;
  const char *stop;

  if (line->start != NULL && start < end)
    start += *start == '\r' && start + 1 < end && start[1] == '\n' ? 2 : 1;
  for (stop = start; stop < end && *stop != '\n' && *stop != '\r';)
    stop++;
  *line = (Line){ start, (int) (stop - start) };
  return start < end;
}

static gboolean
take_placement (Scan *self, Line line)
{
  g_autoptr (GMatchInfo) found = match (self, PLACE, line);
  GArray *placements = self->lines->placements;
  const char *prompt_end;

  if (found == NULL)
    return FALSE;
  if (!self->is_in_run)
    g_array_append_vals (self->lines->runs, &(NqLogRun){ self->number, placements->len }, 1);
  self->is_in_run = TRUE;
  self->last_placed = self->number;
  g_array_append_vals (placements, &(NqPlacement){ get_number (found, 1), get_number (found, 2) },
                       1);

  /* The first may follow a prompt, which can hold the size. */
  prompt_end = placements->len == 1 ? g_strrstr_len (line.start, line.length, "place") : NULL;
  if (prompt_end != NULL && memchr (line.start, ':', prompt_end - line.start) != NULL)
    g_string_append_len (self->lines->rest, line.start, prompt_end - line.start);
  return TRUE;
}

static void
cut (Scan *self, gboolean loses_line)
{
  NqLogLines *lines = self->lines;

  g_array_index (lines->runs, NqLogRun, lines->runs->len - 1).is_cut = TRUE;
  if (loses_line && lines->placements->len > 1)
    g_array_set_size (lines->placements, lines->placements->len - 1);
}

static gboolean
is_part_of_placement (Line line)
{
  while (line.length > 0 && g_ascii_isspace (*line.start))
    line = (Line){ line.start + 1, line.length - 1 };
  for (int i = 0; i < MIN (line.length, 5) && g_ascii_isalpha (line.start[i]); i++)
    if (line.start[i] != "place"[i])
      return FALSE;
  return line.length > 0 && *line.start == 'p';
}

/* The judge's mark is on the last, partial line of the log, or on the line under it. */
static gboolean
take_cut (Scan *self, Line line, Line after)
{
  gboolean is_partial = is_part_of_placement (line);

  if (self->last_placed == 0 || !self->is_in_run ||
      !(matches (self, CUT, line) || (is_partial && matches (self, CUT, after))))
    return FALSE;
  if (!g_array_index (self->lines->runs, NqLogRun, self->lines->runs->len - 1).is_cut)
    cut (self, !is_partial);
  return TRUE;
}

/* After the last placement it is one only if it was printed before, since an answer may have a
 * name. */
static gboolean
is_variable (Scan *self, Line line, gboolean is_between)
{
  g_autoptr (GMatchInfo) found =
      self->last_placed > 0 && !matches (self, SIZE, line) ? match (self, VARIABLE, line) : NULL;
  g_autofree char *name =
      found != NULL ? g_match_info_fetch (found, g_match_info_get_match_count (found) - 1) : NULL;

  if (name == NULL || !is_between)
    return name != NULL && g_hash_table_contains (self->variables, name);
  g_hash_table_add (self->variables, g_steal_pointer (&name));
  return TRUE;
}

static const char *
find_last_placement (const Scan *self, const char *text, const char *end)
{
  for (const char *start = end; start > text; end = --start)
    {
      while (start > text && start[-1] != '\n' && start[-1] != '\r')
        start--;
      if (memmem (start, end - start, "place", strlen ("place")) != NULL &&
          matches (self, PLACE, (Line){ start, (int) (end - start) }))
        return start;
      if (start == text)
        break;
    }
  return NULL;
}

static void
take_lines (Scan *self,
            const char *text,
            const char *end,
            const char *last,
            GCancellable *cancellable)
{
  gboolean is_past_limit = FALSE;

  for (Line line = { 0 }; next_line (&line, text, end) &&
                          self->lines->placements->len <= NQ_MAX_PLACEMENTS &&
                          !g_cancellable_is_cancelled (cancellable);)
    {
      Line after = line;

      self->number++;
      if (line.length > 0 && !take_placement (self, line) && !matches (self, TRACE, line))
        {
          next_line (&after, text, end);
          is_past_limit |= matches (self, LIMIT, line);
          if (!take_cut (self, line, after) && !is_variable (self, line, line.start < last))
            {
              g_string_append_len (self->lines->rest, line.start, line.length);
              self->is_in_run = FALSE;
            }
        }
      g_string_append_c (self->lines->rest, '\n');
    }
  if (is_past_limit && self->lines->runs->len > 0 &&
      !g_array_index (self->lines->runs, NqLogRun, self->lines->runs->len - 1).is_cut)
    cut (self, TRUE);
}

gboolean
nq_log_lines_take (NqLogLines *self, const char *text, gsize length, GCancellable *cancellable)
{
  Scan scan = { self };
  const char *last;

  if (length == 0 || memmem (text, length, "place", strlen ("place")) == NULL)
    return FALSE;
  for (Pattern i = 0; i < N_PATTERNS; i++)
    scan.regexes[i] = g_regex_new (patterns[i], G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
  last = find_last_placement (&scan, text, text + length);
  if (last != NULL)
    {
      *self = (NqLogLines){ g_array_new (FALSE, FALSE, sizeof (NqPlacement)),
                            g_array_new (FALSE, FALSE, sizeof (NqLogRun)), g_string_new (NULL) };
      scan.variables = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      take_lines (&scan, text, text + length, last, cancellable);
      g_hash_table_unref (scan.variables);
    }
  for (Pattern i = 0; i < N_PATTERNS; i++)
    g_regex_unref (scan.regexes[i]);
  return last != NULL;
}

void
nq_log_lines_clear (NqLogLines *self)
{
  g_clear_pointer (&self->placements, g_array_unref);
  g_clear_pointer (&self->runs, g_array_unref);
  if (self->rest != NULL)
    g_string_free (g_steal_pointer (&self->rest), TRUE);
}
