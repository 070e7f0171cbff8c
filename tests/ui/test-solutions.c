#include "support/harness.h"
#include "support/oracle.h"
#include "support/scratch.h"
#include "ui/nq-board-view.h"
#include "ui/nq-settings.h"
#include "ui/nq-toast.h"
#include "ui/solutions/nq-solution-row.h"
#include "ui/solutions/nq-solutions-page.h"

static NqSolutionList *
get_list (NqWindow *window)
{
  return nq_solutions_get_list (nq_solutions_page_get_model (harness_find (window, "solutions")));
}

static NqCounter *
get_counter (NqWindow *window)
{
  return nq_solutions_get_counter (
      nq_solutions_page_get_model (harness_find (window, "solutions")));
}

static guint64
get_count (NqWindow *window)
{
  return nq_counter_get_tally (get_counter (window))->count;
}

static void
wait_for_state (NqWindow *window, NqCounterState state)
{
  WAIT_UNTIL (nq_counter_get_state (get_counter (window)) == state);
}

static void
assert_shows (NqWindow *window, guint64 number, const char *columns)
{
  NqSolution expected = oracle_parse (columns);
  const NqScene *scene = nq_board_view_get_scene (harness_find (window, "board"));

  WAIT_UNTIL (nq_solution_list_get_selected_solution (get_list (window)) != NULL);
  g_assert_cmpuint (nq_solution_list_get_selected (get_list (window)), ==, number);
  g_assert_cmpint (scene->position.size, ==, expected.rows);
  for (int row = 0; row < expected.rows; row++)
    g_assert_cmphex (scene->position.queens[row], ==, 1U << expected.columns[row]);
}

static void
assert_copied (const char *expected)
{
  g_autofree char *text = harness_paste ();

  g_assert_cmpstr (text, ==, expected);
}

/* The row of solution @number, if it is in view. */
static GtkWidget *
find_row (NqWindow *window, guint64 number)
{
  GtkWidget *view = harness_find (window, "view");

  for (GtkWidget *child = gtk_widget_get_first_child (view); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      NqSolutionItem *item =
          nq_solution_row_get_item (NQ_SOLUTION_ROW (gtk_widget_get_first_child (child)));
      graphene_rect_t bounds;

      if (item != NULL && nq_solution_item_get_number (item) == number &&
          gtk_widget_compute_bounds (child, view, &bounds) && bounds.size.height > 0 &&
          bounds.origin.y > -10 &&
          bounds.origin.y + bounds.size.height < (float) gtk_widget_get_height (view) + 10)
        return child;
    }
  return NULL;
}

static void
go_to (const char *number)
{
  harness_keys ("ctrl+g");
  harness_xdotool ("type -- '%s'", number);
  harness_keys ("Return");
}

static void
test_keys_move_and_copy (void)
{
  NqWindow *window = harness_open (8);

  assert_shows (window, 1, "0,4,7,5,2,6,1,3");
  harness_keys ("Left Right Down Up");
  assert_shows (window, 2, "0,5,7,2,6,3,1,4");
  harness_keys ("End Right");
  assert_shows (window, 92, "7,3,0,2,5,1,6,4");
  WAIT_UNTIL (find_row (window, 92) != NULL);
  harness_keys ("Home minus minus minus minus ctrl+c");
  WAIT_FOR_TEXT (nq_toast_get_text (window), "Solution 1 copied");
  assert_copied ("[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]");
  harness_close (window);
}

static void
test_the_mouse_selects_and_copies (void)
{
  NqWindow *window = harness_open (4);

  WAIT_UNTIL (find_row (window, 2) != NULL);
  harness_click (find_row (window, 2));
  assert_shows (window, 2, "2,0,3,1");
  harness_press (window, "Copy for LeetCode");
  assert_copied ("[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]");

  harness_point (find_row (window, 1), 20, 20);
  harness_xdotool ("click 3");
  harness_press (harness_find (harness_find (window, "sidebar"), "menu"), "Copy for LeetCode");
  assert_copied ("[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]");

  harness_press (window, "Other Ways to Copy");
  harness_press (window, "Copy As");
  harness_press (window, "FEN");
  assert_copied ("1Q2/3Q/Q3/2Q1");
  harness_close (window);
}

