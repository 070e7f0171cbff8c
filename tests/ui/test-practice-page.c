#include "support/harness.h"
#include "support/oracle.h"
#include "support/scratch.h"
#include "ui/nq-board-view.h"
#include "ui/nq-toast.h"
#include "ui/practice/nq-practice-page.h"

static NqWindow *
open_practice (int size)
{
  NqWindow *window = harness_open (8);

  harness_keys ("alt+3");
  nq_page_set_size (nq_window_get_page (window), size);
  return window;
}

static const NqPosition *
get_position (NqWindow *window)
{
  return &nq_board_view_get_scene (harness_find (window, "board"))->position;
}

static void
test_an_exercise_by_mouse (void)
{
  NqWindow *window = open_practice (4);
  GtkWidget *board = harness_find (window, "board");

  harness_click_square (board, 0, 2);
  harness_click_square (board, 1, 1);
  WAIT_FOR_TEXT (harness_text (window, "message"), "rising diagonal");

  harness_xdotool ("mousedown 1");
  harness_point_at_square (board, 2, 2);
  harness_point_at_square (board, 1, 0);
  harness_xdotool ("mouseup 1");
  WAIT_UNTIL (get_position (window)->queens[1] == 1);

  harness_press (window, "Hint");
  WAIT_FOR_TEXT (harness_text (window, "message"), "Only one safe square is left in row 2");
  harness_press (window, "Hint");
  WAIT_FOR_TEXT (harness_text (window, "message"), "So a queen goes on (2,\u00a03)");
  harness_click_square (board, 2, 3);
  harness_click_square (board, 3, 1);
  WAIT_FOR_TEXT (harness_text (window, "message"), "Solution 2 of 2");
  harness_press (window, "Undo");
  WAIT_FOR_TEXT (harness_text (window, "standing"), "3 of 4");
  harness_close (window);
}

static void
test_an_exercise_by_keyboard (void)
{
  NqWindow *window = open_practice (8);

  harness_keys ("w");
  WAIT_FOR_TEXT (harness_text (window, "ways"), "92 ways");
  harness_keys ("Return");
  WAIT_FOR_TEXT (harness_text (window, "ways"), "4 ways");
  harness_keys ("shift+Right");
  WAIT_FOR_TEXT (harness_text (window, "ways"), "8 ways");
  harness_keys ("Delete b space b");
  WAIT_FOR_TEXT (harness_text (window, "ways"), "84 ways");

  /* A change of size loses nothing. */
  harness_keys ("plus plus ctrl+z");
  g_assert_cmpint (get_position (window)->size, ==, 8);
  g_assert_cmphex (get_position (window)->blocks[0], ==, 2);
  harness_keys ("ctrl+shift+z ctrl+n");
  WAIT_FOR_TEXT (harness_text (window, "ways"), "1 way to");
  g_assert_cmpint (get_position (window)->size, ==, 10);
  harness_close (window);
}

static void
test_a_long_count_can_be_stopped (void)
{
  NqWindow *window = open_practice (18);
  NqPractice *practice =
      nq_practice_page_get_model (NQ_PRACTICE_PAGE (nq_window_get_page (window)));

  harness_keys ("e");
  harness_press (harness_find (window, "busy"), "Stop");
  WAIT_UNTIL (!gtk_widget_get_visible (harness_find (window, "busy")));
  g_assert_true (nq_aid_finder_get_aids (nq_practice_get_aid_finder (practice))->ways->finished);
  harness_close (window);
}

static void
test_a_puzzle_goes_to_solutions_and_back (void)
{
  NqWindow *window = open_practice (8);

  harness_keys ("Return");
  harness_activate (nq_window_get_page (window), "practice.show-solutions");
  WAIT_UNTIL (g_str_equal (harness_text (window, "heading"), "4 of 92 solutions"));
  harness_press (window, "Show All");
  WAIT_UNTIL (g_str_equal (harness_text (window, "heading"), "92 solutions"));
  harness_keys ("End");
  harness_activate (nq_window_get_page (window), "solutions.practise");
  WAIT_FOR_TEXT (harness_text (window, "message"), "Solution 92 of 92");
  harness_close (window);
}

static void
test_symmetry_turns_the_board_and_filters_the_list (void)
{
  NqWindow *window = harness_open (8);

  harness_keys ("F9");
  harness_press (window, "Flipped Sideways: Solution 92");
  WAIT_UNTIL (g_str_equal (harness_text (window, "number_entry"), "92"));
  g_assert_cmphex (get_position (window)->queens[0], ==, 1 << 7);

  gtk_drop_down_set_selected (harness_find (window, "filter"), 1);
  WAIT_FOR_TEXT (harness_text (window, "heading"), "12 solutions");
  nq_page_set_size (nq_window_get_page (window), 4);
  WAIT_FOR_TEXT (harness_text (window, "remark"), "quarter turn");
  harness_close (window);
}

static void
test_a_given_queen_offers_to_be_unpinned (void)
{
  NqWindow *window = open_practice (4);
  NqPractice *practice =
      nq_practice_page_get_model (NQ_PRACTICE_PAGE (nq_window_get_page (window)));

  nq_practice_set_exercise (practice, &(NqExercise){ { 4, .queens = { 1 } }, .given = { 1 } });
  harness_keys ("Return");
  harness_press (window, "Unpin All");
  WAIT_UNTIL (nq_practice_get_exercise (practice)->given[0] == 0);
  harness_click_square (harness_find (window, "board"), 0, 0);
  WAIT_UNTIL (get_position (window)->queens[0] == 0);
  harness_close (window);
}

static void
test_a_presented_hint_leaves_the_board_in_place (void)
{
  NqWindow *window = open_practice (8);
  NqBoardView *board = harness_find (window, "board");
  NqGeometry before;

  harness_keys ("F5");
  WAIT_UNTIL (nq_board_view_get_geometry (board).square * 8 > 720);
  harness_settle (window);
  before = nq_board_view_get_geometry (board);
  harness_press (window, "Hint");
  WAIT_FOR_TEXT (harness_text (window, "message"), "Press Hint again");
  harness_settle (window);
  g_assert_cmpfloat (nq_board_view_get_geometry (board).square, ==, before.square);
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/practice-page/an-exercise-by-mouse", test_an_exercise_by_mouse);
  g_test_add_func ("/practice-page/an-exercise-by-keyboard", test_an_exercise_by_keyboard);
  g_test_add_func ("/practice-page/a-long-count-can-be-stopped", test_a_long_count_can_be_stopped);
  g_test_add_func ("/practice-page/a-puzzle-goes-to-solutions-and-back",
                   test_a_puzzle_goes_to_solutions_and_back);
  g_test_add_func ("/practice-page/symmetry-turns-the-board-and-filters-the-list",
                   test_symmetry_turns_the_board_and_filters_the_list);
  g_test_add_func ("/practice-page/a-given-queen-offers-to-be-unpinned",
                   test_a_given_queen_offers_to_be_unpinned);
  g_test_add_func ("/practice-page/a-presented-hint-leaves-the-board-in-place",
                   test_a_presented_hint_leaves_the_board_in_place);
  return g_test_run ();
}
