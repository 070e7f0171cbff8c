#include "check/nq-check.h"
#include "check/nq-verdict.h"
#include "support/oracle.h"
#include "support/samples.h"
#include "support/scratch.h"

static NqCheck *
check_text (const char *text, int size)
{
  NqReading *reading = samples_read (text, NQ_PURPOSE_ANSWER, size, NULL);

  g_assert_nonnull (reading);
  return nq_check_new (reading, &(NqJob){ 0 }, NULL);
}

/* With a question mark if they are only probable. */
static char *
name_causes (const NqCheck *check)
{
  GString *names = g_string_new (NULL);

  NQ_FOR_EACH_CAUSE (cause, check->diagnosis)
    g_string_append_printf (names, "%s%s", names->len > 0 ? " " : "", nq_cause_get_name (cause));
  if (names->len > 0 && check->diagnosis.certainty == NQ_CERTAINTY_PROBABLE)
    g_string_append_c (names, '?');
  return g_string_free (names, FALSE);
}

static void
test_the_wrong_samples_get_their_counts_and_causes (void)
{
  static const char *const causes[][2] = {
    { "no-column-check", "no-column-test" },
    { "kept-across-calls", "kept-across-calls?" },
    { "adjacent-diagonals-only", "neighbours-only" },
    { "first-solution-only", "stops-at-first?" },
    { "empty-answer", "flag-never-cleared never-removed absolute-index" },
    { "one-diagonal-only", "no-rising-test" },
    { "every-order-repeated", "every-order?" },
    { "same-list-stored", "not-copied" },
    { "rows-too-long", "rows-too-long?" },
  };
  g_autoptr (GPtrArray) samples = samples_load ("wrong");

  for (guint i = 0; i < samples->len; i++)
    {
      char **row = g_ptr_array_index (samples, i);
      g_autoptr (NqCheck) check = nq_check_new (
          nq_read_file (row[0], &(NqReadOptions){ 0 }, &(NqJob){ 0 }, NULL), &(NqJob){ 0 }, NULL);
      g_autofree char *expected = g_strjoin (" ", row[1], row[2], row[3], row[4], row[5], NULL);
      g_autofree char *counts =
          g_strdup_printf ("%d %u %u %u %" G_GUINT64_FORMAT, check->reading->size, check->n_read,
                           check->n_valid, check->repeats->len, check->n_missing);
      g_autofree char *names = name_causes (check);
      const char *expected_names = "";
      guint first_fault = 0;

      g_assert_cmpstr (counts, ==, expected);
      g_assert_cmpint (check->reading->cut_off_line > 0, ==, strstr (row[6], "text ends") != NULL);
      for (guint board = check->n_read; board > 0; board--)
        first_fault = nq_check_get_fault (check, board - 1) != NQ_FAULT_NONE ? board : first_fault;
      g_assert_cmpuint (
          first_fault, ==,
          g_str_has_prefix (row[6], "board ") ? g_ascii_strtoull (row[6] + 6, NULL, 10) : 0);

      for (gsize c = 0; c < G_N_ELEMENTS (causes); c++)
        expected_names = strstr (row[0], causes[c][0]) != NULL ? causes[c][1] : expected_names;
      g_assert_cmpstr (names, ==, expected_names);
    }
}

static void
test_faults_are_said_in_words (void)
{
  static const char *const cases[][2] = {
    { "0 4 1 2", "The number 4 is off the board" },
    { "(0,1) (1,3) (2,0) (3,2) (0,1)\n(0,1) (1,3) (2,0) (3,2)\n(0,1) (1,3) (2,0) (3,2)",
      "(0, 1) twice" },
    { "[[\".Q..\",\"..Q\",\"Q...\",\"..Q.\"]]", "Row 1 has 3 squares, not 4" },
    { "[[\".Q..\",\"...Q\",\"Q...\"],[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]",
      "It has 3 rows, not 4" },
    { ".Q..\nQ..Q\nQ...\n..Q.", "5 queens, not 4. Row 1" },
    { ".Q.Q\n....\nQ...\n..Q.", "share a row" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NqCheck) check = check_text (cases[i][0], 0);
      g_autofree char *fault = nq_verdict_describe_board (check, 0);

      assert_contains (fault, cases[i][1]);
    }
}

