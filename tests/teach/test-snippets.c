/* The snippets are run as a student would run them, and what they print is checked. */
#include "support/scratch.h"
#include "teach/nq-snippets.h"

#define IS_SAFE(type)                                                                              \
  "{ for (" type " r = 0; r < row; r++) if (queens[r] == col || queens[r] + r == col + row"        \
  " || queens[r] - r == col - row) return false; return true; }\n"

/* LOOP stands for the lines that the page shows. */
static const struct
{
  const char *tool;
  const char *file;
  const char *command;
  const char *solution;
} programs[NQ_N_SNIPPETS] = {
  [NQ_SNIPPETS_PYTHON] = { "python3", "main.py", "python3 main.py",
                           "def is_safe(row, col): return all(abs(q - col) not in (0, row - r) for r, q in enumerate(queens[:row]))\n"
                           "queens, boards = [0] * 9, []\n"
                           "def solve(row):\n"
                           "    if row == n: return boards.append(['.' * q + 'Q' + '.' * (n - 1 - q) for q in queens[:n]])\n"
                           "    LOOP\n"
                           "class Solution:\n"
                           "    def solveNQueens(self, n: int) -> List[List[str]]: solve(0); return boards\n" },
  [NQ_SNIPPETS_JAVA] = { "javac", "Main.java", "java Main.java",
                         "class Solution { int n; int[] queens = new int[9]; List<List<String>> boards = new ArrayList<>();\n"
                         "boolean isSafe(int row, int col) " IS_SAFE (
                             "int") "void solve(int row) { if (row == n) { List<String> b = new ArrayList<>(); boards.add(b);\n"
                                    "for (int r = 0; r < n; r++) b.add(\".\".repeat(queens[r]) + \"Q\" + \".\".repeat(n - 1 - queens[r])); return; }\n"
                                    "LOOP }\n"
                                    "public List<List<String>> solveNQueens(int size) { n = size; solve(0); return boards; } }\n" },
  [NQ_SNIPPETS_CPP] = { "g++", "main.cpp", "g++ -o main main.cpp && ./main",
                        "class Solution { int n, queens[9]; vector<vector<string>> boards;\n"
                        "bool isSafe(int row, int col) " IS_SAFE (
                            "int") "void solve(int row) { if (row == n) { boards.emplace_back(n, string(n, '.'));\n"
                                   "for (int r = 0; r < n; r++) boards.back()[r][queens[r]] = 'Q'; return; }\n"
                                   "LOOP }\n"
                                   "public: vector<vector<string>> solveNQueens(int size) { n = size; solve(0); return boards; } };\n" },
  [NQ_SNIPPETS_C] = { "gcc", "main.c", "gcc -o main main.c && ./main",
                      "int n, queens[9], found, heights[99]; char **boards[99];\n"
                      "bool isSafe(int row, int col) " IS_SAFE (
                          "int") "void solve(int row) { if (row == n) { char **b = boards[found] = calloc(n, sizeof *b); heights[found++] = n;\n"
                                 "for (int r = 0; r < n; r++) { b[r] = memset(calloc(n + 1, 1), '.', n); b[r][queens[r]] = 'Q'; } return; }\n"
                                 "LOOP }\n"
                                 "char*** solveNQueens(int size, int* returnSize, int** returnColumnSizes) {\n"
                                 "n = size; solve(0); *returnSize = found; *returnColumnSizes = heights; return boards; }\n" },
  [NQ_SNIPPETS_JAVASCRIPT] = { "node", "main.js", "node main.js",
                               "var solveNQueens = function(n) { const queens = [], boards = [];\n"
                               "function isSafe(row, col) " IS_SAFE (
                                   "let") "function solve(row) { if (row == n) return boards.push(queens.map(q => '.'.repeat(q) + 'Q' + '.'.repeat(n - 1 - q)));\n"
                                          "LOOP }\n"
                                          "solve(0); return boards; };\n" },
};

static NqOrigin
find_origin (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return nq_origin_find (bytes);
}

static void
test_snippets_print_a_log_and_an_answer (gconstpointer data)
{
  /* A size, and the queens that backtracking places on it. 3 has an empty answer. */
  static const int runs[][2] = { { 3, 5 }, { 5, 53 } };
  int language = GPOINTER_TO_INT (data);
  const NqSnippets *snippets = &nq_snippets[language];
  g_autofree char *tool = g_find_program_in_path (programs[language].tool);
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GString) solution = g_string_new (programs[language].solution);
  g_autoptr (GString) loop = g_string_new (NULL);
  g_autofree char *comment = g_strconcat (snippets->comment, " Your solution goes here.", NULL);

  g_string_printf (loop, "%s        %s\n%s", snippets->before, snippets->line, snippets->after);
  g_string_replace (loop, "\n", "\n    ", 0);
  g_string_replace (solution, "LOOP", loop->str, 1);
  g_assert_true (find_origin (solution->str).snippets == snippets);
  g_assert_true (find_origin (solution->str).lacks_main);
  if (tool == NULL)
    {
      g_test_skip_printf ("%s is not installed", programs[language].tool);
      return;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++)
    {
      g_autofree char *frame = nq_snippets_write_main (snippets, runs[i][0]);
      g_autofree char *search =
          g_strdup_printf ("The search is right, in all %d placements.", runs[i][1]);
      g_autoptr (GString) file = g_string_new (frame);
      Outcome outcome;

      g_assert_cmpuint (g_string_replace (file, comment, solution->str, 1), ==, 1);
      scratch_write (scratch, programs[language].file, file->str);
      outcome =
          scratch_run (scratch, "%s >out && cli check --complete out", programs[language].command);
      g_assert_cmpint (outcome.status, ==, 0);
      assert_contains (outcome.out, search);
      g_assert_null (strstr (outcome.out, "Read as a log"));
    }
}

static void
test_a_text_shows_its_language (void)
{
  static const char *const texts[][2] = {
    { "Traceback (most recent call last):\n  File \"a.py\", line 3", "python" },
    { "[['.Q..', '...Q', 'Q...', '..Q.']]", "python" },
    { "[\n  [ '.Q..', '...Q', 'Q...', '..Q.' ]\n]", "javascript" },
    { "RangeError: Invalid count value\n    at solve (/tmp/a.js:3:9)", "javascript" },
    { "java.lang.ArrayIndexOutOfBoundsException: Index -1", "java" },
    { "terminate called after throwing an instance of 'std::out_of_range'", "cpp" },
    { "#include <stdio.h>\nint main(void) {", "c" },
    { "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]", NULL },
    { "Segmentation fault (core dumped)", NULL },
    { "", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      NqOrigin origin = find_origin (texts[i][0]);

      g_assert_cmpstr (origin.snippets != NULL ? origin.snippets->name : NULL, ==, texts[i][1]);
      g_assert_false (origin.lacks_main);
    }
  g_assert_false (find_origin ("class Solution {};\nint main() {}").lacks_main);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int i = 0; i < NQ_N_SNIPPETS; i++)
    {
      g_autofree char *path =
          g_strconcat ("/snippets/print-a-log-and-an-answer/", nq_snippets[i].name, NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (i), test_snippets_print_a_log_and_an_answer);
    }
  g_test_add_func ("/snippets/a-text-shows-its-language", test_a_text_shows_its_language);
  return g_test_run ();
}