static void
test_the_size_field_gives_the_focus_back (void)
{
  NqWindow *window = harness_open (4);
  GtkWidget *field = harness_find (window, "size_button");

  harness_click (gtk_widget_get_last_child (field));
  harness_keys ("Right");
  assert_shows (window, 2, "0,3,1,4,2");

  harness_keys ("alt+z 4 0 Return");
  assert_contains (nq_toast_get_text (window), "from 1 to 32");
  harness_keys ("alt+z 7 Escape Left");
  assert_shows (window, 1, "0,2,4,1,3");
  harness_keys ("alt+z 6 Return Right");
  assert_shows (window, 2, "2,5,1,4,0,3");
  harness_close (window);
}

static void
test_any_number_is_reached_beyond_the_span (void)
{
  NqWindow *window = harness_open (15);
  GtkAdjustment *bar;

  go_to ("1,000,000");
  assert_shows (window, 1000000, oracle_landmarks[2].columns);
  WAIT_UNTIL (find_row (window, 1000000) != NULL);

  wait_for_state (window, NQ_COUNTER_COMPLETE);
  g_assert_cmpuint (nq_solution_list_get_selected (get_list (window)), ==, 1000000);
  harness_keys ("End");
  WAIT_UNTIL (find_row (window, oracle_totals[15]) != NULL);

  bar = gtk_scrollbar_get_adjustment (harness_find (window, "scrollbar"));
  gtk_adjustment_set_value (bar, 700000 * gtk_adjustment_get_step_increment (bar));
  WAIT_UNTIL (find_row (window, 700001) != NULL);
  harness_click (find_row (window, 700002));
  g_assert_cmpuint (nq_solution_list_get_selected (get_list (window)), ==, 700002);

  go_to ("2279185");
  assert_contains (nq_toast_get_text (window), "from 1 to 2279184");
  harness_close (window);
}

static void
test_the_scroll_bar_follows_the_focus (void)
{
  NqWindow *window = harness_open (8);
  GtkAdjustment *bar = gtk_scrollbar_get_adjustment (harness_find (window, "scrollbar"));

  WAIT_UNTIL (find_row (window, 1) != NULL && !nq_solution_list_is_growing (get_list (window)));
  harness_click (find_row (window, 1));
  harness_keys ("ctrl+End");
  WAIT_UNTIL (find_row (window, 92) != NULL);
  WAIT_UNTIL (gtk_adjustment_get_value (bar) > gtk_adjustment_get_upper (bar) / 2);
  g_assert_cmpuint (nq_solution_list_get_selected (get_list (window)), ==, 1);
  harness_close (window);
}

static void
test_a_long_search_rests_stops_and_resumes (void)
{
  NqWindow *window = harness_open (26);
  guint64 count;

  wait_for_state (window, NQ_COUNTER_RESTING);
  count = get_count (window);
  g_assert_null (harness_find_control (window, "Count All"));
  harness_keys ("End");
  WAIT_UNTIL (get_count (window) > count);

  go_to ("900000000000");
  harness_keys ("Escape");
  wait_for_state (window, NQ_COUNTER_STOPPED);
  count = get_count (window);
  g_assert_cmpuint (nq_solution_list_get_selected (get_list (window)), ==, count);
  harness_press (window, "Resume");
  WAIT_UNTIL (get_count (window) > count);

  /* It is still searching when it closes. */
  go_to ("900000000000");
  g_assert_cmpint (nq_counter_get_state (get_counter (window)), ==, NQ_COUNTER_RUNNING);
  harness_close (window);
}

