#include "model/nq-task.h"
#include "model/practice/nq-practice.h"
#include "properties.h"
#include "support/wait.h"

static NqPractice *
open_practice (NqPosition position)
{
  NqPractice *practice = g_object_new (NQ_TYPE_PRACTICE, NULL);
  NqExercise exercise = nq_exercise_from_position (&position);

  nq_practice_resize (practice, position.size);
  nq_practice_set_exercise (practice, &exercise);
  nq_practice_set_on_show (practice, TRUE);
  return practice;
}

static void
press (NqPractice *practice, int row, int column)
{
  nq_practice_press (practice, (NqSquare){ row, column });
  WAIT_FOR_TASKS ();
}

static const NqPosition *
get_position (NqPractice *practice)
{
  return &nq_practice_get_scene (practice)->position;
}

static void
test_a_board_is_solved_and_numbered (void)
{
  g_autoptr (NqPractice) practice = open_practice ((NqPosition){ 4 });
  int n_notices = 0;

  g_signal_connect_swapped (practice, "notify::can-undo", G_CALLBACK (count_notice), &n_notices);
  press (practice, 0, 2);
  press (practice, 1, 1);
  assert_says (practice, "message", "rising diagonal");
  g_assert_cmpint (nq_practice_get_state (practice), ==, NQ_PRACTICE_CLASHING);
  g_object_set (practice, "coordinates", "algebraic", NULL);
  assert_says (practice, "message", "c4");

  g_assert_false (nq_practice_move (practice, (NqSquare){ 1, 1 }, (NqSquare){ 0, 2 }));
  g_assert_true (nq_practice_move (practice, (NqSquare){ 1, 1 }, (NqSquare){ 1, 0 }));
  press (practice, 2, 3);
  assert_says (practice, "standing", "3 of 4");
  press (practice, 3, 1);
  assert_says (practice, "message", "Solution 2 of 2");
  g_assert_true (get_number (practice, "solved"));
  g_assert_false (get_number (nq_practice_get_aid_finder (practice), "can-hint"));
  g_assert_cmpint (n_notices, ==, 1);
}

static void
test_the_hint_says_why_a_size_has_no_solution (void)
{
  static const char *const reasons[] = { [2] = "all three other squares", [3] = "Two queens fit" };

  for (int size = 2; size <= 3; size++)
    {
      g_autoptr (NqPractice) practice = open_practice ((NqPosition){ size });

      nq_aid_finder_find_hint (nq_practice_get_aid_finder (practice));
      WAIT_FOR_TASKS ();
      assert_says (practice, "message", reasons[size]);
    }
}

static void
test_given_queens_and_blocks_stay (void)
{
  g_autoptr (NqPractice) practice =
      open_practice ((NqPosition){ 4, .queens = { 2 }, .blocks = { 0, 1 } });
  int n_refusals = 0;

  g_signal_connect_swapped (practice, "refused", G_CALLBACK (count_notice), &n_refusals);
  press (practice, 0, 1);
  press (practice, 1, 0);
  nq_practice_unpin (practice);
  g_assert_false (nq_practice_move (practice, (NqSquare){ 0, 1 }, (NqSquare){ 1, 0 }));
  g_assert_cmpint (n_refusals, ==, 3);
  g_assert_cmphex (get_position (practice)->queens[0], ==, 2);

  nq_practice_move (practice, (NqSquare){ 0, 1 }, NQ_NO_SQUARE);
  g_object_set (practice, "block", TRUE, NULL);
  press (practice, 1, 0);
  press (practice, 1, 3);
  g_assert_cmphex (get_position (practice)->queens[0], ==, 0);
  g_assert_cmphex (get_position (practice)->blocks[1], ==, 8);
}

