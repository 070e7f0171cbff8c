#include "check/nq-diagnosis.h"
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

static char *
name_causes (const NqCheck *check)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < check->causes->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? " " : "",
                            nq_cause_names[g_array_index (check->causes, NqCause, i)]);
  return g_string_free (names, FALSE);
}

static void
test_the_wrong_samples_get_their_counts_and_causes (void)
{
  static const char *const causes[][2] = {
    { "no-column-check", "no-column-test" },
    { "kept-across-calls", "kept-across-calls" },
    { "adjacent-diagonals-only", "neighbours-only" },
    { "first-solution-only", "stops-at-first" },
    { "empty-answer", "flag-never-cleared absolute-index" },
    { "one-diagonal-only", "no-rising-test" },
    { "every-order-repeated", "every-order" },
    { "same-list-stored", "not-copied" },
    { "rows-too-long", "rows-too-long" },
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
    { "4 0 1 2 3\n3 4 0 1 2\n", "no-falling-test" },
    { "0 1 2 3\n3 2 1 0\n", "" },
    { "0 1 2 3\n0 0 0 0\n", "" },
    { "QQ..\n..QQ\nQQ..\n..Q.\n\nQQQ.\nQ.QQ\nQQ.Q\n.QQ.\n", "never-removed" },
    { "n = 4\n[[],[]]", "not-copied" },
    { "4 0 7 3 1 6 2 5\n5 0 4 1 7 2 6 3\n", "flag-never-cleared wrong-index" },
    { "2 4 1 7 5 3 6 0\n4 0 7 3 1 6 2 5\n0 0 0 0 0 0 0 0\n", "" },
    { "n = 3\n[]", "" },
    { "0 4 7 5 2 6 1 3\n0 2 4 1 3\n0 5 7 2 6 3 1 4\n", "" },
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
  return g_test_run ();
}