static void
test_causes_need_clear_evidence (void)
{
  static const char *const cases[][2] = {
    { "4 0 1 2 3\n3 4 0 1 2\n", "" },
    { "[[0,1,2,3,4],[0,2,4,1,3],[3,4,0,1,2],[4,", "" },
    { "[[0,1,2,3,4],[0,1,2,4,3],[0,1,3,2,4],[0,", "no-diagonal-test?" },
    { "0 2 4 1 3", "stops-at-first flag-never-cleared never-removed" },
    { "0 1 2 3\n3 2 1 0\n", "" },
    { "0 1 2 3\n0 0 0 0\n", "" },
    { "QQ..\n..QQ\nQQ..\n..Q.\n\nQQQ.\nQ.QQ\nQQ.Q\n.QQ.\n", "never-removed?" },
    { "QQ..\n..QQ\nQQ..\n..Q.\n\n.QQ.\nQ..Q\nQQ.Q\n.Q..\n", "" },
    { "n = 4\n[[],[]]", "not-copied?" },
    { "4 0 7 3 1 6 2 5\n5 0 4 1 7 2 6 3\n", "" },
    { "2 4 1 7 5 3 6 0\n4 0 7 3 1 6 2 5\n0 0 0 0 0 0 0 0\n", "" },
    { "n = 3\n[]", "" },
    { "n = 5\n[[],[]]", "" },
    { "1 3 0 2 4\n1 3 0 2 4\n", "" },
    { "1 3 5 0 2 4\n1 3 5 0 2 4\n", "" },
    { "n = 1\n[[\".\"]]", "" },
    { "n = 2\n[[0,1],[1,0]]", "" },
    { "n = 3\n[[0,1,2],[0,2,1],[1,0,2],[1,2,0],[2,0,1],[2,1,0]]", "" },
    { "n = 2\n[[\"Q\"]]", "kept-across-calls?" },
    { "[[0,4,7,5,2,6,1,3],[0,2,4,1,3],[0,5,7,2,6,3,1,4]]", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (NqCheck) check = check_text (cases[i][0], 0);
      g_autofree char *names = name_causes (check);

      g_assert_cmpstr (names, ==, cases[i][1]);
    }
}

static void
test_any_draw_of_solutions_is_counted_right (void)
{
  g_autoptr (GRand) rand = oracle_rand ();
  g_autoptr (GArray) all = oracle_solve_size (7);

  for (int round = 0; round < 100; round++)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (NqCheck) check = NULL;
      guint length = g_rand_int_range (rand, 0, 200);
      guint firsts[40] = { 0 };
      guint originals[200];
      guint n_missing = 0;

      for (guint i = 0; i < length; i++)
        {
          int drawn = g_rand_int_range (rand, 0, 40);
          g_autofree char *board = oracle_leetcode (&g_array_index (all, NqSolution, drawn));

          g_string_append_printf (text, "%s\n", board);
          originals[i] = firsts[drawn];
          firsts[drawn] = firsts[drawn] > 0 ? firsts[drawn] : i + 1;
        }

      check = check_text (text->str, 7);
      g_assert_cmpmem (check->originals, check->n_read * sizeof (guint), originals,
                       length * sizeof (guint));
      for (guint i = 0; i < 40; i++)
        if (firsts[i] == 0)
          {
            g_assert_cmpuint (g_array_index (check->missing, NqMissing, n_missing).number, ==,
                              i + 1);
            oracle_assert_same (&g_array_index (check->missing, NqMissing, n_missing++).solution,
                                &g_array_index (all, NqSolution, i));
          }
      g_assert_cmpuint (check->n_missing, ==, n_missing);
    }
}

static GPtrArray *
check_parts (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GPtrArray) readings =
      nq_read_sizes (bytes, &(NqReadOptions){ 0 }, &(NqJob){ 0 }, error);

  return readings != NULL ? nq_check_parts (readings, &(NqJob){ 0 }, NULL) : NULL;
}

static void
test_the_tempting_samples_get_their_one_cause (void)
{
  g_autoptr (GPtrArray) samples = samples_load ("causes");

  for (guint i = 0; i < samples->len; i++)
    {
      char **row = g_ptr_array_index (samples, i);
      g_autoptr (GPtrArray) parts = NULL;
      g_autofree char *text = NULL;

      g_assert_true (g_file_get_contents (row[0], &text, NULL, NULL));
      parts = check_parts (text, NULL);
      for (guint part = 0; part < parts->len; part++)
        {
          g_autofree char *names = name_causes (parts->pdata[part]);

          g_assert_cmpstr (*names != '\0' ? g_strchomp (g_strdelimit (names, "?", ' ')) : "-", ==,
                           row[1]);
        }
    }
}

