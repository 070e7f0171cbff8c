#include "support/harness.h"
#include "support/scratch.h"
#include "ui/learn/nq-learn-page.h"
#include "ui/nq-board-view.h"
#include "ui/nq-settings.h"

static NqPlayer *
get_player (NqWindow *window)
{
  return nq_learn_page_get_player (harness_find (window, "learn"));
}

static const NqStep *
get_trace (NqWindow *window)
{
  WAIT_UNTIL (!nq_player_is_seeking (get_player (window)));
  return nq_player_get_step (get_player (window));
}

static guint64
get_step (NqWindow *window)
{
  return get_trace (window)->number;
}

static NqWindow *
open_learn (void)
{
  NqWindow *window = harness_open (8);

  harness_keys ("alt+2");
  WAIT_FOR_TEXT (harness_text (window, "step"), "Step 0 of 94");
  return window;
}

static void
test_keys_step_skip_and_copy (void)
{
  NqWindow *window = open_learn ();
  g_autofree char *board = NULL;

  harness_keys ("Right Right Right Right Right Right Next Next Next Prior ctrl+c");
  assert_contains (harness_text (window, "sentence"), "r + c = 3");
  board = harness_paste ();
  g_assert_cmpstr (board, ==, "[\"Q...\",\"..Q.\",\"....\",\"....\"]");

  harness_keys ("d");
  g_assert_cmpuint (get_step (window), ==, 10);
  harness_keys ("s");
  g_assert_cmpuint (get_step (window), ==, 11);
  harness_press (window, "Next Solution");
  g_assert_cmpint (get_trace (window)->kind, ==, NQ_STEP_SOLUTION);

  /* 8 placements, 4 removals and the solution. */
  gtk_drop_down_set_selected (harness_find (window, "method"), nq_methods_find (&nq_method_bits));
  g_assert_cmpuint (get_step (window), ==, 13);
  harness_keys ("p");
  g_assert_cmpuint (get_step (window), ==, 0);
  harness_close (window);
}

static void
test_play_and_the_clicker_go_by_queen (void)
{
  NqWindow *window = open_learn ();

  harness_activate (window, "app.learn-by-queen");
  harness_keys ("F5 Next Next");
  g_assert_cmpuint (get_step (window), ==, 6);
  WAIT_UNTIL (gtk_window_is_fullscreen (GTK_WINDOW (window)));

  g_settings_set_double (nq_settings_get (), "learn-speed", 1);
  harness_keys ("F9 shift+F9 space");
  WAIT_UNTIL (get_step (window) == 94);
  g_assert_false (nq_player_is_playing (get_player (window)));
  harness_keys ("Escape");
  WAIT_UNTIL (!gtk_window_is_fullscreen (GTK_WINDOW (window)));
  harness_close (window);
}

static void
test_the_scrubber_and_the_tree_seek (void)
{
  NqWindow *window = open_learn ();
  GtkWidget *map = harness_find (window, "map");
  g_autofree char *code = NULL;

  harness_click (harness_find (window, "scrubber"));
  g_assert_cmpfloat_with_epsilon ((double) get_step (window), 47, 1.5);

  harness_keys ("Home");
  harness_press (window, "Details");
  harness_press (window, "Code");
  /* The root is in the middle, and its last child is below it and to the right. */
  for (int y = 30; get_step (window) == 0; y += 15)
    {
      g_assert_cmpint (y, <, 150);
      harness_point (map, gtk_widget_get_width (map) / 2.0 + 25, y);
      harness_xdotool ("click 1");
    }
  g_assert_cmpint (get_trace (window)->kind, ==, NQ_STEP_PLACE);
  g_assert_cmpint (get_trace (window)->square.column, ==, 3);

  harness_press (window, "Totals");
  g_assert_cmpstr (harness_text (window, "solutions_total"), ==, "2");
  assert_contains (harness_text (window, "scan_cost"), "148");
  harness_press (window, "Copy the Code");
  code = harness_paste ();
  assert_contains (code, "List<List<String>> solveNQueens(int n)");
  harness_close (window);
}

static void
test_an_endless_skip_can_be_stopped (void)
{
  NqWindow *window = open_learn ();

  nq_page_set_size (nq_window_get_page (window), 32);
  harness_keys ("Right Right s");
  harness_press (window, "Stop");
  g_assert_cmpuint (get_step (window), ==, 2);
  harness_keys ("s");
  harness_close (window);
}

static void
test_predict_judges_the_class (void)
{
  NqWindow *window = open_learn ();
  NqBoardView *board = harness_find (window, "board");

  harness_press (window, "Predict");
  harness_click_square (board, 0, 1);
  assert_contains (harness_text (window, "verdict"), "another safe one first");
  harness_click_square (board, 0, 0);
  harness_click_square (board, 1, 1);
  assert_contains (harness_text (window, "verdict"), "attacked by the queen on (0, 0)");
  harness_press (window, "It Backs Up");
  assert_contains (harness_text (window, "verdict"), "Not yet");

  gtk_widget_grab_focus (harness_find (window, "squares"));
  harness_keys ("Right Return BackSpace");
  assert_contains (harness_text (window, "verdict"), "Right!");
  g_assert_cmpuint (get_step (window), ==, 11);
  harness_close (window);
}

static void
test_a_size_with_no_solution_leads_here (void)
{
  NqWindow *window = harness_open (3);

  harness_press (window, "Watch the Search Fail");
  g_assert_true (NQ_IS_LEARN_PAGE (nq_window_get_page (window)));
  g_assert_cmpint (get_trace (window)->program.size, ==, 3);
  harness_close (window);
}

static void
test_the_code_opens_at_the_running_line (void)
{
  NqWindow *window = open_learn ();
  GtkTextView *code = harness_find (window, "code");
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (code);
  GdkRectangle view;
  GdkRectangle line;
  GtkTextIter iter;

  harness_keys ("d s shift+F9 F9");
  WAIT_UNTIL (gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (code))) >
              0);
  harness_settle (window);
  gtk_text_buffer_get_iter_at_mark (buffer, &iter, gtk_text_buffer_get_mark (buffer, "running"));
  gtk_text_view_get_iter_location (code, &iter, &line);
  gtk_text_view_get_visible_rect (code, &view);
  g_assert_cmpint (line.y, >=, view.y);
  g_assert_cmpint (line.y + line.height, <=, view.y + view.height);
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/learn/keys-step-skip-and-copy", test_keys_step_skip_and_copy);
  g_test_add_func ("/learn/play-and-the-clicker-go-by-queen",
                   test_play_and_the_clicker_go_by_queen);
  g_test_add_func ("/learn/the-scrubber-and-the-tree-seek", test_the_scrubber_and_the_tree_seek);
  g_test_add_func ("/learn/an-endless-skip-can-be-stopped", test_an_endless_skip_can_be_stopped);
  g_test_add_func ("/learn/predict-judges-the-class", test_predict_judges_the_class);
  g_test_add_func ("/learn/a-size-with-no-solution-leads-here",
                   test_a_size_with_no_solution_leads_here);
  g_test_add_func ("/learn/the-code-opens-at-the-running-line",
                   test_the_code_opens_at_the_running_line);

  return g_test_run ();
}
