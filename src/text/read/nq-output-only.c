#include "text/read/nq-output-only.h"

#include "text/read/nq-lines.h"

#include <glib/gi18n.h>

/* No more of a line is looked at, or quoted. */
#define MAX_LINE 400
#define MAX_QUOTED 120

#define MAX_WARNING 4000

/* A report may follow a prompt or an answer that has no line end. */
#define START "^(?:\\s*+|(?i:(?>.{0,80}?(?:enter|input)).{0,80}?[:?>] *)|.*\\](?=[A-Z]))"

#define FRAME                                                                                      \
  START "Traceback \\(most recent call last\\):|^\\s*File \".*\", line \\d+"                       \
        "|^\\s+at [\\w.$<>/ ]+ ?\\(.*\\)(?: in .*)?$|^\\s+at \\S+:\\d+:\\d+$|^goroutine \\d+ \\["  \
        "|^(?i:runtime error)\\s*$|^Node\\.js v\\d|^make\\S*: \\*\\*\\* "

#define CRASH                                                                                             \
  START                                                                                                   \
  "(?:Exception in thread \"|panic: |(?:PHP )?[Ff]atal error: |thread '.*' .*(?:panicked at |overflowed)" \
  "|(?:E +|Uncaught |Caused by: |Unhandled [Ee]xception[.:] |Line \\d+: )?"                               \
  "(?:[\\w$]+\\.)*(?:[A-Z]\\w+(?:Error|Exception)|KeyboardInterrupt)(?:: | \\[|:?\\s*$)"                  \
  "|terminate called |\\*\\*\\* .* \\*\\*\\*: terminated|==\\d+== ?ERROR: "                               \
  "|(?:free|malloc)\\(\\): |double free or corruption|\\S+\\.rb:\\d+:in "                                 \
  "|(?:\\S+:\\d+(?::\\d+)?|Line \\d+: Char \\d+): runtime error: "                                        \
  "|(?:Died|Illegal division|Can't|Undefined subroutine).* at \\S+ line \\d+\\.$|not ok \\d"              \
  "|\\S+: [^:]+:\\d+: .*Assertion .* failed|Assertion failed: |FAILED (?:\\(\\w+=\\d|\\S+::)"             \
  "|Process (?:returned|finished with exit code|exited .* value) (?:-\\d{4}|32212|13[4-9]\\b)"            \
  "|(?:\\S*sh: |\\S+: line \\d+: +|\\[\\d+\\] +)?(?:\\d+ +)?(?i:segmentation fault|abort(?:ed| "          \
  "trap)?|bus error|floating point exception|illegal instruction|killed)"                                 \
  "(?:: \\d+)?(?: *\\(core dumped\\).*| {2,}\\S.*| ?\\./.*|\\s*)$)"

#define COMPILER_ERROR                                                                                  \
  "^\\s*(?:(?:\\S.*\\.\\w+[:(]\\d+(?:[:,]\\d+)?\\)?|Line \\d+(?:: Char \\d+)?) ?: ?(?:fatal )?error\\b" \
  "|error\\[E\\d+\\]: |error: (?:could not compile|aborting due to)|\\S+\\.go:\\d+:\\d+: "              \
  "|(?:collect2|clang|gcc|g\\+\\+)\\S*: (?:fatal )?error"                                               \
  "|(?:Syntax|Indentation|Tab)Error: |(?i:compil(?:e|ation) error)\\s*$)"

#define CODE                                                                                                                   \
  "^\\s*+(?:#!/|<\\?php|# ?include ?[<\"]|using (?:namespace \\w+|System[\\w.]*);|use [\\w:]+;"                                \
  "|import [\\w.*]+(?:, ?\\w+)*(?: as \\w+|;)?\\s*$|from [\\w.]+ import |\"cell_type\":"                                       \
  "|(?:package|program) [\\w.]+;?\\s*$|impl \\w+ ?\\{|defmodule |let rec |\\(def(?:un|ine|n) "                                 \
  "|(?:public )?class [A-Z]\\w*(?:\\(.*\\):|:\\s*$| ?\\{)|def \\w+(?:\\(.*\\)| \\w+\\s*$)"                                     \
  "|(?:pub |local |export )?(?:func|fn|fun|function|Sub) (?:\\w+ = )?\\w+ ?\\("                                                \
  "|(?:var|let|const) \\w+ ?=.*(?:function\\b|=>|;\\s*$)|\\w+ ?(?:<- ?function|= ?int\\(input)\\b"                             \
  "|\\w+ :: .* -> |\\w+\\(.*\\) ?:-"                                                                                           \
  "|(?:public |private |static )*(?:void|int|char|bool|boolean|(?:std::)?(?:vector|List)<.*>)[ *]+\\w+ ?\\(.*\\)\\s*(?:\\{|$)" \
  "|for ?\\([^;]*;[^;]*;.*\\)|for \\w+ in \\w+\\(.*\\):|return ?(?:\\[|.*;\\s*$)|assert\\b.*=="                                \
  "|(?:print(?:f|ln)?|console\\.log|System\\.out\\.print\\w*)\\()"