/* A student's search, in which two queens clash by the one rule that is given. */
typedef gboolean (*Clashes) (int size, NqSquare a, NqSquare b);

static void
search (GPtrArray *boards, NqSolution board, int size, Clashes clashes)
{
  if (board.rows == size)
    g_ptr_array_add (boards, oracle_leetcode (&board));
  for (int column = 0, row = board.rows++; row < size && column < size; column++)
    {
      int above = 0;

      while (above < row &&
             !clashes (size, (NqSquare){ above, board.columns[above] }, (NqSquare){ row, column }))
        above++;
      board.columns[row] = column;
      if (above == row)
        search (boards, board, size, clashes);
    }
}

#define COLUMN (a.column == b.column)
#define RISING (a.row + a.column == b.row + b.column)
#define FALLING (a.row - a.column == b.row - b.column)
#define RULE(name, rule)                                                                           \
  static gboolean name (int size, NqSquare a, NqSquare b) { return rule; }

RULE (no_column, RISING || FALLING)
RULE (no_rising, COLUMN || FALLING)
RULE (no_falling, COLUMN || RISING)
RULE (no_diagonal, COLUMN)
RULE (neighbours, COLUMN || (b.row - a.row == 1 && (RISING || FALLING)))
RULE (two_rows_up, COLUMN || (b.row - a.row <= 2 && (RISING || FALLING)))
RULE (misses_last_row, COLUMN || FALLING || (b.row < size - 1 && RISING))
RULE (misses_first_row, COLUMN || (a.row > 0 && (RISING || FALLING)))
RULE (misses_first_column, RISING || FALLING || (a.column > 0 && COLUMN))
RULE (absolute, COLUMN || RISING || abs (a.row - a.column) == abs (b.row - b.column))
RULE (wrapping, COLUMN || RISING || (a.row - a.column - b.row + b.column) % size == 0)

static void
test_a_bugs_output_is_known_in_any_order (void)
{
  static const struct
  {
    Clashes clashes;
    int size;
    const char *causes;
  } cases[] = {
    { no_column, 5, "no-column-test" },
    { no_rising, 6, "no-rising-test" },
    { no_falling, 7, "no-falling-test" },
    { no_diagonal, 6, "no-diagonal-test" },
    { neighbours, 7, "neighbours-only" },
    { absolute, 5, "absolute-index" },
    { two_rows_up, 7, "" },
    { wrapping, 7, "wrong-index?" },
  };
  g_autoptr (GRand) rand = oracle_rand ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (guint n_dropped = 0; n_dropped < 2; n_dropped++)
      {
        g_autoptr (GPtrArray) boards = g_ptr_array_new_with_free_func (g_free);
        g_autoptr (GString) text = g_string_new (NULL);
        g_autoptr (NqCheck) check = NULL;
        g_autofree char *names = NULL;

        search (boards, (NqSolution){ 0 }, cases[i].size, cases[i].clashes);
        while (boards->len > n_dropped)
          {
            g_autofree char *board =
                g_ptr_array_steal_index (boards, g_rand_int_range (rand, 0, (int) boards->len));

            g_string_append_printf (text, "%s\n", board);
          }
        check = check_text (text->str, 0);
        names = name_causes (check);
        if (n_dropped == 0)
          g_assert_cmpstr (names, ==, cases[i].causes);
        else
          g_assert_cmpint (check->diagnosis.certainty, ==, NQ_CERTAINTY_PROBABLE);
      }
}

/* The first @limit boards that a student's search prints. With fewer than all, it is cut off. */
static NqCheck *
check_search (Clashes clashes, int size, guint limit)
{
  g_autoptr (GPtrArray) boards = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) text = g_string_new ("[");

  search (boards, (NqSolution){ 0 }, size, clashes);
  for (guint i = 0; i < MIN (boards->len, limit); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "," : "", (char *) boards->pdata[i]);
  return check_text (g_string_append (text, limit < boards->len ? ",[\"." : "]")->str, size);
}

