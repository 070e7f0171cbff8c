#include "support/harness.h"
#include "support/oracle.h"
#include "support/scratch.h"
#include "ui/nq-toast.h"
#include "ui/solutions/nq-gallery-cell.h"
#include "ui/solutions/nq-gallery.h"
#include "ui/solutions/nq-solutions-page.h"

typedef struct
{
  NqWindow *window;
  NqSolutions *model;
  GtkWidget *gallery;
  GtkWidget *grid;
} Fixture;

static void
show_gallery (Fixture *fixture, NqWindow *window)
{
  fixture->window = window;
  fixture->model = nq_solutions_page_get_model (harness_find (fixture->window, "solutions"));
  fixture->grid =
      gtk_scrolled_window_get_child (harness_find (fixture->window, "gallery_scroller"));
  fixture->gallery = gtk_widget_get_ancestor (fixture->grid, NQ_TYPE_GALLERY);
  WAIT_UNTIL (nq_counter_get_tally (nq_solutions_get_counter (fixture->model))->complete);
  harness_keys ("ctrl+2");
  WAIT_UNTIL (gtk_widget_get_mapped (fixture->grid));
  harness_settle (fixture->grid);
}

static void
set_up (Fixture *fixture, gconstpointer size)
{
  show_gallery (fixture, harness_open (GPOINTER_TO_INT (size)));
}

static void
tear_down (Fixture *fixture, gconstpointer size)
{
  harness_close (fixture->window);
}

/* The cell of solution @number, if all of it is in view. */
static NqGalleryCell *
find_cell (Fixture *fixture, guint64 number)
{
  for (GtkWidget *cell = gtk_widget_get_first_child (fixture->grid); cell != NULL;
       cell = gtk_widget_get_next_sibling (cell))
    {
      graphene_rect_t box;

      if (nq_gallery_cell_get_number (NQ_GALLERY_CELL (cell)) == number &&
          gtk_widget_compute_bounds (cell, fixture->grid, &box) && box.size.height > 0 &&
          box.origin.y >= 0 &&
          box.origin.y + box.size.height <= (float) gtk_widget_get_height (fixture->grid))
        return NQ_GALLERY_CELL (cell);
    }
  return NULL;
}

static void
assert_shows (Fixture *fixture, guint64 number, const NqSolution *expected)
{
  WAIT_UNTIL (find_cell (fixture, number) != NULL &&
              nq_gallery_cell_get_solution (find_cell (fixture, number)) != NULL);
  oracle_assert_same (nq_gallery_cell_get_solution (find_cell (fixture, number)), expected);
}

static void
click (Fixture *fixture, guint64 number, const char *how)
{
  harness_point (find_cell (fixture, number), 20, 20);
  harness_xdotool ("%s", how);
}

static void
wait_for_summary (Fixture *fixture, const char *expected)
{
  WAIT_UNTIL (g_str_equal (harness_text (fixture->gallery, "summary"), expected));
}

static guint64
get_cursor (Fixture *fixture)
{
  return nq_solution_list_get_selected (nq_solutions_get_list (fixture->model));
}

static void
assert_copied (Fixture *fixture, const char *toast, const char *expected)
{
  g_autofree char *text = NULL;

  WAIT_FOR_TEXT (nq_toast_get_text (fixture->window), toast);
  text = harness_paste ();
  g_assert_cmpstr (text, ==, expected);
}

static void
test_all_92_fit_the_default_window (Fixture *fixture, gconstpointer size)
{
  g_autoptr (GArray) expected = oracle_solve_size (8);

  for (guint i = 0; i < expected->len; i++)
    assert_shows (fixture, i + 1, &g_array_index (expected, NqSolution, i));
}

static void
test_clicks_select_and_copy_in_order (Fixture *fixture, gconstpointer size)
{
  g_autoptr (GArray) all = oracle_solve_size (8);
  g_autofree char *third = oracle_leetcode (&g_array_index (all, NqSolution, 2));
  g_autofree char *fortieth = oracle_leetcode (&g_array_index (all, NqSolution, 39));
  g_autofree char *both = g_strdup_printf ("[%s,%s]", third, fortieth);

  click (fixture, 40, "click 1");
  harness_keys ("ctrl+c");
  assert_copied (fixture, "Solution 40 copied", fortieth);

  click (fixture, 3, "keydown ctrl click 1 keyup ctrl");
  wait_for_summary (fixture, "2 selected");
  harness_click (harness_find (fixture->gallery, "copy_button"));
  assert_copied (fixture, "2 solutions copied", both);

  click (fixture, 9, "keydown shift click 1 keyup shift");
  wait_for_summary (fixture, "7 selected");
  click (fixture, 5, "keydown ctrl click 1 keyup ctrl");
  wait_for_summary (fixture, "6 selected");
  harness_settle (fixture->grid);
  for (guint64 number = 1; number <= 92; number++)
    g_assert_cmpint ((gtk_widget_get_state_flags (GTK_WIDGET (find_cell (fixture, number))) &
                      GTK_STATE_FLAG_SELECTED) != 0,
                     ==, number >= 3 && number <= 9 && number != 5);
}

