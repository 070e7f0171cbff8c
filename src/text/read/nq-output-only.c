#include "text/read/nq-output-only.h"

#include "text/read/nq-lines.h"

#include <glib/gi18n.h>

/* No more of a line is looked at, or quoted. */
#define MAX_LINE 400
#define MAX_QUOTED 120

/* A report may follow a prompt or an answer that has no line end. */
#define START "^(?:\\s*|(?i:.*(?:enter|input).*?[:?>] *)|.*\\](?=[A-Z]))"

#define FRAME                                                                                      \
  START "Traceback \\(most recent call last\\):|^\\s*File \".*\", line \\d+"                       \
        "|^\\s+at [\\w.$<>/ ]+ ?\\(.*\\)(?: in .*)?$|^\\s+at \\S+:\\d+:\\d+$|^goroutine \\d+ \\["  \
        "|^(?i:runtime error)\\s*$"

#define CRASH                                                                                      \
  START                                                                                            \
  "(?:Exception in thread \"|panic: |(?:PHP )?[Ff]atal error: |thread '.*' .*panicked at "         \
  "|(?:E +|Uncaught |Caused by: |Unhandled [Ee]xception[.:] |Line \\d+: )?"                        \
  "(?:[\\w$]+\\.)*(?:[A-Z]\\w+(?:Error|Exception)|KeyboardInterrupt)(?:: | \\[|:?\\s*$)"           \
  "|terminate called |\\*\\*\\* .* \\*\\*\\*: terminated|==\\d+== ?ERROR: "                        \
  "|(?:free|malloc)\\(\\): |double free or corruption|\\S+\\.rb:\\d+:in "                          \
  "|(?:\\S+:\\d+(?::\\d+)?|Line \\d+: Char \\d+): runtime error: "                                 \
  "|\\S+: .*:\\d+: .*Assertion .* failed|Assertion failed: |FAILED (?:\\(\\w+=\\d|\\S+::)"         \
  "|Process (?:returned|finished with exit code|exited .* value) (?:-\\d{4}|32212|13[4-9]\\b)"     \
  "|(?:\\S*sh: |\\S+: line \\d+: +|\\[\\d+\\] +)?(?:\\d+ +)?(?i:segmentation fault|abort(?:ed| "   \
  "trap)?|bus error|floating point exception|illegal instruction|killed)"                          \
  "(?:: \\d+)?(?: *\\(core dumped\\).*| {2,}\\S.*| \\./.*|\\s*)$)"

#define COMPILER_ERROR                                                                                  \
  "^\\s*(?:(?:\\S.*\\.\\w+[:(]\\d+(?:[:,]\\d+)?\\)?|Line \\d+(?:: Char \\d+)?) ?: ?(?:fatal )?error\\b" \
  "|error\\[E\\d+\\]: |error: could not compile|\\S+\\.go:\\d+:\\d+: |collect2: error"                  \
  "|(?:Syntax|Indentation|Tab)Error: |(?i:compil(?:e|ation) error)\\s*$)"

#define CODE                                                                                                          \
  "^\\s*(?:#!/|# ?include ?[<\"]|using (?:namespace \\w+|System[\\w.]*);|import [\\w.*]+(?: as \\w+|;)?\\s*$"         \
  "|from [\\w.]+ import |package [\\w.]+;?\\s*$|def \\w+\\(.*\\)|impl \\w+ ?\\{"                                      \
  "|(?:public )?class [A-Z]\\w*(?:\\(.*\\):|:\\s*$| ?\\{)|(?:pub )?(?:func|fn|fun|function) \\w+ ?\\("                \
  "|(?:var|let|const) \\w+ ?= ?(?:function\\b|\\(.*\\) ?=>)"                                                          \
  "|(?:public |private |static )*(?:void|int|bool|boolean|(?:std::)?(?:vector|List)<.*>) \\w+ ?\\(.*\\)\\s*\\{?\\s*$" \
  "|for ?\\(.*;.*;.*\\)|for \\w+ in \\w+\\(.*\\):|return ?(?:\\[|.*;\\s*$)|assert\\b.*=="                             \
  "|(?:print(?:f|ln)?|console\\.log|System\\.out\\.print\\w*)\\()"

