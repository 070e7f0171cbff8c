#include "core/nq-completion.h"
#include "core/nq-deadlock.h"
#include "core/nq-search.h"
#include "core/nq-total.h"
#include "support/oracle.h"

static guint64
count (const NqPuzzle *puzzle)
{
  guint64 total;

  g_assert_true (nq_total_count (&(NqQuery){ *puzzle }, &total, &(NqJob){ 0 }, NULL));
  return total;
}

static GArray *
list (const NqPuzzle *puzzle, guint64 limit)
{
  GArray *solutions = g_array_new (FALSE, FALSE, sizeof (NqSolution));

  g_assert_true (nq_search_list (&(NqQuery){ *puzzle }, NULL, (NqRange){ 1, limit },
                                 nq_solutions_append, solutions, &(NqJob){ 0 }, NULL));
  return solutions;
}

static void
test_four_stuck_lines_are_found_at_any_size (void)
{
  g_autoptr (GRand) rand = oracle_rand ();

  for (int round = 0; round < 160; round++)
    {
      NqPuzzle made = oracle_random_tight_puzzle (rand, g_rand_int_range (rand, 8, 33), FALSE,
                                                  g_rand_boolean (rand));
      NqPuzzle puzzle = oracle_orient (&made, round % 8);
      g_autoptr (GArray) solutions = NULL;
      NqSolution any;

      /* If this failed, the searches below would take for ever. */
      g_assert_true (nq_puzzle_has_deadlock (&puzzle));
      solutions = list (&puzzle, 1);
      g_assert_cmpuint (solutions->len, ==, 0);
      g_assert_cmpuint (count (&puzzle), ==, 0);
      g_assert_true (nq_completion_find (&puzzle, rand, &any, &(NqJob){ 0 }, NULL));
      g_assert_cmpint (any.rows, ==, 0);
    }
}

static void
test_twelve_rows_do_not_fit_eleven_columns (void)
{
  NqPuzzle puzzle = nq_puzzle_new (32);

  for (int row = 9; row < 32; row += 2)
    puzzle.allowed[row] = 0x49249249;
  g_assert_true (nq_puzzle_has_deadlock (&puzzle));
  puzzle.allowed[9] |= 2;
  g_assert_false (nq_puzzle_has_deadlock (&puzzle));
}

static void
test_tight_puzzles_match_the_plain_solver (void)
{
  g_autoptr (GRand) rand = oracle_rand ();
  int n_solvable = 0;

  for (int round = 0; round < 240; round++)
    {
      NqPuzzle made = oracle_random_tight_puzzle (rand, g_rand_int_range (rand, 4, 11),
                                                  round % 3 != 0, round % 5 == 0);
      NqPuzzle puzzle = oracle_orient (&made, round % 8);
      g_autoptr (GArray) expected = oracle_solve (&puzzle, FALSE);
      g_autoptr (GArray) listed = list (&puzzle, NQ_NO_LIMIT);
      NqSolution any;

      oracle_assert_slice (listed, expected, 1, G_MAXUINT);
      g_assert_cmpuint (count (&puzzle), ==, expected->len);
      g_assert_cmpint (nq_completion_is_ruled_out (&puzzle, G_MAXUINT), ==, expected->len == 0);
      g_assert_true (nq_completion_find (&puzzle, rand, &any, &(NqJob){ 0 }, NULL));
      g_assert_cmpint (any.rows > 0, ==, expected->len > 0);
      g_assert_true (nq_puzzle_allows (&puzzle, &any));
      n_solvable += expected->len > 0;
    }
  g_assert_cmpint (n_solvable, >, 20);
}

/* These are large enough to be cut into pieces, along other lines in each orientation. */
static void
test_a_total_does_not_depend_on_the_orientation (void)
{
  NqPuzzle made = nq_puzzle_new (17);
  g_autoptr (GArray) listed = NULL;

  made.allowed[14] = made.allowed[15] = made.allowed[16] = 0x1f;
  listed = list (&made, NQ_NO_LIMIT);
  g_assert_cmpuint (listed->len, >, 0);
  for (int orientation = 0; orientation < 8; orientation++)
    {
      NqPuzzle puzzle = oracle_orient (&made, orientation);

      g_assert_cmpuint (count (&puzzle), ==, listed->len);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deadlock/four-stuck-lines-are-found-at-any-size",
                   test_four_stuck_lines_are_found_at_any_size);
  g_test_add_func ("/deadlock/twelve-rows-do-not-fit-eleven-columns",
                   test_twelve_rows_do_not_fit_eleven_columns);
  g_test_add_func ("/deadlock/tight-puzzles-match-the-plain-solver",
                   test_tight_puzzles_match_the_plain_solver);
  g_test_add_func ("/deadlock/a-total-does-not-depend-on-the-orientation",
                   test_a_total_does_not_depend_on_the_orientation);
  return g_test_run ();
}
