/* Narrowing the Solutions page by clicks and filters, and coming back to the same place. */
#include "support/harness.h"
#include "support/oracle.h"
#include "ui/nq-settings.h"
#include "ui/nq-toast.h"
#include "ui/solutions/nq-solutions-page.h"

static void
wait_for_place (NqWindow *window, const char *heading, const char *number)
{
  for (gint64 deadline = wait_get_deadline ();
       !g_str_equal (harness_text (window, "heading"), heading);)
    {
      g_autofree char *condition =
          g_strdup_printf ("“%s” in place of “%s”", heading, harness_text (window, "heading"));

      wait_turn (deadline, condition);
    }
  WAIT_UNTIL (g_str_equal (harness_text (window, "number_entry"), number));
}

static void
wait_for_board (NqWindow *window, const char *columns)
{
  NqSolution solution = oracle_parse (columns);
  g_autofree char *text = oracle_leetcode (&solution);

  WAIT_UNTIL (g_str_equal (harness_text (window, "answer"), text));
}

static gboolean
is_shown (NqWindow *window, const char *id)
{
  return gtk_widget_get_mapped (harness_find (window, id));
}

static void
choose_filter (NqWindow *window, NqFilter filter)
{
  gtk_drop_down_set_selected (harness_find (window, "filter"), filter);
}

static void
test_clicks_narrow_the_list_and_chips_widen_it (void)
{
  NqWindow *window = harness_open (8);
  GtkWidget *board = harness_find (window, "board");

  wait_for_place (window, "92 solutions", "1");
  harness_click_square (board, 0, 3);
  wait_for_place (window, "18 of 92 solutions", "1");
  wait_for_board (window, "3,0,4,7,1,6,2,5");

  harness_click_square (board, 1, 3);
  WAIT_FOR_TEXT (nq_toast_get_text (window), "No solution in this list has a queen on (1,\u00a03)");
  harness_point_at_square (board, 1, 0);
  harness_xdotool ("click 3");
  wait_for_place (window, "16 of 92 solutions", "1");
  wait_for_board (window, "3,1,4,7,5,0,2,6");

  harness_press (window, "Remove “No queen on (1,\u00a00)”");
  wait_for_place (window, "18 of 92 solutions", "3");
  harness_click_square (board, 0, 3);
  wait_for_place (window, "92 solutions", "31");
  harness_keys ("Right");
  wait_for_place (window, "92 solutions", "32");
  harness_close (window);
}

static void
test_the_keyboard_chooses_squares (void)
{
  NqWindow *window = harness_open (8);

  wait_for_place (window, "92 solutions", "1");
  harness_keys ("Tab x");
  wait_for_place (window, "88 of 92 solutions", "1");
  harness_keys ("x Right Right Right Return");
  wait_for_place (window, "18 of 92 solutions", "1");
  harness_keys ("Escape Right");
  wait_for_place (window, "18 of 92 solutions", "2");
  harness_keys ("r");
  WAIT_UNTIL (!g_str_equal (harness_text (window, "number_entry"), "2"));
  harness_close (window);
}

static void
test_each_copy_says_what_it_holds (void)
{
  g_autofree char *whole = oracle_leetcode_all (8);
  g_autofree char *copied = NULL;
  NqWindow *window = harness_open (8);

  choose_filter (window, NQ_FILTER_FUNDAMENTAL);
  harness_activate (nq_window_get_page (window), "solutions.copy-listed");
  WAIT_FOR_TEXT (nq_toast_get_text (window), "12 fundamental solutions copied");
  harness_activate (nq_window_get_page (window), "solutions.copy-all");
  WAIT_FOR_TEXT (nq_toast_get_text (window), "whole answer is copied: 92 solutions");
  copied = harness_paste ();
  g_assert_cmpstr (copied, ==, whole);
  harness_close (window);
}

static void
test_a_puzzle_shows_all_of_its_solutions (void)
{
  NqWindow *window = harness_open (8);

  choose_filter (window, NQ_FILTER_FUNDAMENTAL);
  nq_window_show_solutions_of (window, &(NqPosition){ 8, .queens = { 1 } });
  wait_for_place (window, "4 of 92 solutions", "1");
  g_assert_cmpuint (gtk_drop_down_get_selected (harness_find (window, "filter")), ==,
                    NQ_FILTER_ALL);
  harness_close (window);
}

