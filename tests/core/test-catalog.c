#include "core/nq-catalog.h"
#include "support/oracle.h"

static const NqJob plain_job = { 0 };

static void
assert_round_trip (NqCatalog *catalog, GArray *expected, NqRange range)
{
  g_autoptr (GArray) page = nq_catalog_fetch (catalog, range, &plain_job, NULL);
  guint64 number;

  oracle_assert_slice (page, expected, range.first, range.limit);
  if (page->len == 0)
    return;
  g_assert_true (
      nq_catalog_find (catalog, &g_array_index (page, NqSolution, 0), &number, &plain_job, NULL));
  g_assert_cmpuint (number, ==, range.first);
}

static void
assert_catalogs (NqCatalog *catalog, GArray *expected, GRand *rand, int probes)
{
  g_assert_true (nq_catalog_extend (catalog, NQ_NO_LIMIT, &plain_job, NULL));
  g_assert_true (nq_catalog_get_tally (catalog).complete);
  g_assert_cmpuint (nq_catalog_get_tally (catalog).count, ==, expected->len);

  assert_round_trip (catalog, expected, (NqRange){ 1, NQ_NO_LIMIT });
  assert_round_trip (catalog, expected, (NqRange){ MAX (expected->len / 2, 1), 2 });
  for (; probes > 0; probes--)
    assert_round_trip (catalog, expected,
                       (NqRange){ g_rand_int_range (rand, 1, (int) expected->len + 2),
                                  g_rand_int_range (rand, 1, 40) });
}

static void
test_number_of_a_board_inverts_lookup (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 150; round++)
    {
      NqQuery query = { round < 11 ? nq_puzzle_new (round + 1) : oracle_random_puzzle (rand, 10),
                        round >= 11 && g_rand_boolean (rand) };
      g_autoptr (GArray) expected = oracle_solve (&query.puzzle, query.unique);
      g_autoptr (NqCatalog) catalog = nq_catalog_new (&query);

      assert_catalogs (catalog, expected, rand, 5);
    }
}

static void
test_merged_entries_give_the_same_numbers (void)
{
  g_autoptr (GRand) rand = oracle_rand ();
  g_autoptr (GArray) expected = oracle_solve_size (13);
  NqQuery query = { nq_puzzle_new (13) };

  for (guint entries = 1; entries <= 100; entries *= 10)
    {
      g_autoptr (NqCatalog) catalog = nq_catalog_new_bounded (&query, entries);

      assert_catalogs (catalog, expected, rand, 3);
    }
}

static void
stop_now (double fraction, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_resuming_after_every_piece_loses_nothing (void)
{
  NqQuery query = { nq_puzzle_new (14) };
  g_autoptr (NqCatalog) catalog = nq_catalog_new (&query);
  g_autoptr (GArray) page = NULL;
  NqSolution landmark = oracle_parse (oracle_landmarks[1].columns);
  int stops = 0;

  for (; !nq_catalog_get_tally (catalog).complete; stops++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();

      nq_catalog_extend (catalog, NQ_NO_LIMIT,
                         &(NqJob){ cancellable, 2, stops < 40 ? stop_now : NULL, cancellable },
                         NULL);
    }
  g_assert_cmpint (stops, >, 3);
  g_assert_cmpuint (nq_catalog_get_tally (catalog).count, ==, oracle_totals[14]);
  page = nq_catalog_fetch (catalog, (NqRange){ oracle_landmarks[1].number, 1 }, &plain_job, NULL);
  oracle_assert_same (&g_array_index (page, NqSolution, 0), &landmark);
}

static void
test_a_long_search_rests_and_goes_on (void)
{
  NqQuery query = { nq_puzzle_new (24) };
  g_autoptr (NqCatalog) catalog = nq_catalog_new (&query);
  NqSolution first = oracle_parse (oracle_landmarks[8].columns);
  NqSolution far = oracle_transform (first, 0, TRUE);
  NqTally tally;
  guint64 number;

  g_assert_true (nq_catalog_extend (catalog, 10, &plain_job, NULL));
  tally = nq_catalog_get_tally (catalog);
  g_assert_true (tally.is_long && !tally.complete);
  g_assert_cmpuint (tally.count, >=, 10);

  g_assert_true (nq_catalog_extend (catalog, tally.count + 1, &plain_job, NULL));
  g_assert_cmpuint (nq_catalog_get_tally (catalog).count, >, tally.count);

  g_assert_true (nq_catalog_find (catalog, &first, &number, &plain_job, NULL));
  g_assert_cmpuint (number, ==, 1);
  g_assert_true (nq_catalog_find (catalog, &far, &number, &plain_job, NULL));
  g_assert_cmpuint (number, ==, 0);
}

static gpointer
extend_to_the_end (gpointer catalog)
{
  g_assert_true (nq_catalog_extend (catalog, NQ_NO_LIMIT, &plain_job, NULL));
  return NULL;
}

static void
test_numbers_hold_while_it_grows (void)
{
  NqQuery query = { nq_puzzle_new (14) };
  g_autoptr (NqCatalog) catalog = nq_catalog_new (&query);
  GThread *thread = g_thread_new ("extend", extend_to_the_end, catalog);
  NqTally tally;

  do
    {
      g_autoptr (GArray) page = NULL;
      guint64 number;

      tally = nq_catalog_get_tally (catalog);
      if (tally.count == 0)
        continue;
      page = nq_catalog_fetch (catalog, (NqRange){ tally.count, 1 }, &plain_job, NULL);
      g_assert_true (nq_catalog_find (catalog, &g_array_index (page, NqSolution, 0), &number,
                                      &plain_job, NULL));
      g_assert_cmpuint (number, ==, tally.count);
    }
  while (!tally.complete);
  g_thread_join (thread);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/catalog/number-of-a-board-inverts-lookup",
                   test_number_of_a_board_inverts_lookup);
  g_test_add_func ("/catalog/merged-entries-give-the-same-numbers",
                   test_merged_entries_give_the_same_numbers);
  g_test_add_func ("/catalog/resuming-after-every-piece-loses-nothing",
                   test_resuming_after_every_piece_loses_nothing);
  g_test_add_func ("/catalog/a-long-search-rests-and-goes-on",
                   test_a_long_search_rests_and_goes_on);
  g_test_add_func ("/catalog/numbers-hold-while-it-grows", test_numbers_hold_while_it_grows);

  return g_test_run ();
}
