#include "core/nq-estimate.h"
#include "core/nq-symmetry.h"
#include "support/oracle.h"

static void
test_tightening_keeps_the_solutions (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 1000; round++)
    {
      NqPuzzle puzzle = oracle_random_puzzle (rand, 7);
      g_autoptr (GArray) before = oracle_solve (&puzzle, FALSE);
      gboolean possible = nq_puzzle_tighten (&puzzle);
      g_autoptr (GArray) after = oracle_solve (&puzzle, FALSE);

      g_assert_true (possible || before->len == 0);
      oracle_assert_slice (after, before, 1, G_MAXUINT);
    }
}

static void
test_a_low_pin_prunes_the_first_row (void)
{
  NqPuzzle puzzle = nq_puzzle_new (32);

  nq_puzzle_pin (&puzzle, (NqSquare){ 31, 31 });
  g_assert_cmphex (puzzle.allowed[0], ==, 0x7ffffffe);
  g_assert_cmphex (puzzle.allowed[31], ==, 0x80000000);
}

static void
test_a_blocked_column_is_impossible (void)
{
  NqPuzzle puzzle = nq_puzzle_new (32);

  for (int row = 0; row < 32; row++)
    nq_puzzle_block (&puzzle, (NqSquare){ row, 17 });
  g_assert_false (nq_puzzle_tighten (&puzzle));
}

static void
test_symmetries_match_their_names (void)
{
  static const struct
  {
    NqSymmetry symmetry;
    int turns;
    gboolean flip;
  } cases[] = {
    { NQ_SYMMETRY_IDENTITY, 0, FALSE },        { NQ_SYMMETRY_TURN_RIGHT, 1, FALSE },
    { NQ_SYMMETRY_HALF_TURN, 2, FALSE },       { NQ_SYMMETRY_TURN_LEFT, 3, FALSE },
    { NQ_SYMMETRY_FLIP_SIDEWAYS, 0, TRUE },    { NQ_SYMMETRY_FLIP_FALLING, 1, TRUE },
    { NQ_SYMMETRY_FLIP_UPSIDE_DOWN, 2, TRUE }, { NQ_SYMMETRY_FLIP_RISING, 3, TRUE },
  };
  NqSolution board = oracle_parse ("0,4,7,5,2,6,1,3");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      NqSolution image = nq_symmetry_map_solution (cases[i].symmetry, &board);
      NqSolution expected = oracle_transform (board, cases[i].turns, cases[i].flip);

      oracle_assert_same (&image, &expected);
    }
}

/* OEIS A319283. */
static void
test_estimates_are_near_the_published_sizes (void)
{
  static const double nodes[] = { 17, 54, 153, 552, 2057, 8394, 35539, 166926, 856189 };

  for (int size = 4; size <= 12; size++)
    {
      NqPuzzle puzzle = nq_puzzle_new (size);

      g_assert_cmpfloat_with_epsilon (nq_estimate_nodes (&puzzle) / nodes[size - 4], 1, 0.5);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/puzzle/tightening-keeps-the-solutions", test_tightening_keeps_the_solutions);
  g_test_add_func ("/puzzle/a-low-pin-prunes-the-first-row", test_a_low_pin_prunes_the_first_row);
  g_test_add_func ("/puzzle/a-blocked-column-is-impossible", test_a_blocked_column_is_impossible);
  g_test_add_func ("/puzzle/symmetries-match-their-names", test_symmetries_match_their_names);
  g_test_add_func ("/puzzle/estimates-are-near-the-published-sizes",
                   test_estimates_are_near_the_published_sizes);

  return g_test_run ();
}
