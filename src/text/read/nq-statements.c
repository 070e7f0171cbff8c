#include "text/read/nq-statements.h"

#include "text/read/nq-lines.h"

/* No statement is longer, and so no match takes longer. */
#define LOOK_AHEAD 120
#define LOOK_BEHIND 16

#define GAP "[ _" NQ_FOREIGN "]{0,5}"
#define TIMES " ?[x*\\x81-\\xbf] ?"
#define DIGITS "([1-9][0-9]{0,2}(?:,[0-9]{3})+|[1-9][0-9]{0,8})"

/* A number that starts no list, row or range. */
#define ALONE                                                                                      \
  "(?![0-9]|\\.[^\\s.]|\\.\\.[0-9]|[ \t,]*Q(?![a-z])"                                              \
  "|(?:[ \t,]+| *(?:-|~|to) *)[0-9]++(?!\\.[0-9]| *[a-z" NQ_FOREIGN "]))"
#define SIZE DIGITS ALONE "(?:" TIMES "[0-9]+)?"

#define JUDGE "\\binput\\b(?: *#? *[0-9]+:?(?= *\n\\s*[0-9]+ *\n)|[*: \t]*)\\s*(?:n\\s*=)?\\s*" SIZE

/* A number before its colon is a hint, as in “at least 4:”. With its input piped in, a prompt has
 * no number after it. */
#define PROMPT                                                                                                    \
  "\\b(?:enter|input|choose|select|how many)\\b(?=[^\n:]{0,40}?(?<![a-z])(?:n|size|queens|dimensions?)(?![a-z]))" \
  "(?=[^\n0-9:?>=]{0,100}+[\n0-9:?>=])"                                                                           \
  "(?:[0-9]+ *(?:-|~|to|and|\\.\\.|[" NQ_FOREIGN                                                                  \
  "]) *[0-9]+|[<>]= *[0-9]+|[0-9]++(?=[^\n:]{0,16}[:?])"                                                          \
  "|\\([^\n)]{0,60}\\)|\\[[^\n\\]]{0,60}\\](?= *[:?>])|[^\n0-9:?>=(\\[])*+(?|[:?>=]+(?:\\s*" SIZE                 \
  ")?|\\s*" SIZE ")"

#define SIZE_LINE                                                                                  \
  "(?:[\"']n[\"'] *:|(?<![a-z0-9_])n *[=:]|(?:[\"']?\\b(?:(?:chess ?)?board" GAP                   \
  "size|(?:grid|problem)" GAP                                                                      \
  "size|size of (?:the )?(?:chess ?)?board|(?:number of|num|n)[ _]queens(?= *[=:\"'])|queens" GAP  \
  "number)|(?:^[-=#* ]*|\\b(?:for|of|with) )size)[\"']?(?: *\\(n\\))? *(?:[=:]|[" NQ_FOREIGN       \
  "]{1,3}[=:]?|is)?)"                                                                              \
  " *" SIZE

/* Not a file or a folder, such as 8queens.py. A call counts if its result follows. */
#define MENTION                                                                                      \
  "(?|(?<![#.,/\\\\0-9a-z])(?<!solution )(?<!placed )(?<!lab )(?<!homework )(?<!assignment )" DIGITS \
  "[ -]?queens\\b(?! (?:placed|left|attack|in conflict)|[/\\\\]|\\.[a-z])"                           \
  "|(?:solve|queens)\\(" DIGITS "\\) *(?::|=>?|->)(?= *(?:\\[|$|no))"                                \
  "|(?:^ *|\\bno solutions? (?:exists? |found )?)for ([1-9][0-9]?)(?= *:|[.! ]*$)"                   \
  "|(?<![0-9a-z])([1-9][0-9]?)" TIMES "\\g{-1}(?![0-9a-z])|^queens *[=:] *([1-9][0-9]?)" ALONE ")"

/* The well-known fact, as in “no solution for n = 2 or n = 3”, heads nothing. */
#define TWO_AND_THREE "\\bn *= *2 *(?:or|and|[," NQ_FOREIGN "]{1,2}) *(?:n *= *)?3(?![0-9])"

/* The groups, in order. */
static const NqStatementKind kinds[] = { NQ_STATEMENT_JUDGE, NQ_STATEMENT_PROMPT, NQ_STATEMENT_SIZE,
                                         NQ_STATEMENT_MENTION };

