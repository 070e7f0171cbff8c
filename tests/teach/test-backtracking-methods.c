#include "support/oracle.h"
#include "support/programs.h"
#include "support/scratch.h"
#include "teach/nq-bug-effect.h"
#include "teach/nq-listing.h"
#include "teach/nq-narration.h"
#include "teach/nq-tree.h"
#include "text/nq-format.h"
#include "trace/nq-bug.h"
#include "trace/nq-methods.h"

#define MAX_RUN_SIZE 6

/* Each driver calls for the answers from n = 1 up, as a judge would, and prints them a line each.
 * Before each answer come the rows of the placements that led to it, through placed(). */
static const struct
{
  const char *tool;
  const char *file;
  const char *head;
  const char *placed;
  const char *driver;
  const char *command;
} runners[] = {
  [NQ_LANGUAGE_JAVA] = { "javac", "Main.java", "", "solve(Main.placed(r) + 1",
                         "class Main { static int placed(int r) { System.out.print(r); return r; }"
                         "public static void main(String[] a) { Solution s = new Solution();"
                         "try { for (int n = 1; n <= 6; n++) System.out.println(s.solveNQueens(n).toString()"
                         ".replaceAll(\"[.Q]+\", \"\\\"$0\\\"\").replace(\" \", \"\")); }"
                         "catch (ArrayIndexOutOfBoundsException e) { System.out.print(e.getMessage().split(\" \")[1]); } } }",
                         "java -cp .. p$i.Main" },
  [NQ_LANGUAGE_PYTHON] = { "python3", "main.py", "def placed(r): print(r, end=''); return r\n",
                           "solve(placed(r) + 1",
                           "import json\nfor n in range(1, 7): print(json.dumps(Solution().solveNQueens(n), separators=',:'))",
                           "python3 main.py" },
  [NQ_LANGUAGE_C] = { "cc", "main.c",
                      "#include <stdio.h>\nstatic int placed(int r) { printf(\"%d\", r); return r; }\n",
                      "solve(placed(r) + 1",
                      "int main(void) { for (int m = 1, k, *w; m <= 6; m++) {"
                      "char ***a = solveNQueens(m, &k, &w); printf(\"[\"); for (int i = 0; i < k; i++) {"
                      "printf(i ? \",\" : \"\"); for (int r = 0; r < w[i]; r++) printf(\"%c\\\"%s\\\"\", r ? ',' : '[', a[i][r]);"
                      "printf(\"]\"); } puts(\"]\"); } }",
                      "cc main.c && ./a.out" },
  /* The library's debug mode checks each index, and aborts with the one that is out of range. */
  [NQ_LANGUAGE_CPP] = { "g++", "main.cpp",
                        "#include <csignal>\n#include <cstdio>\n#include <unistd.h>\n"
                        "static int placed(int r) { printf(\"%d\", r); return r; }\n",
                        "solve(placed(r) + 1",
                        "int main() { Solution s; signal(SIGABRT, [](int) { fflush(stdout); _exit(1); });"
                        "for (int n = 1; n <= 6; n++) { string all; for (auto &b : s.solveNQueens(n)) { string rows;"
                        "for (auto &row : b) rows += (rows.empty() ? \"\\\"\" : \",\\\"\") + row + '\"';"
                        "all += (all.empty() ? \"[\" : \",[\") + rows + ']'; } printf(\"[%s]\\n\", all.c_str()); } }",
                        "g++ -std=c++11 -Wall -Werror -D_GLIBCXX_DEBUG main.cpp && { ./a.out 2>log || "
                        "printf %s $(sed -n 's/.*out-of-bounds index \\(-[0-9]*\\).*/\\1/p' log); }" },
};

