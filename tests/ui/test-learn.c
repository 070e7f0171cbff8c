#include "draw/nq-tree-map.h"
#include "support/harness.h"
#include "support/scratch.h"
#include "ui/learn/nq-learn-page.h"
#include "ui/nq-board-view.h"
#include "ui/nq-settings.h"
#include "ui/nq-toast.h"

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

static void
open_menu (NqWindow *window, const char *name)
{
  harness_press (window, name);
  WAIT_UNTIL (gtk_widget_get_ancestor (gtk_root_get_focus (GTK_ROOT (window)), GTK_TYPE_POPOVER) !=
              NULL);
  harness_settle (window);
}

static void
resize (NqWindow *window, int width, int height)
{
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  WAIT_UNTIL (ABS (gtk_widget_get_width (GTK_WIDGET (window)) - width) <= 10);
  harness_settle (window);
}

static void
test_keys_step_skip_and_copy (void)
{
  NqWindow *window = harness_open_learn ();
  g_autofree char *board = NULL;

  harness_keys ("Right Right Right Right Right Right Next Next Next Prior");
  assert_contains (harness_text (window, "sentence"), "r + c = 3");

  harness_keys ("d");
  g_assert_cmpuint (get_step (window), ==, 10);
  harness_keys ("s");
  g_assert_cmpuint (get_step (window), ==, 11);
  open_menu (window, "More");
  harness_press (window, "Next Solution");
  WAIT_UNTIL (get_trace (window)->kind == NQ_STEP_SOLUTION);
  WAIT_UNTIL (gtk_widget_has_focus (harness_find (window, "board")));
  harness_keys ("ctrl+c");
  board = harness_paste ();
  g_assert_cmpstr (board, ==, "[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]");

  /* 8 placements, 4 removals and the solution. */
  harness_activate (harness_find (window, "learn"), "learn.method::bits");
  g_assert_cmpuint (get_step (window), ==, 13);
  harness_keys ("p");
  g_assert_cmpuint (get_step (window), ==, 0);
  harness_close (window);
}

static void
test_play_and_the_clicker_go_by_queen (void)
{
  NqWindow *window = harness_open_learn ();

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
click_node (NqWindow *window, GtkWidget *map, int index)
{
  NqRect box = { 0, 0, gtk_widget_get_width (map), gtk_widget_get_height (map) };
  g_autoptr (NqTree) tree = nq_tree_new_around (nq_player_get_timeline (get_player (window)),
                                                nq_tree_map_get_capacity (box));
  int x = 0;
  int y = 0;

  while (nq_tree_map_pick (tree, box, (NqPoint){ x, y }) != index)
    {
      x = (x + 1) % (int) box.width;
      y += x == 0;
      g_assert_cmpint (y, <, box.height);
    }
  harness_point (map, x, y + 5);
  harness_xdotool ("click 1");
}

static void
test_the_scrubber_and_the_tree_seek (void)
{
  NqWindow *window = harness_open_learn ();
  GtkWidget *map = harness_find (window, "map");
  g_autofree char *code = NULL;

  harness_click (harness_find (window, "scrubber"));
  g_assert_cmpfloat_with_epsilon ((double) get_step (window), 47, 1.5);

  harness_keys ("Home");
  harness_press (window, "Details");
  harness_press (window, "Code");
  click_node (window, map, 4);
  g_assert_cmpint (get_trace (window)->kind, ==, NQ_STEP_PLACE);
  g_assert_cmpint (get_trace (window)->square.column, ==, 3);

  harness_press (window, "Totals");
  g_assert_cmpstr (harness_text (window, "total_3"), ==, "2");
  harness_press (window, "Copy the Code");
  code = harness_paste ();
  assert_contains (code, "List<List<String>> solveNQueens(int n)");
  harness_close (window);
}

static void
test_an_endless_skip_can_be_stopped (void)
{
  NqWindow *window = harness_open_learn ();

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
  NqWindow *window = harness_open_learn ();
  NqBoardView *board = harness_find (window, "board");
  int height;

  harness_press (window, "Details");
  harness_activate (board, "learn.predict");
  harness_settle (window);
  g_assert_false (gtk_widget_get_mapped (harness_find (window, "map")));
  height = gtk_widget_get_height (GTK_WIDGET (board));
  harness_click_square (board, 0, 1);
  assert_contains (harness_text (window, "verdict"), "another safe one first");
  harness_click_square (board, 0, 0);
  harness_click_square (board, 1, 1);
  assert_contains (harness_text (window, "verdict"), "attacked by the queen on (0, 0)");
  harness_press (window, "It Backs Up");
  assert_contains (harness_text (window, "verdict"), "Not yet");

  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (board)), ==, height);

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
test_the_first_visit_offers_a_tour (void)
{
  NqWindow *window = harness_open_learn ();

  harness_press (window, "Take the Tour");
  WAIT_FOR_TEXT (harness_text (window, "screen"), "1 of");
  harness_keys ("Next Next");
  harness_click_square (harness_find (window, "board"), 1, 3);
  assert_contains (harness_text (window, "remark"), "Right!");
  harness_keys ("space Right Right");
  g_assert_cmpstr (harness_text (window, "screen"), ==, "6 of 24");

  harness_activate (harness_find (window, "learn"), "learn.export-tour");
  WAIT_FOR_TEXT (harness_text (harness_wait_for_dialog (), "summary"), "28 pages, 508 × 286 mm");
  harness_keys ("Escape");
  WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  harness_press (window, "Explore from Here");
  harness_keys ("Right");
  g_assert_cmpuint (get_step (window), ==, 3);
  harness_close (window);

  window = harness_reopen ();
  nq_window_show_page (window, "learn");
  g_assert_false (gtk_widget_get_visible (harness_find (window, "offer")));
  harness_close (window);
}