static void
test_each_view_has_its_own_keys (void)
{
  NqWindow *window = harness_open (8);

  wait_for_place (window, "92 solutions", "1");
  harness_keys ("ctrl+2");
  WAIT_UNTIL (is_shown (window, "gallery") && !is_shown (window, "sidebar"));
  harness_keys ("Right shift+Right ctrl+c");
  WAIT_FOR_TEXT (nq_toast_get_text (window), "2 solutions copied");
  harness_keys ("Return Right ctrl+c");
  WAIT_FOR_TEXT (nq_toast_get_text (window), "Solution 4 copied");
  harness_press (window, "Gallery");
  WAIT_UNTIL (is_shown (window, "gallery"));
  harness_keys ("ctrl+1");
  WAIT_UNTIL (is_shown (window, "sidebar") && !is_shown (window, "gallery"));
  harness_close (window);
}

static void
test_the_place_comes_back_until_it_is_forgotten (void)
{
  NqWindow *window = harness_open (8);

  choose_filter (window, NQ_FILTER_SYMMETRIC);
  wait_for_place (window, "4 solutions", "1");
  wait_for_board (window, "2,4,1,7,0,6,3,5");
  harness_keys ("Tab Right Right x");
  wait_for_place (window, "3 of 4 solutions", "1");
  harness_keys ("Escape End ctrl+2");
  wait_for_board (window, "5,3,6,0,7,1,4,2");
  harness_close (window);

  window = harness_reopen ();
  wait_for_place (window, "3 of 4 solutions", "3");
  wait_for_board (window, "5,3,6,0,7,1,4,2");
  g_assert_true (is_shown (window, "gallery"));
  nq_solutions_page_start_afresh (harness_find (window, "solutions"), 8);
  harness_close (window);

  window = harness_reopen ();
  wait_for_place (window, "92 solutions", "1");
  g_assert_false (is_shown (window, "gallery"));
  harness_close (window);
}

static void
test_a_senseless_place_is_ignored (void)
{
  static const char *const places[][2] = {
    { "[(1, 0), (2, 0), (0, 0), (0, 0)]", "[0, 1, 2, 3]" },
    { "[(256, 0), (0, 0), (0, 0), (0, 0)]", "[2, 0, 3, 200]" },
    { "[(1, 0)]", "[0]" },
  };

  harness_close (harness_open (4));
  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autoptr (GVariant) squares =
          g_variant_parse (G_VARIANT_TYPE ("a(uu)"), places[i][0], NULL, NULL, NULL);
      g_autoptr (GVariant) board =
          g_variant_parse (G_VARIANT_TYPE ("ay"), places[i][1], NULL, NULL, NULL);
      NqWindow *window;

      g_settings_set_value (nq_settings_get (), "solutions-squares", squares);
      g_settings_set_value (nq_settings_get (), "solutions-board", board);
      g_settings_set_uint64 (nq_settings_get (), "solutions-number", G_MAXUINT64);
      g_settings_set_string (nq_settings_get (), "solutions-filter", "odd");
      g_settings_set_string (nq_settings_get (), "solutions-view", "odd");
      window = harness_reopen ();
      wait_for_place (window, "2 solutions", "1");
      wait_for_board (window, "1,3,0,2");
      harness_close (window);
    }
}

static void
test_a_far_solution_shows_the_count (void)
{
  NqWindow *window = harness_open (22);

  harness_keys ("ctrl+g");
  harness_xdotool ("type 900000000000");
  harness_keys ("Return");
  WAIT_UNTIL (is_shown (window, "waiting_status"));
  WAIT_FOR_TEXT (harness_text (window, "waiting_status"), "counted, about");
  harness_settle (window);
  harness_press (gtk_widget_get_parent (harness_find (window, "waiting_status")), "Stop");
  WAIT_UNTIL (!is_shown (window, "waiting_status"));
  harness_close (window);
}