static void
test_keys_select_and_copy (Fixture *fixture, gconstpointer size)
{
  g_autofree char *all = oracle_leetcode_all (8);

  harness_keys ("Right shift+Right shift+Right");
  wait_for_summary (fixture, "3 selected");
  harness_keys ("ctrl+Right ctrl+Right space");
  wait_for_summary (fixture, "4 selected");
  g_assert_true (gtk_root_get_focus (GTK_ROOT (fixture->window)) ==
                 GTK_WIDGET (find_cell (fixture, 6)));
  harness_keys ("shift+End");
  wait_for_summary (fixture, "87 selected");
  harness_keys ("Home Page_Down Page_Up Down Up ctrl+shift+a");
  wait_for_summary (fixture, "None selected");
  g_assert_cmpuint (get_cursor (fixture), ==, 1);

  harness_keys ("ctrl+a ctrl+c");
  assert_copied (fixture, "92 solutions copied", g_strchomp (all));
}

static void
test_a_double_click_or_enter_opens (Fixture *fixture, gconstpointer size)
{
  click (fixture, 17, "click --repeat 2 --delay 30 1");
  WAIT_UNTIL (!gtk_widget_get_mapped (fixture->grid));
  g_assert_cmpuint (get_cursor (fixture), ==, 17);

  harness_keys ("Right ctrl+2");
  WAIT_UNTIL (gtk_widget_get_mapped (fixture->grid));
  harness_keys ("Right Return");
  WAIT_UNTIL (!gtk_widget_get_mapped (fixture->grid));
  g_assert_cmpuint (get_cursor (fixture), ==, 19);
}

static int
get_cursor_height (Fixture *fixture)
{
  NqGalleryCell *cell = find_cell (fixture, get_cursor (fixture));

  return cell != NULL ? gtk_widget_get_height (GTK_WIDGET (cell)) : 0;
}

static void
test_the_zoom_keeps_the_cursor_in_view (Fixture *fixture, gconstpointer size)
{
  int fitted = get_cursor_height (fixture);
  int zoomed;

  click (fixture, 80, "click 1");
  harness_keys ("ctrl+plus ctrl+equal");
  harness_settle (fixture->grid);
  zoomed = get_cursor_height (fixture);
  g_assert_cmpint (zoomed, >, fitted);
  harness_xdotool ("keydown ctrl click 4 keyup ctrl");
  WAIT_UNTIL (get_cursor_height (fixture) > zoomed);
  harness_press (fixture->gallery, "Best Fit");
  WAIT_UNTIL (get_cursor_height (fixture) == fitted);
  harness_keys ("ctrl+minus");
  WAIT_UNTIL (get_cursor_height (fixture) < fitted);
  g_assert_cmpint (get_cursor_height (fixture), >, 0);
}

static void
test_the_zoom_outlasts_a_size_and_a_launch (Fixture *fixture, gconstpointer size)
{
  int fitted = get_cursor_height (fixture);
  int zoomed;

  g_assert_null (harness_find_control (fixture->gallery, "Best Fit"));
  harness_press (fixture->gallery, "Zoom In");
  WAIT_UNTIL (get_cursor_height (fixture) > fitted);
  zoomed = get_cursor_height (fixture);

  harness_keys ("plus minus");
  show_gallery (fixture, fixture->window);
  g_assert_cmpint (get_cursor_height (fixture), ==, zoomed);

  harness_close (fixture->window);
  show_gallery (fixture, harness_reopen ());
  g_assert_cmpint (get_cursor_height (fixture), ==, zoomed);
}

static void
test_presented_boards_fill_the_screen (Fixture *fixture, gconstpointer size)
{
  int zoomed;

  harness_keys ("ctrl+minus");
  harness_settle (fixture->grid);
  zoomed = get_cursor_height (fixture);
  harness_keys ("F5");
  WAIT_UNTIL (get_cursor_height (fixture) > 700);
  g_assert_nonnull (find_cell (fixture, 2));
  harness_keys ("ctrl+minus F5");
  WAIT_UNTIL (get_cursor_height (fixture) == zoomed);
}

static void
test_the_selection_is_exported (Fixture *fixture, gconstpointer size)
{
  g_autoptr (NqSubject) subject = NULL;
  GtkWindow *dialog;

  click (fixture, 7, "keydown ctrl click 1 keyup ctrl");
  click (fixture, 8, "keydown ctrl click 1 keyup ctrl");
  click (fixture, 8, "click 3");
  wait_for_summary (fixture, "3 selected");
  subject = nq_page_dup_subject (harness_find (fixture->window, "solutions"));
  g_assert_cmpuint (subject->range.limit, ==, 3);
  g_assert_cmpuint (nq_subject_get_number (subject, 0), ==, 1);
  g_assert_cmpuint (nq_subject_get_number (subject, 1), ==, 7);
  g_assert_cmpuint (nq_subject_get_number (subject, 2), ==, 8);

  harness_press (harness_find (fixture->gallery, "menu"), "Export…");
  dialog = harness_wait_for_dialog ();
  gtk_window_close (dialog);
}