static void
test_boards_that_no_bug_gives_are_described (void)
{
  static const struct
  {
    Clashes clashes;
    const char *sentence;
  } cases[] = {
    { misses_last_row, "Every clash is on a rising diagonal (↗), with a queen in the last row." },
    { misses_first_row, "Every clash is on a diagonal, with a queen in row 0." },
    { misses_first_column, "Every clash is in a column, with a queen in column 0." },
    { two_rows_up, "Every clash is on a diagonal, between queens 3 or more rows apart." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (guint limit = 40; limit <= 40000; limit *= 1000)
      {
        g_autoptr (NqCheck) check = check_search (cases[i].clashes, 7, limit);
        g_autofree char *sentence = nq_diagnosis_describe (check->diagnosis);

        g_assert_cmpuint (check->diagnosis.causes, ==, 0);
        g_assert_cmpstr (sentence, ==, cases[i].sentence);
      }
}

static void
test_a_cut_off_answer_is_known_by_its_start (void)
{
  g_autoptr (NqCheck) by_rows = check_search (no_falling, 7, 20);
  g_autofree char *names = name_causes (by_rows);
  /* 0 1 2 3, 0 1 3 2, 0 2 1 3 and 0 2 3 1 give the queens' rows, column by column. */
  g_autoptr (NqCheck) by_columns = check_text ("[[0,1,2,3],[0,1,3,2],[0,2,1,3],[0,3,1,2],[0,", 4);

  g_assert_cmpstr (names, ==, "no-falling-test?");
  g_assert_cmpuint (by_columns->diagnosis.causes, ==, nq_bit (NQ_CAUSE_NO_DIAGONAL_TEST));
}

static void
test_an_empty_answer_gets_only_examples (void)
{
  g_autoptr (NqCheck) check = check_text ("[]", 8);
  g_autofree char *text = nq_diagnosis_describe (check->diagnosis);
  g_autofree char *label = nq_diagnosis_label (check->diagnosis);

  assert_contains (text, "Many bugs give an empty answer. For example:\n• ");
  g_assert_cmpstr (label, ==, "perhaps no undo or a wrong index");
}

/* The broken search that forgets the undo gives no board for n = 4, so Learn must not show it. */
static void
test_a_pile_of_queens_leads_to_no_broken_search (void)
{
  g_autoptr (NqCheck) check = check_text ("QQ..\n..QQ\nQQ..\n..Q.\n\nQQQ.\nQ.QQ\nQQ.Q\n.QQ.\n", 0);
  NqCause found;

  g_assert_cmpuint (check->diagnosis.causes, ==, nq_bit (NQ_CAUSE_PILED_UP));
  g_assert_true (nq_cause_find (nq_cause_get_id (NQ_CAUSE_PILED_UP), &found));
  g_assert_cmpint (nq_cause_get_bug (found), ==, NQ_BUG_NONE);
}

/* For each kind of line, the rows whose queens a careless test overlooks. */
static guint32 overlooked[3];

RULE (careless,
      (COLUMN && !(overlooked[0] >> b.row & 1)) || (RISING && !(overlooked[1] >> b.row & 1)) ||
          (FALLING && !(overlooked[2] >> b.row & 1)))

static void
test_a_bug_that_is_named_gives_the_answer (void)
{
  static const Clashes rules[NQ_N_CAUSES] = {
    [NQ_CAUSE_NO_COLUMN_TEST] = no_column,   [NQ_CAUSE_NO_RISING_TEST] = no_rising,
    [NQ_CAUSE_NO_FALLING_TEST] = no_falling, [NQ_CAUSE_NO_DIAGONAL_TEST] = no_diagonal,
    [NQ_CAUSE_NEIGHBOURS_ONLY] = neighbours,
  };
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 60; round++)
    {
      int size = g_rand_int_range (rand, 4, 7);
      gboolean is_whole_test = round % 4 == 0;
      g_autoptr (NqCheck) check = NULL;

      memset (overlooked, 0, sizeof overlooked);
      overlooked[round % 3] = is_whole_test ? G_MAXUINT32 : g_rand_int (rand);
      check = check_search (careless, size, G_MAXUINT);
      g_assert_true (!is_whole_test || check->diagnosis.causes != 0);

      /* A test that overlooks less keeps some of the same boards, so their number tells. */
      NQ_FOR_EACH_CAUSE (cause, check->diagnosis)
        {
          g_autoptr (GPtrArray) boards = g_ptr_array_new_with_free_func (g_free);

          g_assert_true (rules[cause] != NULL);
          search (boards, (NqSolution){ 0 }, size, rules[cause]);
          g_assert_cmpuint (boards->len, ==, check->n_read);
        }
    }
}

#define FOUR "1 3 0 2\n2 0 3 1\n"
#define SIX "1 3 5 0 2 4\n2 5 1 4 0 3\n3 0 4 1 5 2\n4 2 0 5 3 1\n"

static void
test_each_size_is_judged_on_its_own (void)
{
  static const char *const cases[][2] = {
    { "N = 4\n" FOUR "N = 6\n" SIX, "4 correct, 6 correct, " },
    { "4皇后：\r" FOUR "6皇后：\r" SIX, "4 correct, 6 correct, " },
    { "3x3\nNo solution\n4x4\n" FOUR "5x5\nNo solution\n", "3 correct, 4 correct, 5 incomplete, " },
    { FOUR "Total for n=4: 2\n" SIX "Total for n=6: 4\n", "4 correct, 6 correct, " },
    { "Input: n = 4\nOutput: [[1,3,0,2],[2,0,3,1]]\nInput: n = 1\nOutput: [[\"Q\"]]\n",
      "4 correct, 1 correct, " },
    { "Size 4\n" FOUR "Size 6\n" FOUR SIX, "4 correct, 6 wrong, " },
    { "Like the 8 queens puzzle\nn = 4\n" FOUR, "4 correct, " },
    { "n = 4\n" FOUR "n = 5: 10 solutions\nn = 6: 4 solutions\n", "4 correct, " },
  };
  g_autoptr (GError) error = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GPtrArray) parts = check_parts (cases[i][0], NULL);
      g_autoptr (GString) verdicts = g_string_new (NULL);

      for (guint part = 0; parts != NULL && part < parts->len; part++)
        g_string_append_printf (verdicts, "%d %s, ",
                                ((NqCheck *) parts->pdata[part])->reading->size,
                                nq_verdict_names[nq_verdict_get (parts->pdata[part], TRUE)]);
      g_assert_cmpstr (verdicts->str, ==, cases[i][1]);
    }
  g_assert_null (check_parts ("n = 4\r\n" FOUR "n = 6\r\n" SIX "1 3 5 #N/A 2 4 0\r\n", &error));
  assert_contains (error->message, "Line 9");
}

