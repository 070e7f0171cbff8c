#include "core/nq-seek.h"
#include "lesson/nq-listing.h"
#include "lesson/nq-narration.h"
#include "lesson/nq-tree.h"
#include "support/oracle.h"
#include "support/scratch.h"
#include "text/nq-answer.h"

/* Each prints the answers for n = 1 to 8, a line each, as a judge would call for them. */
static const struct
{
  const char *tool;
  const char *file;
  const char *driver;
  const char *command;
} runners[] = {
  [NQ_LANGUAGE_JAVA] = { "javac", "Main.java",
                         "class Main { public static void main(String[] a) { Solution s = new Solution();"
                         "for (int n = 1; n <= 8; n++) System.out.println(s.solveNQueens(n).toString()"
                         ".replaceAll(\"[.Q]+\", \"\\\"$0\\\"\").replace(\" \", \"\")); } }",
                         "javac -encoding UTF-8 Main.java && java Main" },
  [NQ_LANGUAGE_PYTHON] = { "python3", "main.py",
                           "import json\nfor n in range(1, 9): print(json.dumps(Solution().solveNQueens(n), separators=',:'))",
                           "python3 main.py" },
  [NQ_LANGUAGE_C] = { "cc", "main.c",
                      "#include <stdio.h>\nint main(void) { for (int m = 1, k, *w; m <= 8; m++) {"
                      "char ***a = solveNQueens(m, &k, &w); printf(\"[\"); for (int i = 0; i < k; i++) {"
                      "printf(i ? \",\" : \"\"); for (int r = 0; r < w[i]; r++) printf(\"%c\\\"%s\\\"\", r ? ',' : '[', a[i][r]);"
                      "printf(\"]\"); } puts(\"]\"); } }",
                      "cc main.c && ./a.out" },
};

static void
check_listings_run (gconstpointer data)
{
  NqLanguage language = GPOINTER_TO_INT (data);
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GString) expected = g_string_new (NULL);

  if (scratch_run (scratch, "command -v %s", runners[language].tool).status != 0)
    {
      g_test_skip_printf ("%s is not installed", runners[language].tool);
      return;
    }

  for (int size = 1; size <= 8; size++)
    {
      g_autofree char *answer =
          nq_answer_for_clipboard (&(NqQuery){ nq_puzzle_new (size) }, &(NqJob){ 0 }, NULL);

      g_string_append_printf (expected, "%s\n", answer);
    }

  for (NqMethod method = NQ_METHOD_SCAN; method <= NQ_METHOD_BITS; method++)
    {
      g_autofree char *listing = nq_listing_get_text (method, language);
      g_autofree char *program = g_strconcat (listing, runners[language].driver, NULL);

      scratch_write (scratch, runners[language].file, program);
      scratch_expect (scratch, runners[language].command, expected->str);
    }
}

static void
assert_marked_lines_fit (const NqTrace *trace, GArray *lines)
{
  static const char *const expected[][NQ_STEP_REMOVE + 1] = {
    [NQ_METHOD_SCAN] = { "solve(0", "safe(r, c)", "solve(r + 1", "r == n", "board[r][c] = f" },
    [NQ_METHOD_ARRAYS] = { "solve(0", "falling[down]", "solve(r + 1", "r == n", "columns[c] = f" },
    [NQ_METHOD_BITS] = { "solve(0", "(no such step)", "solve(r + 1", "r == n", "free ^= bit" },
  };
  g_autoptr (GString) marked = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    if (nq_listing_is_running (trace, g_array_index (lines, NqListingLine, i).part))
      g_string_append (marked, g_array_index (lines, NqListingLine, i).code);
  g_string_replace (marked, "False", "false", 0);
  assert_contains (marked->str, expected[trace->method][trace->kind]);
  g_assert_true ((strstr (marked->str, "solve(r + 1") != NULL) == (trace->kind == NQ_STEP_PLACE));
}

static void
test_the_marked_line_agrees_with_every_step (void)
{
  for (int i = 0; i < 9; i++)
    {
      NqTrace trace = nq_trace_new (5, i / 3);
      g_autoptr (GArray) lines = nq_listing_load (i / 3, i % 3);
      g_autofree char *text = nq_listing_get_text (i / 3, i % 3);

      g_assert_true (g_regex_match_simple (
          "base case.*(loop.*safety test|safety test.*loop).*choose.*recurse.*undo", text,
          G_REGEX_DOTALL, 0));
      do
        assert_marked_lines_fit (&trace, lines);
      while (nq_trace_forward (&trace));
    }
}