static void
test_a_hint_frees_a_given_queen (void)
{
  g_autoptr (NqPractice) practice = open_practice ((NqPosition){ 4, .queens = { 1 } });

  nq_aid_finder_find_hint (nq_practice_get_aid_finder (practice));
  WAIT_FOR_TASKS ();
  assert_says (practice, "message", "Take back");
  press (practice, 0, 0);
  assert_says (practice, "standing", "0 of 4");
}

static void
test_clearing_and_resizing_can_be_undone (void)
{
  g_autoptr (NqPractice) practice = open_practice ((NqPosition){ 4, .queens = { 2 } });

  press (practice, 1, 3);
  nq_practice_clear (practice);
  assert_says (practice, "standing", "1 of 4");
  nq_practice_clear (practice);
  g_assert_false (get_number (practice, "can-clear"));
  nq_practice_undo (practice);

  g_assert_true (nq_practice_resize (practice, 5));
  g_assert_false (nq_practice_resize (practice, 6));
  nq_practice_undo (practice);
  assert_says (practice, "standing", "1 of 4");
  nq_practice_redo (practice);
  g_assert_cmpint (get_number (practice, "size"), ==, 6);
  g_assert_false (get_number (practice, "can-redo"));
}

static void
test_ways_are_counted_only_on_show (void)
{
  g_autoptr (NqPractice) practice = open_practice ((NqPosition){ 8 });
  NqAidFinder *aid_finder = nq_practice_get_aid_finder (practice);

  nq_practice_set_on_show (practice, FALSE);
  g_object_set (practice, "map", TRUE, NULL);
  g_assert_null (nq_aid_finder_get_aids (aid_finder)->ways);
  nq_practice_set_on_show (practice, TRUE);
  WAIT_FOR_TASKS ();
  assert_says (practice, "ways", "92 ways");
  g_assert_cmpstr (nq_practice_get_scene (practice)->labels[0][0], ==, "4");

  g_random_set_seed (1);
  nq_aid_finder_make_exercise (aid_finder);
  WAIT_FOR_TASKS ();
  assert_says (practice, "ways", "1 way to");
  g_assert_true (get_number (practice, "can-unpin"));
}

/* The ways are counted in rounds, and Stop shows only while the work is slow. */
static void
test_a_slow_count_stays_slow_between_rounds (void)
{
  g_autoptr (NqPractice) practice = open_practice ((NqPosition){ 32 });
  NqAidFinder *aid_finder = nq_practice_get_aid_finder (practice);

  nq_practice_set_on_show (practice, TRUE);
  g_object_set (practice, "map", TRUE, NULL);
  /* No round can end while the main loop rests. */
  WAIT_AT_REST_UNTIL (nq_aid_finder_is_slow (aid_finder));

  WAIT_UNTIL (nq_aid_finder_get_aids (aid_finder)->ways->stage != NQ_WAYS_NOTHING);
  g_assert_true (nq_aid_finder_is_slow (aid_finder));

  nq_aid_finder_stop (aid_finder);
  g_assert_false (nq_aid_finder_is_slow (aid_finder));
  WAIT_FOR_TASKS ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/practice-model/a-board-is-solved-and-numbered",
                   test_a_board_is_solved_and_numbered);
  g_test_add_func ("/practice-model/given-queens-and-blocks-stay",
                   test_given_queens_and_blocks_stay);
  g_test_add_func ("/practice-model/a-hint-frees-a-given-queen", test_a_hint_frees_a_given_queen);
  g_test_add_func ("/practice-model/clearing-and-resizing-can-be-undone",
                   test_clearing_and_resizing_can_be_undone);
  g_test_add_func ("/practice-model/ways-are-counted-only-on-show",
                   test_ways_are_counted_only_on_show);
  g_test_add_func ("/practice-model/a-slow-count-stays-slow-between-rounds",
                   test_a_slow_count_stays_slow_between_rounds);
  g_test_add_func ("/practice-model/the-hint-says-why-a-size-has-no-solution",
                   test_the_hint_says_why_a_size_has_no_solution);
  return g_test_run ();
}
