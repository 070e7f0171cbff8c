#include "config.h"

#include "teach/nq-snippets.h"

#include "io/nq-encoding.h"

#include <glib/gi18n.h>

/* So much is looked at, of a text's start and of its end. */
#define SAMPLE_BYTES 16384

#define BEFORE(type)                                                                               \
  "for (" type                                                                                     \
  " col = 0; col < n; col++) {\n    if (isSafe(row, col)) {\n        queens[row] = col;\n"
#define AFTER "        solve(row + 1);\n    }\n}"

/* C and C++ flush, or a crash would lose the end of the log. */
const NqSnippets nq_snippets[NQ_N_SNIPPETS] = {
  { "python", "Python", "print(f\"place {row},{col}\")",
    "for col in range(n):\n    if is_safe(row, col):\n        queens[row] = col\n",
    "        solve(row + 1)", "#",
    "from typing import *\n\nSOLUTION\n\n"
    "n = SIZE\n"
    "print(\"n =\", n)\n"
    "print(Solution().solveNQueens(n))\n" },
  { "java", "Java", "System.out.println(\"place \" + row + \",\" + col);", BEFORE ("int"), AFTER,
    "//",
    "import java.util.*;\n\n"
    "public class Main {\n"
    "    public static void main(String[] args) {\n"
    "        int n = SIZE;\n"
    "        System.out.println(\"n = \" + n);\n"
    "        System.out.println(new Solution().solveNQueens(n));\n"
    "    }\n"
    "}\n\nSOLUTION\n" },
  { "cpp", "C++", "std::cout << \"place \" << row << \",\" << col << std::endl;", BEFORE ("int"),
    AFTER, "//",
    "#include <algorithm>\n#include <functional>\n#include <iostream>\n#include <set>\n"
    "#include <string>\n#include <unordered_set>\n#include <vector>\n"
    "using namespace std;\n\nSOLUTION\n\n"
    "int main() {\n"
    "    int n = SIZE;\n"
    "    cout << \"n = \" << n << endl;\n"
    "    auto boards = Solution().solveNQueens(n);\n"
    "    if (boards.empty()) cout << \"[]\\n\";\n"
    "    for (auto& board : boards) {\n"
    "        for (auto& row : board) cout << row << \"\\n\";\n"
    "        cout << \"\\n\";\n"
    "    }\n"
    "}\n" },
  { "c", "C", "printf(\"place %d,%d\\n\", row, col); fflush(stdout);", BEFORE ("int"), AFTER, "//",
    "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\nSOLUTION\n\n"
    "int main(void) {\n"
    "    int n = SIZE, count = 0, *sizes;\n"
    "    printf(\"n = %d\\n\", n);\n"
    "    char*** boards = solveNQueens(n, &count, &sizes);\n"
    "    if (count == 0) puts(\"[]\");\n"
    "    for (int i = 0; i < count; i++) {\n"
    "        for (int r = 0; r < sizes[i]; r++) puts(boards[i][r]);\n"
    "        puts(\"\");\n"
    "    }\n"
    "}\n" },
  { "javascript", "JavaScript", "console.log(`place ${row},${col}`);", BEFORE ("let"), AFTER, "//",
    "SOLUTION\n\n"
    "console.log(\"n = SIZE\");\n"
    "console.log(JSON.stringify(solveNQueens(SIZE)));\n" },
};

char *
nq_snippets_write_main (const NqSnippets *self, int size)
{
  g_autofree char *number = g_strdup_printf ("%d", size);
  g_autofree char *comment = g_strjoin (" ", self->comment, _ ("Your solution goes here."), NULL);
  GString *text = g_string_new (self->main);

  g_string_replace (text, "SIZE", number, 0);
  g_string_replace (text, "SOLUTION", comment, 1);
  return g_string_free (text, FALSE);
}

/* The first that matches wins: C++ has all of C's marks, and Node quotes as Python does, but with a
 * space inside the bracket. */
static const struct
{
  NqSnippetLanguage language;
  const char *pattern;
} marks[] = {
  { NQ_SNIPPETS_JAVA,
    "\\.java:\\d|\\bjava\\.(?:lang|util)\\.|System\\.out\\.|\\bList<List<String>>|\\bnew ArrayList\\b"
    "|static void main\\(|\\bboolean(?:\\[\\])* \\w+ ?[(=;]" },
  { NQ_SNIPPETS_CPP,
    "\\.(?:cpp|cc):\\d|\\bstd::|using namespace std|\\bvector ?<|<iostream>|^public:|terminate called" },
  { NQ_SNIPPETS_C, "\\.c:\\d|# ?include ?<\\w+\\.h>|\\bint ?\\* ?returnSize" },
  { NQ_SNIPPETS_JAVASCRIPT,
    "\\.[cm]?js:\\d|^Node\\.js v|console\\.log\\(|\\bfunction ?\\w*\\([\\w, ]*\\) ?\\{|\\) => \\{|\\[ '[.Q]+'" },
  { NQ_SNIPPETS_PYTHON,
    "Traceback \\(most recent|\\.py\\b|^[ \\t]*def \\w+\\(.*:|\\bin range\\(|\\['[.Q]+'[],]|^IndexError: " },
};

static gboolean
has (const GString *sample, const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_MULTILINE, 0, NULL);

  return g_regex_match_full (regex, sample->str, (gssize) sample->len, 0, 0, NULL, NULL);
}

NqOrigin
nq_origin_find (GBytes *text)
{
  g_autoptr (GBytes) utf8 = nq_encoding_to_utf8 (text);
  g_autoptr (GString) sample = g_string_new (NULL);
  gsize length = 0;
  const char *start = utf8 != NULL ? g_bytes_get_data (utf8, &length) : NULL;
  gssize part = (gssize) MIN (length, SAMPLE_BYTES);
  NqOrigin self = { 0 };

  if (length == 0)
    return self;
  g_string_append_len (sample, start, part);
  g_string_append_c (sample, '\n');
  g_string_append_len (sample, start + length - part, part);

  for (gsize i = 0; i < G_N_ELEMENTS (marks) && self.snippets == NULL; i++)
    if (has (sample, marks[i].pattern))
      self.snippets = &nq_snippets[marks[i].language];
  self.lacks_main = has (sample, "\\bclass Solution\\b|\\bsolveNQueens\\b") &&
                    !has (sample, "\\bmain ?\\(|__main__");
  return self;
}
