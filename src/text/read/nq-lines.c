#include "text/read/nq-lines.h"

/* For less text, compiling a pattern to machine code takes longer than it saves. */
#define LONG_TEXT 65536

/* A search takes this much at a time, and looks this much further. */
#define STRETCH 1024
#define LONGEST_MATCH 128

#define MAX_NUMBER 999999999

static gboolean
is_in_word (const char *start, const char *next)
{
  guint8 character = *next;

  if (character == '*' || character == 'x' || character == 'X' ||
      (character >= NQ_FIRST_SIGN && character < NQ_FIRST_LETTER))
    {
      next -= next > start && next[-1] == ' ';
      return next > start && next[-1] >= '0' && next[-1] <= '9';
    }
  return character >= NQ_FIRST_LETTER ||
         (g_ascii_isalpha (character) && (character | ' ') != 'q' && (character | ' ') != 'o');
}

gboolean
nq_source_next_line (const NqSource *self, NqTextLine *line)
{
  char *text_end = self->text->str + self->text->len;
  char *next = line->number > 0 ? line->end : self->text->str;

  line->start = next;
  line->number = MAX (line->number, self->n_lines_above + 1);
  for (; next < text_end; next++)
    if (*next == '\n')
      {
        line->number++;
        line->start = next + 1;
      }
    else if (((guint8) *next >= 'A' || *next == '*') && is_in_word (line->start, next))
      {
        line->first_word = next;
        line->end = strchrnul (next, '\n');
        return !g_cancellable_is_cancelled (self->job->cancellable);
      }
  return FALSE;
}

const GRegex *
nq_source_compile (const NqSource *self, NqRegex *pattern)
{
  gboolean is_long = self->text->len > LONG_TEXT;

  if (g_once_init_enter (&pattern->compiled[is_long]))
    {
      g_autoptr (GError) error = NULL;
      GRegex *regex = g_regex_new (pattern->source,
                                   pattern->flags | G_REGEX_RAW | G_REGEX_MULTILINE |
                                       (is_long ? G_REGEX_OPTIMIZE : 0),
                                   0, &error);

      g_assert_no_error (error);
      g_once_init_leave (&pattern->compiled[is_long], (gsize) regex);
    }
  return GSIZE_TO_POINTER (pattern->compiled[is_long]);
}

GMatchInfo *
nq_source_search (const NqSource *self, NqRegex *pattern, const char *text, int length, int *from)
{
  for (; *from < length && !g_cancellable_is_cancelled (self->job->cancellable); *from += STRETCH)
    {
      g_autoptr (GMatchInfo) match = NULL;
      int start, end;

      if (g_regex_match_full (nq_source_compile (self, pattern), text,
                              MIN (length, *from + STRETCH + LONGEST_MATCH), *from, 0, &match,
                              NULL) &&
          g_match_info_fetch_pos (match, 0, &start, &end) && start < *from + STRETCH)
        {
          *from = end;
          return g_steal_pointer (&match);
        }
    }
  return NULL;
}

GMatchInfo *
nq_text_line_match (const NqTextLine *line, const GRegex *regex)
{
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match_full (regex, line->start, line->end - line->start, 0, 0, &match, NULL)
             ? g_steal_pointer (&match)
             : NULL;
}

gboolean
nq_text_line_has (const NqTextLine *line, const GRegex *regex)
{
  return g_regex_match_full (regex, line->start, line->end - line->start, 0, 0, NULL, NULL);
}

int
nq_match_get_number (const GMatchInfo *match, int group)
{
  const char *text = g_match_info_get_string (match);
  gint64 number = 0;
  int start = -1;
  int end = -1;

  if (!g_match_info_fetch_pos (match, group, &start, &end) || start < 0)
    return -1;
  for (int i = start; i < end; i++)
    if (g_ascii_isdigit (text[i]))
      number = MIN (10 * number + text[i] - '0', MAX_NUMBER);
  return (int) number;
}

void
nq_blank_out (char *start, const char *end)
{
  for (; start < end; start++)
    if (*start != '\n')
      *start = ' ';
}