#define ANSWERS "(?:solution|answer|result|way|arrangement|placement|configuration)"

/* It has the count in its group, or no group for none. */
#define COUNT                                                                                                                           \
  "(?|(?<![.0-9])([0-9][0-9,]{0,24}+)" GAP "(?:[a-z]+ )?" ANSWERS "s?\\b(?! *[0-9])"                                                    \
  "|\\b(?:" ANSWERS "s\\b[^\n0-9\\[(]{0,24}?|(?:total|count)(?! time)\\b[^\n0-9\\[(]{0,32}?"                                            \
  "|(?:number of " ANSWERS "s|total|count|" ANSWERS "s" GAP "number)[a-z " NQ_FOREIGN                                                   \
  "]*: *\n\\s*)"                                                                                                                        \
  "([0-9][0-9,]*+)[ .]*$|^ *(?::|=|->) *([0-9]+) *$|\\b" ANSWERS "s *= *([0-9]+)[ ,;]+[a-z]"                                            \
  "|\\b(?:no|zero|n[o']t (?:find|found|have) any|n[o']t find an?|to find an?) (?:[a-z]+ )?" ANSWERS                                     \
  "|\\b" ANSWERS "s? (?:do(?:es)? ?n[o']t exist|(?:was |is )?not (?:found|possible))"                                                   \
  "|\\b(?:(?:im|not )possible(?=\\W*$| to (?:place|solve)| for)|unsolvable|unsatisfiable|infeasible|can(?:no|')t be (?:solved|placed))" \
  "|^[^\\w\n]*+(?:none|null|nil|undefined|false|no)[^\\w\n]*$)"
#define BARE_COUNT "(?|^ *([0-9]+) *$|\\[\\s*\\]|\\{\\s*\\}|^ *-1 *$)"

/* “n  solutions  time” over rows of figures. The group matches if the counts come second. */
#define TABLE_HEAD                                                                                 \
  "^[ \t|]*(?:n|size|queens)[ \t|,]+(?:[" NQ_FOREIGN                                               \
  "#]?(solutions|count|total)|time|nodes)[^0-9]*$"
#define TABLE_ROW                                                                                  \
  "\\G\n(?:[-=+|: \t]*\n)?[ \t|]*([0-9]+)[ \t|,]+([0-9.]+)(?:[ \t|,]+(?:[0-9.]+[a-z]{0,2}|m?s))*[ \t|]*$"

static int
count_words (const char *start, const char *end, int (*is_in_word) (int))
{
  int count = 0;

  for (const char *next = start; next < end; next++)
    count += is_in_word ((guint8) *next) && (next == start || !is_in_word ((guint8) next[-1]));
  return count;
}

static int
is_in_number (int character)
{
  return g_ascii_isdigit (character) || character == '.';
}

static int
is_in_cell (int character)
{
  return strchr (" \t|,", character) == NULL;
}

static NqRegex count_pattern = { COUNT, G_REGEX_CASELESS };

/* The first count above 0 that @pattern finds, or else 0 if it finds that. */
static int
find_count (const NqSource *self, NqRegex *pattern, const char *start, const char *end)
{
  int count = NQ_NO_COUNT;

  for (int from = 0; count < 1;)
    {
      g_autoptr (GMatchInfo) match =
          nq_source_search (self, pattern, start, (int) (end - start), &from);

      if (match == NULL)
        break;
      count = MAX (nq_match_get_number (match, 1), 0);
    }
  return count;
}

int
nq_source_find_count (const NqSource *self, gboolean has_no_board)
{
  static NqRegex bare = { BARE_COUNT };
  const char *end = self->text->str + self->text->len;
  int count = find_count (self, &count_pattern, self->text->str, end);

  return count == NQ_NO_COUNT && has_no_board ? find_count (self, &bare, self->text->str, end)
                                              : count;
}

typedef struct
{
  NqSource *source;
  GArray *statements;
} Scan;