/* What a shell and the build tools print on the way to a run: a command, the path of the program,
 * and a warning with the code that it quotes. */
#define TOOL_LINES                                                                                 \
  "^(?:(?:\\(\\w+\\) )?(?:\\[?[a-z][\\w.-]*@[\\w.-]+[: ].*[$#%](?: .*)?$|(?:PS )?[A-Z]:\\\\.*)"    \
  "| +(?:Compiling \\S+ v\\d|Finished .* target\\(s\\)|Running `).*"                               \
  "|\\S+:\\d+(?::\\d+)?: (?:warning|note): .*(?:\n.*\n[ |~]*\\^.*(?:\n +\\|.*[a-z~].*)*)?"         \
  "|\\S+:\\d+: \\w+Warning: .*(?:\n  [a-z].*)?|warning: .*\n *--> .*(?:\n[ 0-9]*[|=.].*)*)"

/* “Solution.java:27”, Python's “File "a.py", line 4”, or LeetCode's “at line 14, Solution.solve”
 * and “Line 12 in solve (Solution.py)”, outside a language's own library. */
#define PLACE                                                                                             \
  "^(?!.*(?:java\\.base/|/usr/|node:|/lib/python|, java\\.|, __Driver| in (?:_driver|<module>) \\())"     \
  ".*?(?|\\b([A-Za-z_][\\w-]*\\.[a-z]{1,5})[:(](?:line )?(\\d+)|File \"(?:.*[/\\\\])?(.*)\", line (\\d+)" \
  "|at line (?=\\d+, (\\w+))(\\d+)|Line (?=\\d+ (?:in \\S+ +)?\\((\\w+\\.py)\\))(\\d+))"

/* As Java, Go and a sanitizer put it. A C++ vector's index has no sign, so it overflows. */
#define NEGATIVE_INDEX                                                                             \
  "IndexOutOfBoundsException: (Index:? )?-[1-9]|[Ii]ndex (-[1-9][0-9]* out of|out of range \\[-)"  \
  "|addition of unsigned offset to \\w+ overflowed"

typedef enum
{
  FOUND_COMPILER_ERROR,
  FOUND_CRASH,
  FOUND_FRAME,
  FOUND_CODE,
  N_FINDS
} Find;

static char *
quote (const char *start, const char *end)
{
  GString *text = g_string_new (NULL);

  for (; start < end && text->len < MAX_QUOTED; start++)
    if ((guint8) *start < NQ_ELLIPSIS)
      g_string_append_c (text, *start);
    else if (!g_str_has_suffix (text->str, "…"))
      g_string_append (text, "…");
  return g_strstrip (g_string_free (g_string_append (text, start < end ? "…" : ""), FALSE));
}

static NqTextLine
shorten (NqTextLine line)
{
  line.end = line.start + MIN (line.end - line.start, MAX_LINE);
  return line;
}

/* Where in the program it happened. Python lists the innermost call last, and the others first. */
static char *
find_place (const NqSource *self, NqTextLine line, int *number)
{
  static NqRegex place = { PLACE, G_REGEX_ANCHORED };
  char *file = NULL;

  do
    {
      NqTextLine head = shorten (line);
      g_autoptr (GMatchInfo) match = nq_text_line_match (&head, nq_source_compile (self, &place));
      int start, end;

      if (match != NULL &&
          (file == NULL || strncmp (line.first_word, "File \"", strlen ("File \"")) == 0))
        {
          g_match_info_fetch_pos (match, 1, &start, &end);
          g_free (file);
          file = quote (line.start + start, line.start + end);
          *number = nq_match_get_number (match, 2);
        }
    }
  while (nq_source_next_line (self, &line));
  return file;
}

/* With no file's name before it, the number of a report's line would pass for the program's. */
static guint
locate (const NqSource *self, const NqTextLine *line)
{
  return self->options.name != NULL ? line->number : 0;
}

