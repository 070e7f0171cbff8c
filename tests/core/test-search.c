#include "core/nq-search.h"
#include "core/nq-total.h"
#include "support/oracle.h"

static GArray *
list (const NqQuery *query, NqRange range, int threads)
{
  GArray *solutions = g_array_new (FALSE, FALSE, sizeof (NqSolution));

  g_assert_true (nq_search_list (query, NULL, range, nq_solutions_append, solutions,
                                 &(NqJob){ .threads = threads }, NULL));
  return solutions;
}

static void
test_counts_are_the_published_ones (void)
{
  for (int size = 1; size <= 13; size++)
    {
      NqQuery query = { nq_puzzle_new (size) };
      guint64 count;

      g_assert_true (nq_search_count (&query, &(NqStretch){ 0 }, &count, &(NqJob){ 0 }, NULL));
      g_assert_cmpuint (count, ==, oracle_totals[size]);
    }
}

static void
test_order_is_the_same_on_any_number_of_threads (void)
{
  NqQuery query = { nq_puzzle_new (12) };
  g_autoptr (GArray) expected = oracle_solve_size (12);

  for (int threads = 1; threads <= 27; threads *= 3)
    {
      g_autoptr (GArray) actual = list (&query, NQ_RANGE_ALL, threads);

      oracle_assert_slice (actual, expected, 1, NQ_NO_LIMIT);
    }
}

static void
test_any_range_of_any_puzzle_matches_the_plain_solver (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 300; round++)
    {
      NqQuery query = { oracle_random_puzzle (rand, 10), g_rand_boolean (rand) };
      g_autoptr (GArray) expected = oracle_solve (&query.puzzle, query.unique);
      NqRange range = { g_rand_int_range (rand, 1, (int) expected->len + 3),
                        g_rand_int_range (rand, 0, 50) };
      g_autoptr (GArray) actual = list (&query, range, 2);

      oracle_assert_slice (actual, expected, range.first, range.limit);
    }
}

static void
test_landmarks_are_in_their_places (void)
{
  for (const OracleLandmark *landmark = oracle_landmarks; landmark->size > 0; landmark++)
    {
      NqQuery query = { nq_puzzle_new (landmark->size) };
      NqSolution expected = oracle_parse (landmark->columns);
      g_autoptr (GArray) actual = NULL;

      if (landmark->number > 1000000 && !g_test_slow ())
        continue;
      actual = list (&query, (NqRange){ landmark->number, 1 }, 0);
      g_assert_cmpuint (actual->len, ==, 1);
      oracle_assert_same (&g_array_index (actual, NqSolution, 0), &expected);
    }
}

typedef struct
{
  GCancellable *cancellable;
  double last;
  int calls;
} Watch;

static void
watch (double fraction, gpointer data)
{
  Watch *state = data;

  g_assert_cmpfloat (fraction, >=, state->last - 1e-9);
  state->last = fraction;
  if (++state->calls == 5)
    g_cancellable_cancel (state->cancellable);
}

static void
test_progress_rises_to_one (void)
{
  NqQuery query = { nq_puzzle_new (14) };
  Watch state = { 0 };
  guint64 count;

  g_assert_true (nq_search_count (&query, &(NqStretch){ 0 }, &count,
                                  &(NqJob){ NULL, 3, watch, &state }, NULL));
  g_assert_cmpint (state.calls, >, 5);
  g_assert_cmpfloat_with_epsilon (state.last, 1, 1e-6);
}