static NqTrace
at_step (int size, NqMethod method, guint64 step)
{
  NqTrace trace = nq_trace_new (size, method);

  nq_trace_seek (&trace, (NqGoal){ NQ_GOAL_STEP, step }, &(NqJob){ 0 }, NULL);
  return trace;
}

static void
test_sentences_carry_the_real_numbers (void)
{
  static const struct
  {
    NqMethod method;
    int step;
    const char *part;
  } cases[] = {
    { NQ_METHOD_ARRAYS, 8,
      "Row 2, column 1: attacked by the queen on (1, 2). Both have r + c = 3" },
    { NQ_METHOD_ARRAYS, 4, "Both have 3 + r − c = 3" },
    { NQ_METHOD_ARRAYS, 6, "set columns[2], rising[3] and falling[2], then call solve(2)" },
    { NQ_METHOD_ARRAYS, 10, "a dead end" },
    { NQ_METHOD_SCAN, 11, "solve(2) has returned, so take the queen off (1, 2)" },
    { NQ_METHOD_BITS, 2, "The lowest free bit is 2" },
    { NQ_METHOD_SCAN, 94, "over, with 2 solutions" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      NqTrace trace = at_step (4, cases[i].method, cases[i].step);
      g_autofree char *sentence = nq_narrate_step (&trace);

      assert_contains (sentence, cases[i].part);
    }
}

static void
test_the_stack_holds_each_call (void)
{
  NqTrace arrays = at_step (4, NQ_METHOD_ARRAYS, 8);
  NqTrace bits = at_step (4, NQ_METHOD_BITS, 1);
  g_auto (GStrv) calls = nq_narrate_stack (&arrays);
  g_auto (GStrv) words = nq_narrate_stack (&bits);

  g_assert_cmpuint (g_strv_length (calls), ==, 3);
  g_assert_cmpstr (calls[2], ==, "solve(r = 2)  c = 1, up = 3, down = 4");
  g_assert_cmpstr (words[1], ==, "solve(r = 1)  columns = 1, rising = 0, falling = 2, free = 12");
}

static int
count_nodes (const NqTree *tree, NqNodeKind kind)
{
  int count = 0;

  for (guint i = 0; i < tree->nodes->len; i++)
    count += g_array_index (tree->nodes, NqNode, i).kind == kind;
  return count;
}

static void
test_figures_hold_the_published_nodes (void)
{
  g_autoptr (NqTree) six = nq_tree_new_figure (6, NULL);
  g_autoptr (NqTree) eight = nq_tree_new_figure (8, NULL);

  g_assert_cmpuint (six->nodes->len, ==, 153);
  g_assert_cmpint (count_nodes (six, NQ_NODE_SOLUTION), ==, 4);
  g_assert_cmpuint (eight->nodes->len, ==, 114);
  g_assert_cmpint (count_nodes (eight, NQ_NODE_SOLUTION), ==, 1);
  g_assert_null (nq_tree_new_figure (9, NULL));
}

static void
test_the_tree_grows_with_the_trace (void)
{
  NqTrace trace = nq_trace_new (5, NQ_METHOD_ARRAYS);
  NqTrace deep = at_step (32, NQ_METHOD_BITS, 1000000);
  g_autoptr (NqTree) folded = nq_tree_new_around (&deep, 20);

  do
    {
      g_autoptr (NqTree) tree = nq_tree_new_around (&trace, 100);

      g_assert_cmpuint (tree->nodes->len - count_nodes (tree, NQ_NODE_AHEAD), ==,
                        trace.costs.placements + 1);
    }
  while (nq_trace_forward (&trace));
  g_assert_cmpuint (folded->nodes->len, <=, 32 * 32);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/lesson/java-listings-run", GINT_TO_POINTER (NQ_LANGUAGE_JAVA),
                        check_listings_run);
  g_test_add_data_func ("/lesson/python-listings-run", GINT_TO_POINTER (NQ_LANGUAGE_PYTHON),
                        check_listings_run);
  g_test_add_data_func ("/lesson/c-listings-run", GINT_TO_POINTER (NQ_LANGUAGE_C),
                        check_listings_run);
  g_test_add_func ("/lesson/the-marked-line-agrees-with-every-step",
                   test_the_marked_line_agrees_with_every_step);
  g_test_add_func ("/lesson/sentences-carry-the-real-numbers",
                   test_sentences_carry_the_real_numbers);
  g_test_add_func ("/lesson/the-stack-holds-each-call", test_the_stack_holds_each_call);
  g_test_add_func ("/lesson/figures-hold-the-published-nodes",
                   test_figures_hold_the_published_nodes);
  g_test_add_func ("/lesson/the-tree-grows-with-the-trace", test_the_tree_grows_with_the_trace);

  return g_test_run ();
}