static void
test_no_menu_leaves_the_keys_dead (void)
{
  static const char *const menus[][3] = {
    { "More", "Escape" },
    { "Lessons", "Escape" },
    { "Method", "Escape" },
    { "Main Menu", "Escape" },
    { "Lessons", "b", "Forget to undo the flags" },
  };
  NqWindow *window = harness_open_learn ();

  for (gsize i = 0; i < G_N_ELEMENTS (menus); i++)
    {
      GtkWidget *board = harness_find (window, "board");

      /* A pointer that has not moved since a menu closed may not reach the button under it. */
      harness_point (board, 1, 1);
      open_menu (window, menus[i][0]);
      harness_keys (menus[i][1]);
      if (menus[i][2] != NULL)
        {
          WAIT_UNTIL (harness_find_control (window, menus[i][2]) != NULL);
          harness_settle (window);
          harness_keys ("Escape");
        }
      WAIT_UNTIL (gtk_root_get_focus (GTK_ROOT (window)) == board);
      harness_keys ("Next");
      g_assert_cmpuint (get_step (window), ==, i + 1);
    }
  harness_close (window);
}

static gboolean
is_resting (NqWindow *window)
{
  return gtk_widget_has_css_class (GTK_WIDGET (window), "resting");
}

static void
test_a_presentation_keeps_its_tools (void)
{
  NqWindow *window = harness_open_learn ();
  GtkWidget *bar = harness_find (window, "present_bar");
  GtkWidget *board = harness_find (window, "board");

  harness_keys ("F5");
  WAIT_UNTIL (gtk_window_is_fullscreen (GTK_WINDOW (window)));
  harness_keys ("Right");
  harness_settle (window);
  g_assert_true (is_resting (window));
  harness_xdotool ("mousemove 900 700 mousemove 910 710");
  WAIT_UNTIL (!is_resting (window));
  g_assert_true (gtk_widget_is_ancestor (harness_find (window, "method"), bar));
  harness_press (window, "Lessons");
  WAIT_UNTIL (harness_find_control (window, "Predict") != NULL);
  g_assert_true (gtk_widget_is_sensitive (harness_find_control (window, "Predict")));
  harness_xdotool ("key Escape mousemove 900 700");
  WAIT_UNTIL (is_resting (window));

  harness_activate (board, "learn.break::not-copied");
  WAIT_FOR_TEXT (harness_text (window, "sentence"), "Here it goes wrong");
  g_assert_true (gtk_widget_get_mapped (harness_find (window, "bug_title")));
  harness_close (window);

  window = harness_reopen ();
  g_assert_cmpint (get_trace (window)->program.bug, ==, NQ_BUG_NONE);
  harness_close (window);
}