static void
test_an_endless_search_can_be_stopped (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  NqQuery query = { nq_puzzle_new (32) };
  Watch state = { cancellable };
  guint64 count;

  g_assert_false (nq_search_count (&query, &(NqStretch){ 0 }, &count,
                                   &(NqJob){ cancellable, 4, watch, &state }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static gboolean
is_symmetric (const NqSolution *solution)
{
  NqSolution turned = oracle_transform (*solution, 2, FALSE);

  return memcmp (turned.columns, solution->columns, solution->rows) == 0;
}

/* OEIS A032522. */
static void
test_symmetric_totals_are_published (void)
{
  static const guint64 totals[] = { 1,  0,  0,   2,   2,    4,    8,    4,     16,    12,
                                    48, 80, 136, 420, 1240, 3000, 8152, 18104, 44184, 144620 };

  for (int size = 1; size <= 20; size++)
    {
      guint64 total;

      g_assert_true (nq_total_count (&(NqQuery){ nq_puzzle_new (size), .symmetric = TRUE }, &total,
                                     &(NqJob){ 0 }, NULL));
      g_assert_cmpuint (total, ==, totals[size - 1]);
    }
}

static void
test_symmetric_boards_are_the_plain_solvers (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 300; round++)
    {
      NqQuery query = { round < 24 ? nq_puzzle_new (round / 2 + 1)
                                   : oracle_random_puzzle (rand, 10),
                        round % 2, TRUE };
      g_autoptr (GArray) expected = oracle_solve (&query.puzzle, query.unique);
      g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (NqSolution));
      guint64 total;

      for (guint i = expected->len; i-- > 0;)
        if (!is_symmetric (&g_array_index (expected, NqSolution, i)))
          g_array_remove_index (expected, i);
      g_assert_true (nq_search_list (&query, NULL, NQ_RANGE_ALL, nq_solutions_append, found,
                                     &(NqJob){ 0 }, NULL));
      oracle_assert_slice (found, expected, 1, NQ_NO_LIMIT);
      g_assert_true (nq_total_count (&query, &total, &(NqJob){ 0 }, NULL));
      g_assert_cmpuint (total, ==, expected->len);
    }
}

static void
test_scattered_ranges_are_the_plain_solvers (void)
{
  g_autoptr (GRand) rand = oracle_rand ();
  g_autoptr (GArray) all = oracle_solve_size (12);

  for (int round = 0; round < 20; round++)
    {
      g_autoptr (GArray) ranges = g_array_new (FALSE, FALSE, sizeof (NqRange));
      g_autoptr (GArray) expected = g_array_new (FALSE, FALSE, sizeof (NqSolution));
      g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (NqSolution));

      for (NqRange range = { g_rand_int_range (rand, 1, 3), 1 }; range.first < 16000;
           range.first +=
           range.limit + g_rand_int_range (rand, 0, 2 << g_rand_int_range (rand, 0, 13)))
        {
          range.limit = g_rand_int_range (rand, 1, 400);
          g_array_append_val (ranges, range);
          for (guint64 number = range.first;
               number < range.first + range.limit && number <= all->len; number++)
            g_array_append_val (expected, g_array_index (all, NqSolution, number - 1));
        }
      g_assert_true (nq_search_list_ranges (&(NqQuery){ nq_puzzle_new (12) }, ranges,
                                            nq_solutions_append, found, &(NqJob){ 0 }, NULL));
      oracle_assert_slice (found, expected, 1, NQ_NO_LIMIT);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/search/counts-are-the-published-ones", test_counts_are_the_published_ones);
  g_test_add_func ("/search/order-is-the-same-on-any-number-of-threads",
                   test_order_is_the_same_on_any_number_of_threads);
  g_test_add_func ("/search/any-range-of-any-puzzle-matches-the-plain-solver",
                   test_any_range_of_any_puzzle_matches_the_plain_solver);
  g_test_add_func ("/search/landmarks-are-in-their-places", test_landmarks_are_in_their_places);
  g_test_add_func ("/search/progress-rises-to-one", test_progress_rises_to_one);
  g_test_add_func ("/search/an-endless-search-can-be-stopped",
                   test_an_endless_search_can_be_stopped);

  g_test_add_func ("/search/symmetric-totals-are-published", test_symmetric_totals_are_published);
  g_test_add_func ("/search/symmetric-boards-are-the-plain-solvers",
                   test_symmetric_boards_are_the_plain_solvers);
  g_test_add_func ("/search/scattered-ranges-are-the-plain-solvers",
                   test_scattered_ranges_are_the_plain_solvers);
  return g_test_run ();
}