static gboolean
report_crash (const NqSource *self,
              const NqTextLine *crash,
              const NqTextLine *frame,
              GError **error)
{
  static NqRegex negative = { NEGATIVE_INDEX };
  const NqTextLine *telling = crash->number > 0 ? crash : frame;
  const NqTextLine *first = frame->number > 0 && frame->number < telling->number ? frame : telling;
  NqTextLine head = shorten (*telling);
  gboolean is_negative = nq_text_line_has (&head, nq_source_compile (self, &negative));
  g_autofree char *words = quote (telling->start, telling->end);
  int number = 0;
  g_autofree char *file = find_place (self, *first, &number);
  /* Translators: a line of a program, its file, and what the crash report says. */
  g_autofree char *report = file != NULL
                                ? g_strdup_printf (_ ("line %d of %s: “%s”"), number, file, words)
                                : g_strdup_printf (_ ("“%s”"), words);

  if (is_negative)
    return nq_source_fail (self, locate (self, telling), NQ_READ_ERROR_NEGATIVE_INDEX, error,
                           _ ("The program crashed on a negative array index; see %s"), report);
  return nq_source_fail (self, locate (self, telling), NQ_READ_ERROR_CRASH, error,
                         _ ("The program crashed; see %s"), report);
}

/* Whether the lines differ only in their digits, as those of “Solution 7: 1 3 0 2” do. */
static gboolean
is_like (const NqTextLine *line, const NqTextLine *other)
{
  if (other->start == NULL || line->end - line->start != other->end - other->start)
    return FALSE;
  for (const char *next = line->start, *twin = other->start; next < line->end; next++, twin++)
    if (*next != *twin &&
        !((*next == ' ' || g_ascii_isdigit (*next)) && (*twin == ' ' || g_ascii_isdigit (*twin))))
      return FALSE;
  return TRUE;
}

/* Above its rule, Python's unittest prints a dot for each test, which would pass for a row. */
static void
drop_dots (NqSource *self, const NqTextLine *summary)
{
  char *start = summary->start;

  for (const char *signs = "\n-\n."; *signs != '\0'; signs++)
    if (start == self->text->str || *--start != *signs)
      return;
    else
      while (*signs != '\n' && start > self->text->str && start[-1] == *signs)
        start--;
  if (start == self->text->str || start[-1] == '\n')
    nq_blank_out (start, summary->start);
}

static void
drop_tool_lines (NqSource *self, const NqTextLine *line)
{
  static NqRegex tool_lines = { TOOL_LINES, G_REGEX_ANCHORED };
  NqTextLine ahead = { line->start, line->start + strnlen (line->start, MAX_WARNING) };
  g_autoptr (GMatchInfo) match = nq_text_line_match (&ahead, nq_source_compile (self, &tool_lines));
  int length;

  if (match != NULL && g_match_info_fetch_pos (match, 0, NULL, &length))
    nq_blank_out (line->start, line->start + length);
  else if (strncmp (line->start, "Ran ", strlen ("Ran ")) == 0)
    drop_dots (self, line);
}

/* The first line of each kind is kept, but a judge's heading gives way to the compiler's words. */
static gboolean
is_wanted (Find find, const NqTextLine *kept)
{
  return kept->number == 0 ||
         (find == FOUND_COMPILER_ERROR &&
          memchr (kept->start, ':', shorten (*kept).end - kept->start) == NULL);
}

gboolean
nq_source_keep_output (NqSource *self, GError **error)
{
  static NqRegex patterns[N_FINDS] = { { COMPILER_ERROR, G_REGEX_ANCHORED },
                                       { CRASH, G_REGEX_ANCHORED },
                                       { FRAME, G_REGEX_ANCHORED },
                                       { CODE, G_REGEX_ANCHORED } };
  NqTextLine found[N_FINDS] = { 0 };
  g_autofree char *words = NULL;

  for (NqTextLine line = { 0 }, last = { 0 }; nq_source_next_line (self, &line);)
    {
      NqTextLine head = shorten (line);
      gboolean tells = FALSE;

      if (is_like (&head, &last))
        continue;
      last = head;
      for (Find find = 0; find < N_FINDS; find++)
        if (is_wanted (find, &found[find]) &&
            nq_text_line_has (&head, nq_source_compile (self, &patterns[find])))
          {
            found[find] = line;
            tells = TRUE;
          }
      if (!tells)
        drop_tool_lines (self, &line);
    }

  /* A report quotes the program, so code counts last. */
  if (g_cancellable_set_error_if_cancelled (self->job->cancellable, error))
    return FALSE;
  if (found[FOUND_COMPILER_ERROR].number > 0)
    {
      words = quote (found[FOUND_COMPILER_ERROR].start, found[FOUND_COMPILER_ERROR].end);
      return nq_source_fail (
          self, locate (self, &found[FOUND_COMPILER_ERROR]), NQ_READ_ERROR_FAILED, error,
          _ ("This is a compiler’s error, so the program never ran: “%s”"), words);
    }
  if (found[FOUND_CRASH].number > 0 || found[FOUND_FRAME].number > 0)
    return report_crash (self, &found[FOUND_CRASH], &found[FOUND_FRAME], error);
  return found[FOUND_CODE].number == 0 ||
         nq_source_fail (self, found[FOUND_CODE].number, NQ_READ_ERROR_PROGRAM, error,
                         _ ("This is a program’s source code. Run it, and check what it prints."));
}