/* What a driver must print, by the trace. */
static char *
predict_output (NqProgram program)
{
  GString *output = g_string_new (NULL);

  for (program.size = 1; program.size <= MAX_RUN_SIZE; program.size++)
    {
      g_autoptr (GArray) boards = g_array_new (FALSE, FALSE, sizeof (NqPosition));
      g_autoptr (GString) answer = g_string_new ("[");
      g_autofree char *right = oracle_leetcode_all (program.size);
      NqStep step = nq_step_start (program);

      while (nq_step_advance (&step))
        if (step.kind == NQ_STEP_PLACE)
          g_string_append_printf (output, "%d", step.square.row);
        else if (step.kind == NQ_STEP_SOLUTION)
          g_array_append_val (boards, step.board);
      if (step.test.result == NQ_TEST_OUT_OF_RANGE)
        {
          g_string_append_printf (output, "%d", step.flags.indexes[step.test.line]);
          break;
        }

      for (guint i = 0; i < boards->len; i++)
        {
          g_autofree char *board =
              nq_format_position (NQ_FORMAT_LEETCODE, program.bug == NQ_BUG_NOT_COPIED
                                                          ? &step.board
                                                          : &g_array_index (boards, NqPosition, i));

          g_string_append_printf (answer, "%s%s", i > 0 ? "," : "", board);
        }
      g_string_append_c (answer, ']');
      if (program.bug == NQ_BUG_NONE)
        g_assert_cmpstr (answer->str, ==, right);
      g_string_append_printf (output, "%s\n", answer->str);
    }
  return g_string_free (output, FALSE);
}

static void
write_program (Scratch *scratch, int index, NqLanguage language)
{
  NqProgram program = get_program (index, 1);
  g_autofree char *listing = nq_listing_get_text (&program, language);
  g_autofree char *name = g_strdup_printf ("%d/%s", index, runners[language].file);
  g_autoptr (GString) source = g_string_new (runners[language].head);

  /* Java compiles them all at once, each in a package of its own. */
  if (language == NQ_LANGUAGE_JAVA)
    g_string_append_printf (source, "package p%d;\n", index);
  g_string_append_printf (source, "%s%s", listing, runners[language].driver);
  g_assert_cmpuint (g_string_replace (source, "solve(r + 1", runners[language].placed, 0), ==, 1);
  scratch_run (scratch, "mkdir %d", index);
  scratch_write (scratch, name, source->str);
}

static void
check_listings_run (gconstpointer data)
{
  NqLanguage language = GPOINTER_TO_INT (data);
  g_autoptr (Scratch) scratch = scratch_new ();

  if (scratch_run (scratch, "command -v %s", runners[language].tool).status != 0)
    {
      g_test_skip_printf ("%s is not installed", runners[language].tool);
      return;
    }

  for (int i = 0; i < N_PROGRAMS; i++)
    write_program (scratch, i, language);
  if (language == NQ_LANGUAGE_JAVA)
    scratch_expect (scratch, "javac -encoding UTF-8 -d . */Main.java", "");

  for (int i = 0; i < N_PROGRAMS; i++)
    {
      NqProgram program = get_program (i, 1);
      g_autofree char *command =
          g_strdup_printf ("i=%d; cd $i && %s", i, runners[language].command);
      g_autofree char *expected = NULL;

      /* Java crashes on a negative index, and Python counts from the end. In C it is undefined,
       * as it would be in C++ without the debug mode. */
      if (program.bug == NQ_BUG_NEGATIVE_INDEX && language == NQ_LANGUAGE_C)
        continue;
      if (program.bug == NQ_BUG_NEGATIVE_INDEX && language == NQ_LANGUAGE_PYTHON)
        program.bug = NQ_BUG_NONE;
      expected = predict_output (program);
      scratch_expect (scratch, command, expected);
    }
}

static void
test_a_bug_changes_only_its_own_lines (void)
{
  static const int n_changed[NQ_N_BUGS] = { 0, 1, 1, 1, 2, 3, 3, 3, 1, 1, 2 };

  for (int i = 0; i < NQ_N_LANGUAGES * NQ_N_BUGS; i++)
    {
      NqProgram broken = nq_bug_get_program (i / NQ_N_LANGUAGES, 4);
      g_autoptr (GArray) right =
          nq_listing_load (&(NqProgram){ 4, broken.method }, i % NQ_N_LANGUAGES);
      g_autoptr (GArray) lines = nq_listing_load (&broken, i % NQ_N_LANGUAGES);
      int count = 0;

      g_assert_cmpuint (lines->len, ==, right->len);
      for (guint k = 0; k < lines->len; k++)
        {
          const NqListingLine *line = &g_array_index (lines, NqListingLine, k);

          g_assert_cmpint (line->is_changed, ==,
                           !g_str_equal (line->code, g_array_index (right, NqListingLine, k).code));
          count += line->is_changed;
        }
      g_assert_cmpint (count, ==, n_changed[i / NQ_N_LANGUAGES]);
    }
}