static void
test_the_keyboard_reaches_cells_and_nodes (void)
{
  NqWindow *window = harness_open_learn ();

  harness_keys ("Right Right shift+F9 Tab");
  g_assert_true (gtk_widget_has_focus (harness_find (window, "cells")));
  harness_keys ("Down Right");
  g_assert_cmpuint (get_step (window), ==, 2);

  gtk_widget_grab_focus (harness_find (window, "cursor"));
  harness_keys ("Down Right Right Return");
  g_assert_cmpuint (get_step (window), ==, 6);
  harness_close (window);
}

static gboolean
looks_the_same (GtkWidget *board, GBytes **last)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (board);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  g_autoptr (GBytes) before = *last;

  harness_settle (board);
  gdk_paintable_snapshot (paintable, snapshot, gtk_widget_get_width (board),
                          gtk_widget_get_height (board));
  node = gtk_snapshot_free_to_node (snapshot);
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (gtk_widget_get_native (board)),
                                         node, NULL);
  *last = gdk_texture_save_to_png_bytes (texture);
  return before != NULL && g_bytes_equal (before, *last);
}

static void
test_a_resting_pointer_leaves_the_step_alone (void)
{
  NqWindow *window = harness_open_learn ();
  GtkWidget *board = harness_find (window, "board");
  NqPlayer *player = get_player (window);
  g_autoptr (GBytes) look = NULL;

  gtk_root_set_focus (GTK_ROOT (window), NULL);
  nq_player_restart_at (player, nq_player_get_step (player)->program, (NqGoal){ NQ_GOAL_STEP, 8 });
  harness_point (harness_find (window, "sentence"), 5, 5);
  looks_the_same (board, &look);
  harness_point_at_square (board, 3, 3);
  g_assert_false (looks_the_same (board, &look));

  nq_player_restart_at (player, nq_player_get_step (player)->program, (NqGoal){ NQ_GOAL_STEP, 8 });
  looks_the_same (board, &look);
  harness_point (harness_find (window, "sentence"), 5, 5);
  g_assert_true (looks_the_same (board, &look));

  /* The board moves up under the pointer. */
  harness_point_at_square (board, 1, 1);
  harness_activate (board, "learn.dismiss-offer");
  harness_keys ("Right");
  looks_the_same (board, &look);
  harness_point (harness_find (window, "sentence"), 5, 5);
  g_assert_true (looks_the_same (board, &look));
  harness_close (window);
}

static void
test_a_stuck_climb_goes_on_sideways (void)
{
  NqWindow *window = harness_open (8);
  GtkWidget *page = harness_find (window, "learn");

  harness_keys ("alt+2");
  harness_press (window, "Method");
  harness_settle (window);
  harness_press (window, "Hill Climbing");
  WAIT_UNTIL (nq_step_get_teaching (get_trace (window)) == nq_teachings_find ("hill-climbing"));
  harness_activate (page, "win.climb-from-practice");
  g_assert_cmpuint (get_step (window), ==, 0);
  harness_activate (page, "learn.start-from-textbook");
  g_assert_cmpint (get_trace (window)->counts.h, ==, 17);
  harness_keys ("n");
  WAIT_UNTIL (get_trace (window)->kind == NQ_STEP_STUCK);
  harness_press (window, "Sideways");
  g_assert_cmpint (get_trace (window)->kind, ==, NQ_STEP_MOVE);
  harness_press (window, "Run 1,000 Times");
  WAIT_UNTIL (g_regex_match_simple ("runs solved \\(9\\d%", harness_text (window, "runs"), 0, 0));

  harness_close (window);
  window = harness_reopen ();
  WAIT_UNTIL (get_trace (window)->kind == NQ_STEP_MOVE);
  g_assert_cmpint (get_trace (window)->program.start.rows, ==, 8);
  harness_keys ("r");
  g_assert_cmpint (get_trace (window)->kind, ==, NQ_STEP_SET_OUT);
  g_assert_cmpint (get_trace (window)->program.start.rows, ==, 0);
  harness_close (window);
}