static void
test_the_list_folds_away_in_a_narrow_window (void)
{
  NqWindow *window = harness_open (8);
  int least;

  harness_keys ("F9");
  gtk_window_set_default_size (GTK_WINDOW (window), 600, 500);
  WAIT_UNTIL (!is_shown (window, "sidebar"));
  g_assert_null (harness_find_control (window, "List"));
  gtk_widget_measure (harness_find (window, "solutions"), GTK_ORIENTATION_HORIZONTAL, -1, &least,
                      NULL, NULL, NULL);
  g_assert_cmpint (least, <=, 600);
  gtk_window_set_default_size (GTK_WINDOW (window), 1000, 700);
  WAIT_UNTIL (is_shown (window, "sidebar"));
  harness_close (window);
}

static void
test_a_presentation_has_the_board_and_its_title (void)
{
  NqWindow *window = harness_open (8);

  harness_keys ("F5 Right Right");
  WAIT_FOR_TEXT (harness_text (harness_find (window, "solutions"), "title"), "Solution 3 of 92");
  WAIT_UNTIL (!is_shown (window, "sidebar"));
  g_assert_false (is_shown (window, "answer"));
  g_assert_null (harness_find_control (window, "Copy for LeetCode"));
  WAIT_UNTIL (gtk_widget_get_height (GTK_WIDGET (window)) > 1000);
  harness_settle (window);
  g_assert_cmpint (gtk_widget_get_height (harness_find (window, "board")), >,
                   gtk_widget_get_height (GTK_WIDGET (window)) * 3 / 4);

  harness_press (window, "Gallery");
  WAIT_UNTIL (is_shown (window, "gallery"));
  g_assert_null (harness_find_control (window, "Copy for LeetCode"));
  harness_keys ("ctrl+1 F5");
  WAIT_UNTIL (is_shown (window, "sidebar") && is_shown (window, "answer"));
  harness_close (window);
}

static void
test_the_pointer_is_a_hand_on_a_square (void)
{
  NqWindow *window = harness_open (4);
  GtkWidget *squares = harness_find (window, "squares");

  harness_point_at_square (harness_find (window, "board"), 0, 0);
  harness_point_at_square (harness_find (window, "board"), 1, 1);
  WAIT_UNTIL (gtk_widget_get_cursor (squares) != NULL);
  g_assert_cmpstr (gdk_cursor_get_name (gtk_widget_get_cursor (squares)), ==, "pointer");
  harness_point (squares, 2, 2);
  WAIT_UNTIL (gtk_widget_get_cursor (squares) == NULL);
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/exploring/clicks-narrow-the-list-and-chips-widen-it",
                   test_clicks_narrow_the_list_and_chips_widen_it);
  g_test_add_func ("/exploring/the-keyboard-chooses-squares", test_the_keyboard_chooses_squares);
  g_test_add_func ("/exploring/each-copy-says-what-it-holds", test_each_copy_says_what_it_holds);
  g_test_add_func ("/exploring/a-puzzle-shows-all-of-its-solutions",
                   test_a_puzzle_shows_all_of_its_solutions);
  g_test_add_func ("/exploring/each-view-has-its-own-keys", test_each_view_has_its_own_keys);
  g_test_add_func ("/exploring/the-place-comes-back-until-it-is-forgotten",
                   test_the_place_comes_back_until_it_is_forgotten);
  g_test_add_func ("/exploring/a-senseless-place-is-ignored", test_a_senseless_place_is_ignored);
  g_test_add_func ("/exploring/a-far-solution-shows-the-count",
                   test_a_far_solution_shows_the_count);
  g_test_add_func ("/exploring/the-list-folds-away-in-a-narrow-window",
                   test_the_list_folds_away_in_a_narrow_window);
  g_test_add_func ("/exploring/a-presentation-has-the-board-and-its-title",
                   test_a_presentation_has_the_board_and_its_title);
  g_test_add_func ("/exploring/the-pointer-is-a-hand-on-a-square",
                   test_the_pointer_is_a_hand_on_a_square);
  return g_test_run ();
}