static void
test_a_long_list_is_reached_but_not_copied (Fixture *fixture, gconstpointer size)
{
  GtkAdjustment *pixels = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (fixture->grid));
  NqSolution first = oracle_parse ("0,2,4,1,9,11,13,3,12,8,5,14,6,10,7");
  NqSolution last = oracle_transform (first, 0, TRUE);

  assert_shows (fixture, 1, &first);
  gtk_adjustment_set_value (pixels, gtk_adjustment_get_upper (pixels));
  assert_shows (fixture, oracle_totals[15], &last);

  /* The cursor has kept the focus while it was out of view. */
  harness_keys ("Left");
  assert_shows (fixture, 1, &first);
  harness_keys ("shift+End ctrl+c");
  wait_for_summary (fixture, "2279184 selected");
  WAIT_FOR_TEXT (nq_toast_get_text (fixture->window), "over the clipboard’s 4 MB");
}

static void
test_too_much_to_copy_is_saved (Fixture *fixture, gconstpointer size)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  harness_keys ("ctrl+a ctrl+c");
  WAIT_FOR_TEXT (nq_toast_get_text (fixture->window), "over the clipboard’s 4 MB");
  harness_keys ("ctrl+shift+a");
  harness_press (fixture->window, "Save as File…");
  harness_choose_file (scratch_path (scratch, "a.json"));
  WAIT_FOR_TEXT (nq_toast_get_text (fixture->window), "Saved “a.json”");
  scratch_expect (scratch, "cli list 13 --format leetcode | cmp - a.json", "");
}

static void
test_a_new_size_leaves_no_old_board (Fixture *fixture, gconstpointer size)
{
  g_autoptr (GArray) expected = oracle_solve_size (6);

  harness_keys ("ctrl+a");
  wait_for_summary (fixture, "92 selected");
  nq_page_set_size (harness_find (fixture->window, "solutions"), 6);
  for (guint i = 0; i < expected->len; i++)
    assert_shows (fixture, i + 1, &g_array_index (expected, NqSolution, i));
  wait_for_summary (fixture, "1 selected");
  g_assert_null (find_cell (fixture, 5));
}

/* GTK warns of a frame in which it cannot draw the window. */
static void
test_it_is_drawn_after_growing_out_of_sight (Fixture *fixture, gconstpointer size)
{
  int old_width = gtk_widget_get_width (fixture->grid);

  harness_activate (fixture->window, "win.page::practice");
  nq_page_set_size (nq_window_get_page (fixture->window), GPOINTER_TO_INT (size));
  gtk_window_set_default_size (GTK_WINDOW (fixture->window), 1600, 1000);
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (fixture->window)) > 1500);
  harness_settle (fixture->window);
  harness_activate (fixture->window, "win.page::solutions");
  /* A toast that slides in does this. */
  gtk_widget_queue_allocate (
      adw_application_window_get_content (ADW_APPLICATION_WINDOW (fixture->window)));
  harness_settle (fixture->window);
  g_assert_cmpint (gtk_widget_get_width (fixture->grid), >, old_width);
}

#define ADD(name, size, func)                                                                      \
  g_test_add ("/gallery/" name, Fixture, GINT_TO_POINTER (size), set_up, func, tear_down)

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  ADD ("all-92-fit-the-default-window", 8, test_all_92_fit_the_default_window);
  ADD ("clicks-select-and-copy-in-order", 8, test_clicks_select_and_copy_in_order);
  ADD ("keys-select-and-copy", 8, test_keys_select_and_copy);
  ADD ("a-double-click-or-enter-opens", 8, test_a_double_click_or_enter_opens);
  ADD ("the-zoom-keeps-the-cursor-in-view", 8, test_the_zoom_keeps_the_cursor_in_view);
  ADD ("the-zoom-outlasts-a-size-and-a-launch", 8, test_the_zoom_outlasts_a_size_and_a_launch);
  ADD ("presented-boards-fill-the-screen", 4, test_presented_boards_fill_the_screen);
  ADD ("the-selection-is-exported", 8, test_the_selection_is_exported);
  ADD ("a-long-list-is-reached-but-not-copied", 15, test_a_long_list_is_reached_but_not_copied);
  ADD ("too-much-to-copy-is-saved", 13, test_too_much_to_copy_is_saved);
  ADD ("a-new-size-leaves-no-old-board", 8, test_a_new_size_leaves_no_old_board);
  ADD ("it-is-drawn-after-growing-out-of-sight", 10, test_it_is_drawn_after_growing_out_of_sight);
  return g_test_run ();
}