/* The rows of a table go on while their sizes rise, and they have no more cells than its head. */
static void
take_table (Scan *scan, const NqTextLine *head)
{
  static NqRegex table_head = { TABLE_HEAD, G_REGEX_CASELESS | G_REGEX_ANCHORED };
  static NqRegex table_row = { TABLE_ROW };
  g_autoptr (GMatchInfo) heading =
      nq_text_line_match (head, nq_source_compile (scan->source, &table_head));
  int n_cells = heading != NULL ? count_words (head->start, head->end, is_in_cell) : 0;
  char *next = head->end;

  for (int size = 0; heading != NULL;)
    {
      g_autoptr (GMatchInfo) row = NULL;
      int length;

      if (!g_regex_match_full (nq_source_compile (scan->source, &table_row), next,
                               (gssize) strnlen (next, 2 * LOOK_AHEAD), 0, 0, &row, NULL))
        return;
      g_match_info_fetch_pos (row, 0, NULL, &length);
      if (nq_match_get_number (row, 1) <= size ||
          count_words (next, next + length, is_in_number) > n_cells)
        return;
      size = nq_match_get_number (row, 1);
      g_array_append_val (scan->statements, ((NqStatement){ NQ_STATEMENT_TABLE_ROW, size,
                                                            nq_match_get_number (heading, 1) < 0
                                                                ? NQ_NO_COUNT
                                                                : nq_match_get_number (row, 2),
                                                            head->number }));
      nq_blank_out (next, next + length);
      next += length;
    }
}

/* It leaves out each s, so that “1 solution” and “2 solutions” are alike. */
static guint
hash_words (const NqTextLine *line)
{
  guint hash = 0;

  for (const char *next = line->first_word;
       next < line->end && next < line->first_word + LOOK_AHEAD && *next != '['; next++)
    if (g_ascii_isalpha (*next) && *next != 's' && *next != 'Q')
      hash = hash * 31 + *next;
  return hash;
}

static void
take_line (Scan *scan, const NqTextLine *line)
{
  /* The last choice ends the search with the line, where only a match may run on. */
  static NqRegex pattern = { TWO_AND_THREE "|" JUDGE "|" PROMPT "|" SIZE_LINE "|" MENTION "|\n",
                             G_REGEX_CASELESS };
  const char *text = scan->source->text->str;
  int length = (int) (line->end - line->start);
  int reach = length + (int) strnlen (line->end, LOOK_AHEAD);
  guint wording = hash_words (line);
  guint first = scan->statements->len;
  int n_own_numbers = 0;

  for (int end = MAX ((int) (line->first_word - line->start) - LOOK_BEHIND, 0), start;;)
    {
      g_autoptr (GMatchInfo) match =
          nq_source_search (scan->source, &pattern, line->start, reach, &end);
      NqStatement statement = {
        NQ_STATEMENT_PROMPT, 0,      NQ_NO_COUNT, line->number, line->start - text,
        line->end - text,    wording
      };

      if (match == NULL || !g_match_info_fetch_pos (match, 0, &start, NULL) || start >= length)
        break;
      for (int group = 1; group <= (int) G_N_ELEMENTS (kinds); group++)
        if (nq_match_get_number (match, group) > 0)
          {
            statement.kind = kinds[group - 1];
            statement.size = nq_match_get_number (match, group);
          }
      if (statement.kind != NQ_STATEMENT_MENTION)
        nq_blank_out (line->start + start, line->start + end);
      n_own_numbers += count_words (line->start + start, line->start + end, is_in_number);
      if (statement.size > 0 && scan->statements->len > first)
        statement.start =
            g_array_index (scan->statements, NqStatement, scan->statements->len - 1).end =
                line->start + start - text;
      if (statement.size > 0)
        g_array_append_val (scan->statements, statement);
    }
  if (scan->statements->len == first + 1 && length < LOOK_AHEAD)
    {
      NqStatement *only = &g_array_index (scan->statements, NqStatement, first);

      only->count = find_count (scan->source, &count_pattern, line->start, line->end);
      only->n_figures = count_words (line->start, line->end, is_in_number) - n_own_numbers;
    }
}

/* A puzzle's first line may be its size alone. In an answer that could as well be a count. */
static void
take_leading_number (Scan *scan)
{
  const char *text = scan->source->text->str;
  char *end;
  guint64 size = g_ascii_isdigit (*text) ? g_ascii_strtoull (text, &end, 10) : 0;

  if (size >= NQ_CONVINCING && size <= NQ_MAX_SIZE && end[strspn (end, " ")] == '\n')
    g_array_append_val (scan->statements, ((NqStatement){ NQ_STATEMENT_MENTION, (int) size,
                                                          NQ_NO_COUNT, 1, 0, end - text }));
}