static void
test_the_charts_fill_in_and_close (void)
{
  NqWindow *window = harness_open (8);
  GtkWidget *page = harness_find (window, "learn");
  const NqScene *scene = nq_board_view_get_scene (harness_find (page, "board"));

  harness_keys ("alt+2");
  harness_activate (page, "learn.compare");
  WAIT_UNTIL (scene->is_chart && scene->second_chart.series[2].length > 3);
  harness_keys ("Escape");
  harness_settle (window);
  harness_press (window, "All Solutions");
  WAIT_FOR_TEXT (scene->memory.chart.title, "all solutions");
  harness_keys ("Right");
  g_assert_false (scene->is_chart);

  harness_activate (page, "learn.tour::local-search");
  harness_keys ("--repeat 20 Page_Down");
  WAIT_UNTIL (
      g_regex_match_simple ("^1000000 queens.*Attacked: 0", scene->memory.chart.title, 0, 0));
  harness_close (window);
}

static float
measure_type (NqWindow *window)
{
  GtkEditable *text = gtk_editable_get_delegate (harness_find (window, "size_button"));
  graphene_rect_t cursor;

  harness_settle (window);
  gtk_text_compute_cursor_extents (GTK_TEXT (text), 0, &cursor, NULL);
  return cursor.size.height;
}

static void
test_a_presentation_drops_the_offer_and_then_its_large_type (void)
{
  NqWindow *window = harness_open_learn ();
  float usual = measure_type (window);

  g_assert_true (gtk_widget_get_visible (harness_find (window, "offer")));
  harness_keys ("F5");
  WAIT_UNTIL (gtk_window_is_fullscreen (GTK_WINDOW (window)));
  g_assert_false (gtk_widget_get_visible (harness_find (window, "offer")));

  harness_keys ("F5");
  WAIT_UNTIL (!gtk_window_is_fullscreen (GTK_WINDOW (window)));
  g_assert_cmpfloat (measure_type (window), ==, usual);
  harness_close (window);
}

static void
test_only_a_solution_is_copied (void)
{
  NqWindow *window = harness_open_learn ();
  g_autofree char *kept = NULL;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), "mine");
  harness_keys ("Right Right ctrl+c");
  assert_contains (nq_toast_get_text (window), "no queen");
  harness_activate (harness_find (window, "learn"), "learn.start-from-textbook");
  harness_keys ("ctrl+c");
  assert_contains (nq_toast_get_text (window), "attack each other");
  kept = harness_paste ();
  g_assert_cmpstr (kept, ==, "mine");
  harness_close (window);
}

static void
test_a_local_search_offers_no_tree (void)
{
  static const char *const tree_words[] = { "Tree", "Call Stack", "Skip This Subtree",
                                            "Next Dead End", "↗  r + c" };
  NqWindow *window = harness_open_learn ();

  harness_keys ("shift+F9");
  for (int is_local = 0; is_local <= 1; is_local++)
    {
      open_menu (window, "More");
      for (gsize i = 0; i < G_N_ELEMENTS (tree_words); i++)
        g_assert_cmpint (harness_find_control (window, tree_words[i]) == NULL, ==, is_local);
      g_assert_cmpint (gtk_widget_get_mapped (harness_find (window, "map")), !=, is_local);
      harness_keys ("Escape");
      harness_activate (harness_find (window, "learn"), "learn.start-from-textbook");
      harness_point (harness_find (window, "board"), 1, 1);
    }
  g_assert_true (gtk_widget_get_mapped (harness_find (window, "totals")));
  harness_close (window);
}

static void
test_the_menu_sets_the_speed_and_the_sums (void)
{
  NqWindow *window = harness_open_learn ();
  GtkWidget *board = harness_find (window, "board");

  open_menu (window, "More");
  harness_click (harness_find (window, "speed_scale"));
  WAIT_UNTIL (g_settings_get_double (nq_settings_get (), "learn-speed") > 0.4);
  harness_press (window, "↗  r + c");
  WAIT_UNTIL (nq_settings_get_choice ("learn-sums", nq_sums_names) == NQ_SUMS_RISING);
  harness_activate (board, "learn.write-falling");
  g_assert_cmpint (nq_settings_get_choice ("learn-sums", nq_sums_names), ==, NQ_SUMS_FALLING);
  harness_activate (board, "learn.write-falling");
  g_assert_cmpint (nq_settings_get_choice ("learn-sums", nq_sums_names), ==, NQ_SUMS_NONE);
  harness_close (window);
}

