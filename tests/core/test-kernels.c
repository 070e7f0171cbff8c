#include "core/nq-kernel.h"
#include "core/nq-search.h"
#include "core/nq-total.h"
#include "support/oracle.h"

#define FOR_EACH_KERNEL                                                                            \
  for (const NqKernel *const *kernel = nq_kernel_list ();                                          \
       *kernel != NULL && nq_kernel_select ((*kernel)->name, NULL); kernel++)

static guint64
count (NqQuery query, int threads)
{
  guint64 total;

  g_assert_true (nq_total_count (&query, &total, &(NqJob){ .threads = threads }, NULL));
  return total;
}

static guint
assert_all_kernels_solve (NqPuzzle puzzle, int threads)
{
  g_autoptr (GArray) expected = oracle_solve (&puzzle, FALSE);

  FOR_EACH_KERNEL
    {
      g_autoptr (GArray) actual = g_array_new (FALSE, FALSE, sizeof (NqSolution));

      g_assert_true (nq_search_list (&(NqQuery){ puzzle }, NULL, NQ_RANGE_ALL, nq_solutions_append,
                                     actual, &(NqJob){ .threads = threads }, NULL));
      oracle_assert_slice (actual, expected, 1, NQ_NO_LIMIT);
      g_assert_cmpuint (count ((NqQuery){ puzzle }, threads), ==, expected->len);
    }
  return expected->len;
}

static void
test_small_puzzles_match_the_plain_solver (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 200; round++)
    assert_all_kernels_solve (oracle_random_puzzle (rand, round < 6 ? 12 : 10), 1 + round % 5);
}

static void
test_large_pinned_puzzles_match_the_plain_solver (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 120; round++)
    g_assert_cmpuint (
        assert_all_kernels_solve (oracle_random_large_puzzle (rand, 2 + round % 14), 1 + round % 3),
        >, 0);
}

/* Five rows at the top have a choice, and so have five at the bottom, further off than a narrow
 * lane is wide. */
static void
test_a_long_gap_between_open_rows_is_crossed (void)
{
  for (const OracleLandmark *landmark = oracle_landmarks; landmark->size > 0; landmark++)
    {
      NqSolution solution = oracle_parse (landmark->columns);
      NqPuzzle puzzle = nq_puzzle_new (landmark->size);

      for (int row = 5; row < puzzle.size - 5; row++)
        puzzle.allowed[row] = nq_bit (solution.columns[row]);
      g_assert_cmpuint (assert_all_kernels_solve (puzzle, 1), >, 0);
    }
}

static void
test_the_eightfold_totals_are_the_published_ones (void)
{
  FOR_EACH_KERNEL
    for (int size = 1; size <= 15; size++)
      g_assert_cmpuint (count ((NqQuery){ nq_puzzle_new (size) }, 1 + size % 4), ==,
                        oracle_totals[size]);
}

/* 19 is the first size with a total above 2³². */
static void
test_totals_pass_32_bits (void)
{
  if (g_getenv ("NQ_TEST_SANITIZED") != NULL)
    {
      g_test_skip ("the sanitizers would take an hour");
      return;
    }
  nq_kernel_select (NULL, NULL);
  for (int size = 17; size <= 19; size++)
    g_assert_cmpuint (count ((NqQuery){ nq_puzzle_new (size) }, 0), ==, oracle_totals[size]);
}

static void
test_a_search_over_budget_gives_up (void)
{
  NqPuzzle puzzle = nq_puzzle_new (32);
  guint64 found;

  FOR_EACH_KERNEL
    g_assert_false (nq_kernel_search (&puzzle, 100000, &found, NULL));
}

static void
stop_at_any_progress (double fraction, gpointer cancellable)
{
  g_assert_cmpfloat (fraction, >=, 0);
  if (fraction > 0)
    g_cancellable_cancel (cancellable);
}

static void
test_a_total_reports_progress_and_stops (void)
{
  for (int size = 19; size <= 32; size += 13)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GError) error = NULL;
      guint64 total;

      g_assert_false (nq_total_count (&(NqQuery){ nq_puzzle_new (size) }, &total,
                                      &(NqJob){ cancellable, 3, stop_at_any_progress, cancellable },
                                      &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/kernels/small-puzzles-match-the-plain-solver",
                   test_small_puzzles_match_the_plain_solver);
  g_test_add_func ("/kernels/large-pinned-puzzles-match-the-plain-solver",
                   test_large_pinned_puzzles_match_the_plain_solver);
  g_test_add_func ("/kernels/a-long-gap-between-open-rows-is-crossed",
                   test_a_long_gap_between_open_rows_is_crossed);
  g_test_add_func ("/kernels/the-eightfold-totals-are-the-published-ones",
                   test_the_eightfold_totals_are_the_published_ones);
  g_test_add_func ("/kernels/totals-pass-32-bits", test_totals_pass_32_bits);
  g_test_add_func ("/kernels/a-search-over-budget-gives-up", test_a_search_over_budget_gives_up);
  g_test_add_func ("/kernels/a-total-reports-progress-and-stops",
                   test_a_total_reports_progress_and_stops);

  return g_test_run ();
}