static void
assert_marked_lines_fit (const NqStep *step, GArray *lines)
{
  static const char *const expected[][NQ_STEP_REMOVE + 2] = {
    { "scan", "solve(0", "safe(r, c)", "board[r][c] = ", "r == n", "board[r][c] = " },
    { "columns", "solve(0", "safe(r, c)", "queens[r] = c", "r == n", "queens[r] = -1" },
    { "arrays", "solve(0", "columns[c]", "rising[r + c] = t", "r == n", "columns[c] = f" },
    { "bits", "solve(0", "(no such step)", "free ^= bit", "r == n", "copies" },
  };
  g_autoptr (GString) marked = g_string_new (NULL);
  gsize method = 0;

  while (!g_str_equal (expected[method][0], step->program.method->name))
    g_assert_cmpuint (++method, <, G_N_ELEMENTS (expected));
  for (guint i = 0; i < lines->len; i++)
    if (nq_listing_line_runs (&g_array_index (lines, NqListingLine, i), step))
      g_string_append (marked, g_array_index (lines, NqListingLine, i).code);
  assert_contains (g_string_ascii_down (marked)->str, expected[method][1 + step->kind]);
  g_assert_true ((strstr (marked->str, "solve(r + 1") != NULL) == (step->kind == NQ_STEP_PLACE));
}

static void
test_the_marked_line_agrees_with_every_step (void)
{
  for (int i = 0; i < NQ_N_LANGUAGES * count_textbook_methods (); i++)
    {
      NqStep step = nq_step_start (get_program (i / NQ_N_LANGUAGES, 5));
      g_autoptr (GArray) lines = nq_listing_load (&step.program, i % NQ_N_LANGUAGES);
      g_autofree char *text = nq_listing_get_text (&step.program, i % NQ_N_LANGUAGES);

      g_assert_true (g_regex_match_simple (
          "base case.*(loop.*test|test.*loop).*choose.*recurse.*undo", text, G_REGEX_DOTALL, 0));
      do
        assert_marked_lines_fit (&step, lines);
      while (nq_step_advance (&step));
    }
}

static NqStep
at_step (NqProgram program, guint64 number)
{
  NqStep step = nq_step_start (program);

  while (step.number < number)
    g_assert_true (nq_step_advance (&step));
  return step;
}