static void
assert_board_is_largest (NqWindow *window)
{
  static const char *const parts[] = { "code_panel", "details_card" };
  double side;

  harness_settle (window);
  side = nq_board_view_get_geometry (harness_find (window, "board")).board.width;
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      GtkWidget *part = harness_find (window, parts[i]);

      g_assert_true (gtk_widget_get_mapped (part));
      g_assert_cmpfloat (side * side, >,
                         gtk_widget_get_width (part) * gtk_widget_get_height (part));
    }
}

static void
test_the_board_stays_the_largest_thing (void)
{
  NqWindow *window = harness_open_learn ();
  GtkWidget *board = harness_find (window, "board");
  const NqMemory *memory = &nq_board_view_get_scene (NQ_BOARD_VIEW (board))->memory;

  resize (window, 1366, 768);
  harness_activate (board, "learn.dismiss-offer");
  harness_keys ("F9");
  g_assert_cmpint (memory->n_grids, ==, 3);
  harness_keys ("shift+F9");
  g_assert_cmpint (memory->n_grids, ==, 0);
  assert_board_is_largest (window);
  harness_activate (board, "learn.break::flag-never-cleared");
  assert_board_is_largest (window);
  g_assert_false (gtk_widget_get_mapped (harness_find (window, "returned_panel")));

  resize (window, 1900, 1000);
  WAIT_UNTIL (memory->n_grids == 3);
  g_assert_true (gtk_widget_get_mapped (harness_find (window, "returned_panel")));
  harness_close (window);
}

static void
test_the_smallest_window_has_a_timeline_and_a_toast_that_covers_no_words (void)
{
  NqWindow *window = harness_open_learn ();
  GtkWidget *toast;
  graphene_rect_t bounds;

  resize (window, 600, 500);
  g_assert_cmpint (gtk_widget_get_width (harness_find (window, "scrubber")), >, 200);

  harness_keys ("ctrl+c");
  harness_settle (window);
  toast = harness_find (window, "toast_title");
  g_assert_cmpint (pango_layout_get_line_count (
                       gtk_label_get_layout (GTK_LABEL (gtk_widget_get_first_child (toast)))),
                   ==, 1);
  g_assert_true (gtk_widget_compute_bounds (toast, harness_find (window, "sentence"), &bounds));
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <, 0);
  g_assert_true (gtk_widget_compute_bounds (toast, harness_find (window, "board"), &bounds));
  g_assert_cmpfloat (bounds.origin.y, >, 0);
  harness_close (window);
}

static void
test_a_lecturer_can_point_at_fix_it_and_at_the_runs (void)
{
  NqWindow *window = harness_open_learn ();
  GtkWidget *board = harness_find (window, "board");

  harness_keys ("F5");
  WAIT_UNTIL (gtk_window_is_fullscreen (GTK_WINDOW (window)));
  harness_activate (board, "learn.break::not-copied");
  WAIT_FOR_TEXT (harness_text (window, "sentence"), "Here it goes wrong");
  g_assert_null (harness_find_control (window, "Copy the Code"));
  harness_press (window, "Fix It");
  g_assert_cmpint (get_trace (window)->program.bug, ==, NQ_BUG_NONE);

  harness_activate (board, "learn.start-from-textbook");
  harness_press (window, "Run 1,000 Times");
  WAIT_FOR_TEXT (harness_text (window, "runs"), "runs solved");
  g_assert_true (gtk_window_is_fullscreen (GTK_WINDOW (window)));
  g_assert_false (g_settings_get_boolean (nq_settings_get (), "learn-details"));
  harness_close (window);
}

static void
test_a_students_language_is_only_borrowed (void)
{
  NqWindow *window = harness_open_learn ();
  GtkDropDown *language = harness_find (harness_find (window, "code_panel"), "language");
  g_autoptr (NqSubject) exported = NULL;

  harness_paste_from_outside (
      "$ python queens.py\n[['....', '....', '....', '....'], ['....', '....', '....', '....']]\n");
  WAIT_UNTIL (harness_find_control (window, "See It in Learn") != NULL);
  harness_press (window, "See It in Learn");
  WAIT_UNTIL (gtk_drop_down_get_selected (language) == NQ_LANGUAGE_PYTHON);
  g_assert_null (nq_toast_get_text (window));
  exported = nq_page_dup_subject (nq_window_get_page (window));
  g_assert_cmpint (exported->language, ==, NQ_LANGUAGE_PYTHON);
  g_assert_null (g_settings_get_user_value (nq_settings_get (), "learn-language"));
  harness_keys ("alt+1 alt+2");
  g_assert_cmpuint (gtk_drop_down_get_selected (language), ==, NQ_LANGUAGE_JAVA);
  harness_close (window);
}