static void
test_quick_changes_of_size_leave_no_stale_row (void)
{
  g_autoptr (GRand) rand = oracle_rand ();
  g_autoptr (GArray) expected = oracle_solve_size (9);
  NqWindow *window = harness_open (8);
  GListModel *model = G_LIST_MODEL (get_list (window));

  for (int change = 0; change < 200; change++)
    {
      int size = g_rand_int_range (rand, 1, 33);
      gint64 until = g_get_monotonic_time () + g_rand_int_range (rand, 0, 15000);
      g_autoptr (NqSolutionItem) item = NULL;

      nq_window_start_afresh (window, size);
      WAIT_UNTIL (g_get_monotonic_time () > until);
      /* The small sizes get time to show a board, and the others are cut short. */
      if (size >= 4 && size <= 8)
        {
          WAIT_UNTIL (g_list_model_get_n_items (model) > 0);
          item = g_list_model_get_item (model, 0);
          WAIT_UNTIL (nq_solution_item_get_solution (item) != NULL);
          g_assert_cmpint (nq_solution_item_get_solution (item)->rows, ==, size);
        }
    }

  nq_window_start_afresh (window, 9);
  wait_for_state (window, NQ_COUNTER_COMPLETE);
  WAIT_UNTIL (!nq_solution_list_is_growing (get_list (window)));
  g_assert_cmpuint (g_list_model_get_n_items (model), ==, expected->len);
  for (guint i = 0; i < expected->len; i++)
    {
      g_autoptr (NqSolutionItem) item = g_list_model_get_item (model, i);

      WAIT_UNTIL (nq_solution_item_get_solution (item) != NULL);
      oracle_assert_same (nq_solution_item_get_solution (item),
                          &g_array_index (expected, NqSolution, i));
    }
  harness_close (window);
}

static void
test_the_whole_answer_is_copied_or_saved (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *expected = oracle_leetcode_all (6);
  const char *path = scratch_path (scratch, "<b>&.json");
  NqWindow *window = harness_open (6);
  GtkWidget *page = harness_find (window, "solutions");

  harness_activate (page, "solutions.copy-all");
  WAIT_FOR_TEXT (nq_toast_get_text (window), "whole answer");
  assert_copied (expected);

  harness_keys ("ctrl+s");
  harness_choose_file (path);
  WAIT_FOR_TEXT (nq_toast_get_text (window), "Saved “<b>&.json”");

  nq_page_set_size (NQ_PAGE (page), 30);
  harness_activate (page, "solutions.save-all");
  harness_answer (window, "Save…");
  harness_choose_file ("/dev/null");
  harness_press (harness_find (window, "job_bar"), "Stop");
  WAIT_FOR_TEXT (nq_toast_get_text (window), "Stopped");

  nq_page_set_size (NQ_PAGE (page), 13);
  harness_activate (page, "solutions.copy-all");
  WAIT_FOR_TEXT (nq_toast_get_text (window), "4 MB");

  harness_close (window);
  g_assert_cmpstr (scratch_list (scratch), ==, "<b>&.json");
  g_assert_cmpstr (g_strchomp ((char *) scratch_read (scratch, "<b>&.json")), ==, expected);
}

static gboolean
is_sliding (NqWindow *window)
{
  return g_str_equal (gtk_button_get_icon_name (harness_find_control (window, "Slide Show")),
                      "media-playback-pause-symbolic");
}

static void
test_the_slide_show_goes_round (void)
{
  NqWindow *window = harness_open (4);

  harness_press (window, "Slide Show");
  WAIT_UNTIL (nq_solution_list_get_selected (get_list (window)) == 2);
  WAIT_UNTIL (nq_solution_list_get_selected (get_list (window)) == 1);
  g_assert_true (is_sliding (window));
  harness_keys ("Escape");
  g_assert_false (is_sliding (window));
  harness_close (window);
}

static void
test_size_and_options_are_remembered (void)
{
  NqWindow *window = harness_open (4);

  harness_keys ("minus");
  WAIT_UNTIL (harness_find_control (window, "No Solution on a 3 × 3 Board") != NULL);
  harness_activate (window, "app.coordinates::algebraic");
  harness_keys ("plus plus");
  harness_close (window);

  window = harness_reopen ();
  assert_shows (window, 1, "0,2,4,1,3");
  g_assert_cmpint (nq_settings_get_look ().coordinates, ==, NQ_COORDINATES_ALGEBRAIC);
  harness_close (window);
}