static void
test_sentences_carry_the_real_numbers (void)
{
  static const struct
  {
    const NqMethod *method;
    NqBug bug;
    int step;
    const char *part;
  } cases[] = {
    { &nq_method_arrays, 0, 8,
      "Row 2, column 1 is attacked: the queen on (1, 2) has r + c = 3 too" },
    { &nq_method_arrays, 0, 4, "has n - 1 + r - c = 3 too" },
    { &nq_method_arrays, 0, 6, "columns[2], rising[3] and falling[2] become true" },
    { &nq_method_arrays, 0, 10, "a dead end" },
    { &nq_method_scan, 0, 11, "row 1, and take the queen off column 2" },
    { &nq_method_columns, 0, 8, "the queen on (1, 2) is 1 up and 1 across" },
    { &nq_method_bits, 0, 2, "(1, 2), the first free bit" },
    { &nq_method_scan, 0, 94, "over, with 2 solutions" },
    { &nq_method_arrays, NQ_BUG_NO_COLUMN_TEST, 3,
      "passes the test: rising[1] and falling[4] are false" },
    { &nq_method_arrays, NQ_BUG_FLAG_NEVER_CLEARED, 15,
      "rising[3] is still true, though the queen on (1, 2) has gone" },
    { &nq_method_arrays, NQ_BUG_NEGATIVE_INDEX, 5, "there is no falling[-1]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      NqStep step = at_step ((NqProgram){ 4, cases[i].method, cases[i].bug }, cases[i].step);
      g_autofree char *sentence = nq_narrate_step (&step);

      assert_contains (sentence, cases[i].part);
    }
}

static void
test_the_stack_holds_each_call (void)
{
  NqStep arrays = at_step ((NqProgram){ 4, &nq_method_arrays }, 8);
  NqStep bits = at_step ((NqProgram){ 4, &nq_method_bits }, 1);
  g_auto (GStrv) calls = nq_narrate_stack (&arrays);
  g_auto (GStrv) words = nq_narrate_stack (&bits);

  g_assert_cmpuint (g_strv_length (calls), ==, 3);
  g_assert_cmpstr (calls[2], ==, "solve(r = 2)  c = 1");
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
test_the_tree_grows_with_the_trace (void)
{
  g_autoptr (NqTimeline) deep = nq_timeline_new ((NqProgram){ 32, &nq_method_bits });
  g_autoptr (NqTree) folded = NULL;

  for (int i = 0; i < N_PROGRAMS; i++)
    {
      g_autoptr (NqTimeline) timeline = nq_timeline_new (get_program (i, 4));
      const NqStep *step = nq_timeline_get_step (timeline);

      do
        {
          g_autoptr (NqTree) tree = nq_tree_new_around (timeline, 1000);
          guint64 n_stubs = count_nodes (tree, NQ_NODE_REJECTED);
          gboolean will_place = step->kind == NQ_STEP_TEST && step->test.result == NQ_TEST_FREE;

          g_assert_cmpuint (tree->nodes->len - n_stubs - count_nodes (tree, NQ_NODE_AHEAD), ==,
                            step->costs.placements + 1);
          if (step->program.method->test != NULL)
            g_assert_cmpuint (n_stubs, ==, step->costs.tests - step->costs.placements - will_place);
        }
      while (nq_timeline_forward (timeline, NQ_BY_STEP));
    }

  nq_timeline_seek (deep, (NqGoal){ NQ_GOAL_STEP, 1000000 }, &(NqJob){ 0 }, NULL);
  folded = nq_tree_new_around (deep, 20);
  g_assert_cmpuint (folded->nodes->len, <=, 32 * 32);
}

static void
test_the_nodes_of_a_growing_tree_stay_put (void)
{
  for (int i = 0; i < N_PROGRAMS; i++)
    {
      NqStep step = nq_step_start (get_program (i, 4));
      g_autoptr (NqTree) before = nq_tree_new_growing (&step);

      while (nq_step_advance (&step))
        {
          NqTree *tree = nq_tree_new_growing (&step);

          g_assert_cmpuint (tree->nodes->len, ==, step.costs.placements + 1);
          g_assert_cmpint (g_array_index (tree->nodes, NqNode, tree->current).queens.rows, ==,
                           step.path.rows);
          g_assert_cmpfloat (tree->width, ==, before->width);
          for (guint k = 0; k < before->nodes->len; k++)
            g_assert_cmpfloat (g_array_index (tree->nodes, NqNode, k).x, ==,
                               g_array_index (before->nodes, NqNode, k).x);
          nq_tree_free (before);
          before = tree;
        }
    }
}

/* For n = 4 the search tests (0, 0), places her, and meets her on the falling diagonal at (1, 1).
 */
static void
test_a_cause_has_the_first_step_that_bears_on_it (void)
{
  g_assert_cmpuint (nq_cause_find_right_step (NQ_CAUSE_KEPT_ACROSS_CALLS).number, ==, 0);
  g_assert_cmpuint (nq_cause_find_right_step (NQ_CAUSE_EVERY_ORDER).number, ==, 2);
  g_assert_cmpuint (nq_cause_find_right_step (NQ_CAUSE_WRONG_INDEX).number, ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/backtracking-methods/java-listings-run",
                        GINT_TO_POINTER (NQ_LANGUAGE_JAVA), check_listings_run);
  g_test_add_data_func ("/backtracking-methods/python-listings-run",
                        GINT_TO_POINTER (NQ_LANGUAGE_PYTHON), check_listings_run);
  g_test_add_data_func ("/backtracking-methods/c-listings-run", GINT_TO_POINTER (NQ_LANGUAGE_C),
                        check_listings_run);
  g_test_add_data_func ("/backtracking-methods/cpp-listings-run", GINT_TO_POINTER (NQ_LANGUAGE_CPP),
                        check_listings_run);
  g_test_add_func ("/backtracking-methods/the-marked-line-agrees-with-every-step",
                   test_the_marked_line_agrees_with_every_step);
  g_test_add_func ("/backtracking-methods/sentences-carry-the-real-numbers",
                   test_sentences_carry_the_real_numbers);
  g_test_add_func ("/backtracking-methods/the-stack-holds-each-call",
                   test_the_stack_holds_each_call);
  g_test_add_func ("/backtracking-methods/the-tree-grows-with-the-trace",
                   test_the_tree_grows_with_the_trace);

  g_test_add_func ("/backtracking-methods/a-bug-changes-only-its-own-lines",
                   test_a_bug_changes_only_its_own_lines);
  g_test_add_func ("/backtracking-methods/the-nodes-of-a-growing-tree-stay-put",
                   test_the_nodes_of_a_growing_tree_stay_put);
  g_test_add_func ("/backtracking-methods/a-cause-has-the-first-step-that-bears-on-it",
                   test_a_cause_has_the_first_step_that_bears_on_it);
  return g_test_run ();
}