/* “Solution.java:27”, or Python's “File "a.py", line 4”, outside a language's own library. */
#define PLACE                                                                                      \
  "^(?!.*(?:java\\.base/|/usr/|node:|/lib/python))"                                                \
  ".*?(?|\\b([A-Za-z_][\\w-]*\\.[a-z]{1,5})[:(](?:line )?(\\d+)|File \"(?:.*[/\\\\])?(.*)\", line (\\d+))"

/* As Java, Go and a sanitizer put it. */
#define NEGATIVE_INDEX                                                                             \
  "IndexOutOfBoundsException: (Index:? )?-[1-9]|[Ii]ndex (-[1-9][0-9]* out of|out of range \\[-)"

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

static NqLine
shorten (NqLine line)
{
  line.end = line.start + MIN (line.end - line.start, MAX_LINE);
  return line;
}

/* Where in the program it happened. Python lists the innermost call last, and the others first. */
static char *
find_place (const NqSource *self, NqLine line, int *number)
{
  g_autoptr (GRegex) regex = nq_source_compile (self, PLACE, 0);
  char *file = NULL;

  do
    {
      NqLine head = shorten (line);
      g_autoptr (GMatchInfo) match = nq_line_match (&head, regex);
      int start, end;

      if (match != NULL && (file == NULL || g_str_has_prefix (line.first_word, "File \"")))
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

static gboolean
report_crash (const NqSource *self, const NqLine *crash, const NqLine *frame, GError **error)
{
  g_autoptr (GRegex) negative = nq_source_compile (self, NEGATIVE_INDEX, 0);
  const NqLine *telling = crash->number > 0 ? crash : frame;
  const NqLine *first = frame->number > 0 && frame->number < telling->number ? frame : telling;
  NqLine head = shorten (*telling);
  gboolean is_negative = nq_line_has (&head, negative);
  g_autofree char *words = quote (telling->start, telling->end);
  int number = 0;
  g_autofree char *file = find_place (self, *first, &number);
  /* Translators: a line of a program, its file, and what the crash report says. */
  g_autofree char *report = file != NULL
                                ? g_strdup_printf (_ ("line %d of %s: “%s”"), number, file, words)
                                : g_strdup_printf (_ ("“%s”"), words);

  if (is_negative)
    return nq_source_fail (self, telling->number, NQ_READ_ERROR_NEGATIVE_INDEX, error,
                           _ ("The program crashed on a negative array index; see %s"), report);
  return nq_source_fail (self, telling->number, NQ_READ_ERROR_CRASH, error,
                         _ ("The program crashed; see %s"), report);
}

gboolean
nq_source_check_is_output (const NqSource *self, GError **error)
{
  static const char *const patterns[] = { COMPILER_ERROR, CRASH, FRAME, CODE };
  GRegex *regexes[N_FINDS];
  NqLine found[N_FINDS] = { 0 };
  g_autofree char *words = NULL;

  for (Find find = 0; find < N_FINDS; find++)
    regexes[find] = nq_source_compile (self, patterns[find], 0);
  for (NqLine line = { 0 }; nq_source_next_line (self, &line);)
    {
      NqLine head = shorten (line);

      for (Find find = 0; find < N_FINDS; find++)
        if (found[find].number == 0 && nq_line_has (&head, regexes[find]))
          found[find] = line;
    }
  for (Find find = 0; find < N_FINDS; find++)
    g_regex_unref (regexes[find]);

  /* A report quotes the program, so code counts last. */
  if (g_cancellable_set_error_if_cancelled (self->job->cancellable, error))
    return FALSE;
  if (found[FOUND_COMPILER_ERROR].number > 0)
    {
      words = quote (found[FOUND_COMPILER_ERROR].start, found[FOUND_COMPILER_ERROR].end);
      return nq_source_fail (self, found[FOUND_COMPILER_ERROR].number, NQ_READ_ERROR_CRASH, error,
                             _ ("This is a compiler’s error, so the program never ran: “%s”"),
                             words);
    }
  if (found[FOUND_CRASH].number > 0 || found[FOUND_FRAME].number > 0)
    return report_crash (self, &found[FOUND_CRASH], &found[FOUND_FRAME], error);
  return found[FOUND_CODE].number == 0 ||
         nq_source_fail (self, found[FOUND_CODE].number, NQ_READ_ERROR_PROGRAM, error,
                         _ ("This is a program’s source code. Run it, and check what it prints."));
}