static void
test_a_class_sees_a_large_board_beside_the_code (void)
{
  NqWindow *window = harness_open_learn ();
  GtkWidget *board = harness_find (window, "board");
  const NqMemory *memory = &nq_board_view_get_scene (NQ_BOARD_VIEW (board))->memory;

  harness_keys ("F9 F5");
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (window)) > 1900);
  harness_settle (window);
  g_assert_cmpfloat (nq_board_view_get_geometry (NQ_BOARD_VIEW (board)).board.height, >,
                     0.6 * 1080);
  harness_activate (board, "learn.break::flag-never-cleared");
  g_assert_cmpint (memory->n_grids, ==, 3);
  harness_close (window);
}

static void
test_a_toast_settles_as_it_slides_in (void)
{
  NqWindow *window;

  /* GTK warns, which ends a test, of a layout that never settles. */
  harness_set_animations (TRUE);
  window = harness_open_learn ();
  harness_activate (window, "win.new-lesson");
  resize (window, 1366, 768);
  harness_keys ("m");
  for (int i = 0; i < 4; i++)
    {
      nq_toast (window, "Added. Add more, or click a screen below to change its words.");
      for (int frame = 0; frame < 20; frame++)
        harness_settle (window);
      nq_toast_dismiss (window);
      WAIT_UNTIL (nq_toast_get_text (window) == NULL);
    }
  harness_close (window);
  harness_set_animations (FALSE);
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
  g_test_add_func ("/learn/the-first-visit-offers-a-tour", test_the_first_visit_offers_a_tour);
  g_test_add_func ("/learn/no-menu-leaves-the-keys-dead", test_no_menu_leaves_the_keys_dead);
  g_test_add_func ("/learn/a-presentation-keeps-its-tools", test_a_presentation_keeps_its_tools);
  g_test_add_func ("/learn/the-keyboard-reaches-cells-and-nodes",
                   test_the_keyboard_reaches_cells_and_nodes);
  g_test_add_func ("/learn/a-resting-pointer-leaves-the-step-alone",
                   test_a_resting_pointer_leaves_the_step_alone);
  g_test_add_func ("/learn/a-stuck-climb-goes-on-sideways", test_a_stuck_climb_goes_on_sideways);
  g_test_add_func ("/learn/the-charts-fill-in-and-close", test_the_charts_fill_in_and_close);
  g_test_add_func ("/learn/a-presentation-drops-the-offer-and-then-its-large-type",
                   test_a_presentation_drops_the_offer_and_then_its_large_type);
  g_test_add_func ("/learn/only-a-solution-is-copied", test_only_a_solution_is_copied);
  g_test_add_func ("/learn/a-local-search-offers-no-tree", test_a_local_search_offers_no_tree);
  g_test_add_func ("/learn/the-menu-sets-the-speed-and-the-sums",
                   test_the_menu_sets_the_speed_and_the_sums);
  g_test_add_func ("/learn/the-board-stays-the-largest-thing",
                   test_the_board_stays_the_largest_thing);
  g_test_add_func ("/learn/the-smallest-window-has-a-timeline-and-a-toast-that-covers-no-words",
                   test_the_smallest_window_has_a_timeline_and_a_toast_that_covers_no_words);
  g_test_add_func ("/learn/a-lecturer-can-point-at-fix-it-and-at-the-runs",
                   test_a_lecturer_can_point_at_fix_it_and_at_the_runs);
  g_test_add_func ("/learn/a-students-language-is-only-borrowed",
                   test_a_students_language_is_only_borrowed);
  g_test_add_func ("/learn/a-class-sees-a-large-board-beside-the-code",
                   test_a_class_sees_a_large_board_beside_the_code);
  g_test_add_func ("/learn/a-toast-settles-as-it-slides-in", test_a_toast_settles_as_it_slides_in);
  return g_test_run ();
}