static void
test_the_total_comes_before_the_numbering_ends (void)
{
  NqWindow *window = harness_open (17);

  nq_counter_count_all (get_counter (window));
  WAIT_FOR_TEXT (harness_text (window, "heading"), "95815104 solutions");
  g_assert_cmpuint (get_count (window), <, oracle_totals[17]);
  harness_close (window);
}

static void
test_right_to_left_mirrors_neither_board_nor_code (void)
{
  NqWindow *window;
  GtkWidget *board;

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  window = harness_open (4);
  g_assert_cmpint (gtk_widget_get_direction (harness_find (window, "answer")), ==,
                   GTK_TEXT_DIR_LTR);
  g_assert_cmpint (gtk_widget_get_direction (harness_find (window, "code")), ==, GTK_TEXT_DIR_LTR);

  nq_page_set_size (nq_window_show_page (window, "practice"), 4);
  harness_settle (window);
  board = harness_find (window, "board");
  harness_point (board, gtk_widget_get_width (board) * 0.5 - gtk_widget_get_height (board) * 0.3,
                 gtk_widget_get_height (board) * 0.2);
  harness_xdotool ("click 1 key Right Return");
  WAIT_UNTIL (nq_board_view_get_scene (NQ_BOARD_VIEW (board))->position.queens[0] == 0x03);
  harness_close (window);
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

static void
test_a_typed_number_counts_without_enter (void)
{
  NqWindow *window = harness_open (4);

  harness_click (harness_find (window, "number_entry"));
  harness_settle (window);
  harness_keys ("2");
  harness_press (window, "Copy for LeetCode");
  WAIT_FOR_TEXT (nq_toast_get_text (window), "Solution 2 copied");
  harness_keys ("ctrl+g 1 Escape");
  assert_shows (window, 2, "2,0,3,1");
  harness_close (window);
}

static void
test_the_list_empties_as_it_scrolls (void)
{
  NqWindow *window;

  harness_set_animations (TRUE);
  window = harness_open (8);
  WAIT_FOR_TEXT (harness_text (window, "heading"), "92 solutions");

  harness_start_gliding (harness_find (window, "sidebar"));
  nq_page_set_size (nq_window_get_page (window), 3);
  WAIT_UNTIL (!gtk_widget_get_mapped (harness_find (window, "sidebar")));
  harness_settle (window);
  harness_close (window);
  harness_set_animations (FALSE);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/solutions/keys-move-and-copy", test_keys_move_and_copy);
  g_test_add_func ("/solutions/the-mouse-selects-and-copies", test_the_mouse_selects_and_copies);
  g_test_add_func ("/solutions/the-size-field-gives-the-focus-back",
                   test_the_size_field_gives_the_focus_back);
  g_test_add_func ("/solutions/any-number-is-reached-beyond-the-span",
                   test_any_number_is_reached_beyond_the_span);
  g_test_add_func ("/solutions/the-scroll-bar-follows-the-focus",
                   test_the_scroll_bar_follows_the_focus);
  g_test_add_func ("/solutions/a-long-search-rests-stops-and-resumes",
                   test_a_long_search_rests_stops_and_resumes);
  g_test_add_func ("/solutions/quick-changes-of-size-leave-no-stale-row",
                   test_quick_changes_of_size_leave_no_stale_row);
  g_test_add_func ("/solutions/the-whole-answer-is-copied-or-saved",
                   test_the_whole_answer_is_copied_or_saved);
  g_test_add_func ("/solutions/the-slide-show-goes-round", test_the_slide_show_goes_round);
  g_test_add_func ("/solutions/size-and-options-are-remembered",
                   test_size_and_options_are_remembered);
  g_test_add_func ("/solutions/the-total-comes-before-the-numbering-ends",
                   test_the_total_comes_before_the_numbering_ends);
  g_test_add_func ("/solutions/right-to-left-mirrors-neither-board-nor-code",
                   test_right_to_left_mirrors_neither_board_nor_code);
  g_test_add_func ("/solutions/a-typed-number-counts-without-enter",
                   test_a_typed_number_counts_without_enter);
  g_test_add_func ("/solutions/the-list-empties-as-it-scrolls",
                   test_the_list_empties_as_it_scrolls);
  return g_test_run ();
}