static void
test_only_a_negative_index_is_blamed_for_a_crash (void)
{
  static const char *const crashes[] = {
    "java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 7\n\tat Solution.solve(Solution.java:25)",
    "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: -2",
    "panic: runtime error: index out of range [-1]",
    "java.lang.ArrayIndexOutOfBoundsException: Index 8 out of bounds for length 8",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (crashes); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (check_parts (crashes[i], &error));
      g_assert_cmpint (error->code == NQ_READ_ERROR_NEGATIVE_INDEX, ==,
                       strchr (crashes[i], '-') != NULL);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/check/the-wrong-samples-get-their-counts-and-causes",
                   test_the_wrong_samples_get_their_counts_and_causes);
  g_test_add_func ("/check/faults-are-said-in-words", test_faults_are_said_in_words);
  g_test_add_func ("/check/causes-need-clear-evidence", test_causes_need_clear_evidence);
  g_test_add_func ("/check/any-draw-of-solutions-is-counted-right",
                   test_any_draw_of_solutions_is_counted_right);
  g_test_add_func ("/check/the-tempting-samples-get-their-one-cause",
                   test_the_tempting_samples_get_their_one_cause);
  g_test_add_func ("/check/a-bugs-output-is-known-in-any-order",
                   test_a_bugs_output_is_known_in_any_order);
  g_test_add_func ("/check/each-size-is-judged-on-its-own", test_each_size_is_judged_on_its_own);
  g_test_add_func ("/check/only-a-negative-index-is-blamed-for-a-crash",
                   test_only_a_negative_index_is_blamed_for_a_crash);
  g_test_add_func ("/check/boards-that-no-bug-gives-are-described",
                   test_boards_that_no_bug_gives_are_described);
  g_test_add_func ("/check/a-cut-off-answer-is-known-by-its-start",
                   test_a_cut_off_answer_is_known_by_its_start);
  g_test_add_func ("/check/an-empty-answer-gets-only-examples",
                   test_an_empty_answer_gets_only_examples);
  g_test_add_func ("/check/a-pile-of-queens-leads-to-no-broken-search",
                   test_a_pile_of_queens_leads_to_no_broken_search);
  g_test_add_func ("/check/a-bug-that-is-named-gives-the-answer",
                   test_a_bug_that_is_named_gives_the_answer);
  return g_test_run ();
}