/* Whether its line has a figure or says that there is none, and has no board. */
static gboolean
may_be_table_row (const char *text, const NqStatement *statement)
{
  if (statement->end - statement->start > LOOK_AHEAD)
    return FALSE;
  for (gsize i = statement->start; i < statement->end; i++)
    if (strchr ("[{/", text[i]) != NULL || (text[i] == 'Q' && text[i + 1] != 'u') ||
        (int) strspn (text + i, "0123456789") == MAX (statement->size, NQ_CONVINCING))
      return FALSE;
  return statement->kind <= NQ_STATEMENT_SIZE &&
         (statement->n_figures > 0 || statement->count == 0) &&
         statement->n_figures < NQ_CONVINCING;
}

/* Whether the line next to @edge, on the side that @step gives, has something but no word. */
static gboolean
touches_board (const GString *text, gssize edge, int step)
{
  gboolean has_sign = FALSE;

  for (gssize i = edge + step; i >= 0 && i < (gssize) text->len && text->str[i] != '\n'; i += step)
    {
      if (g_ascii_isalpha (text->str[i]) && text->str[i] != 'Q')
        return FALSE;
      has_sign |= strchr (" -=", text->str[i]) == NULL;
    }
  return has_sign;
}

/* Statements with figures are a table if all those in their words are on lines next to each other.
 * With no counts, and boards right beside them, they may as well be headings with times. */
static void
mark_tables (GString *text, GArray *array)
{
  NqStatement *all = (NqStatement *) array->data;
  g_autoptr (GHashTable) uses = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < array->len; i++)
    {
      gpointer key = GUINT_TO_POINTER (all[i].wording);

      g_hash_table_insert (
          uses, key, GUINT_TO_POINTER (GPOINTER_TO_UINT (g_hash_table_lookup (uses, key)) + 1));
    }
  for (guint first = 0, end; first < array->len; first = MAX (end, first + 1))
    {
      guint n_alike = 0;
      guint wording = 0;
      gboolean has_count = FALSE;

      for (end = first; end < array->len && may_be_table_row (text->str, &all[end]) &&
                        (end == first || (all[end].line == all[end - 1].line + 1 &&
                                          all[end].size != all[end - 1].size));
           end++)
        wording = all[end].wording;
      for (guint i = first; i < end; i++)
        {
          n_alike += all[i].wording == wording;
          has_count |= all[i].count != NQ_NO_COUNT;
        }
      if (n_alike > 1 &&
          n_alike == GPOINTER_TO_UINT (g_hash_table_lookup (uses, GUINT_TO_POINTER (wording))) &&
          (has_count || !(touches_board (text, (gssize) all[first].start - 1, -1) ||
                          touches_board (text, (gssize) all[end - 1].end, 1))))
        for (guint i = first; i < end; i++)
          {
            all[i].kind = NQ_STATEMENT_TABLE_ROW;
            nq_blank_out (text->str + all[i].start, text->str + all[i].end);
          }
    }
}

/* An Input with no Output is a program's own prompt. */
static void
defer_to_judge (const GString *text, GArray *array)
{
  NqStatement *all = (NqStatement *) array->data;
  guint n_judged = 0;

  for (guint i = 0; i < array->len; i++)
    if (all[i].kind == NQ_STATEMENT_JUDGE && n_judged == 0 &&
        strcasestr (text->str + all[i].start, "output") == NULL)
      break;
    else if (all[i].kind == NQ_STATEMENT_JUDGE)
      all[n_judged++] = all[i];

  if (n_judged > 0)
    g_array_set_size (array, n_judged);
  for (guint i = 0; i < array->len && n_judged == 0; i++)
    all[i].kind = MIN (all[i].kind, NQ_STATEMENT_PROMPT);
}

GArray *
nq_source_take_statements (NqSource *self)
{
  Scan scan = { self, g_array_new (FALSE, FALSE, sizeof (NqStatement)) };

  if (self->options.purpose == NQ_PURPOSE_PUZZLE)
    take_leading_number (&scan);
  for (NqTextLine line = { 0 }; nq_source_next_line (self, &line);)
    {
      take_table (&scan, &line);
      take_line (&scan, &line);
    }
  defer_to_judge (self->text, scan.statements);
  mark_tables (self->text, scan.statements);
  return scan.statements;
}
