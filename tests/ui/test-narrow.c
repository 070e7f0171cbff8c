/* Every page fits the smallest window that it promises to, with no label cut short. */
#include "support/harness.h"
#include "trace/nq-bug.h"

#define WIDTH 600
#define HEIGHT 500

static void
assert_whole_labels (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  /* The preview of what will be copied may trail off. */
  if (GTK_IS_LABEL (widget) && !gtk_widget_has_css_class (widget, "answer-text") &&
      pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))))
    g_error ("“%s” is cut short", gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    assert_whole_labels (child);
}

static void
assert_fits_as_it_is (NqWindow *window)
{
  GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));

  harness_settle (window);
  g_assert_cmpint (gtk_widget_get_width (content), <=, WIDTH);
  g_assert_cmpint (gtk_widget_get_height (content), <=, HEIGHT);
  assert_whole_labels (content);
}

static void
assert_fits (NqWindow *window)
{
  assert_fits_as_it_is (window);
  nq_pen_set_in_hand (nq_window_get_pen (window), TRUE);
  assert_fits_as_it_is (window);
  nq_pen_set_in_hand (nq_window_get_pen (window), FALSE);
}

static NqWindow *
open_narrow (void)
{
  NqWindow *window = harness_open (8);

  gtk_window_set_default_size (GTK_WINDOW (window), WIDTH, HEIGHT);
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (window)) <= WIDTH);
  return window;
}

static void
test_each_page_fits (void)
{
  static const char *const keys[] = { "alt+4",    "alt+1", "ctrl+2", "ctrl+1 F9", "alt+3",
                                      "Return h", "alt+2", "n",      "F9",        "shift+F9" };
  NqWindow *window = open_narrow ();

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      harness_keys (keys[i]);
      assert_fits (window);
    }
  harness_paste_from_outside ("[[1,3,0,2],[0,0,3,1]]");
  WAIT_UNTIL (nq_window_get_page (window) == harness_find (window, "check"));
  assert_fits (window);
  harness_paste_from_outside ("n = 6\n[]\n");
  WAIT_FOR_TEXT (harness_text (window, "counts"), "4 missing");
  assert_fits (window);
  harness_paste_from_outside (
      "n = 4\nplace 0,0\nplace 2,1\njava.lang.ArrayIndexOutOfBoundsException: Index 4\n");
  WAIT_FOR_TEXT (harness_text (window, "clues"), "crashed");
  assert_fits (window);
  harness_paste_from_outside ("class Solution {\npublic:\n");
  WAIT_UNTIL (harness_find_control (window, "Copy the File") != NULL);
  assert_fits (window);
  harness_close (window);
}

static void
test_each_lesson_fits (void)
{
  static const char *const actions[] = {
    "learn.break::never-removed", "learn.fix",      "learn.predict", "learn.method::mrv",
    "learn.start-from-textbook",  "learn.run-many", "learn.compare", "learn.tour::arrays"
  };
  NqWindow *window = open_narrow ();

  harness_keys ("alt+2");
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      harness_activate (harness_find (window, "learn"), actions[i]);
      assert_fits (window);
    }
  for (int screen = 0; screen < 14; screen++)
    {
      harness_keys ("Page_Down");
      assert_fits (window);
    }
  harness_close (window);
}

static void
test_each_bug_fits_with_every_panel_open (void)
{
  NqWindow *window = open_narrow ();
  GtkWidget *page = harness_find (window, "learn");

  harness_keys ("alt+2 shift+F9");
  for (int bug = NQ_BUG_NONE + 1; nq_bug_names[bug] != NULL; bug++)
    {
      g_autofree char *action = g_strconcat ("learn.break::", nq_bug_names[bug], NULL);

      harness_activate (page, action);
      assert_fits (window);
    }
  harness_close (window);
}

static void
test_the_strip_fits_under_each_page (void)
{
  static const char *const keys[] = { "ctrl+m", "alt+3", "alt+2", "n F9 shift+F9 ctrl+m", "alt+5" };
  NqWindow *window = open_narrow ();

  harness_activate (window, "win.new-lesson");
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      assert_fits (window);
      harness_keys (keys[i]);
    }
  nq_editor_toggle_answer (nq_window_get_editor (window), (NqSquare){ 0, 0 });
  assert_fits (window);
  harness_keys ("alt+2");
  harness_activate (harness_find (window, "learn"), "learn.break::never-removed");
  assert_fits (window);
  nq_draft_open (nq_window_get_draft (window), NULL, FALSE);
  harness_close (window);
}

static void
test_the_list_unfolds_after_growing_behind_another_page (void)
{
  NqWindow *window = open_narrow ();

  WAIT_FOR_TASKS ();
  harness_settle (window);
  g_assert_false (gtk_widget_get_mapped (harness_find (window, "sidebar")));
  nq_window_show_page (window, "check");
  gtk_window_set_default_size (GTK_WINDOW (window), 1024, 768);
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (window)) > 1000);
  harness_settle (window);
  nq_window_show_page (window, "solutions");
  /* A toast that slides in does this. */
  gtk_widget_queue_allocate (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window)));
  harness_settle (window);
  g_assert_true (gtk_widget_get_mapped (harness_find (window, "sidebar")));
  harness_close (window);
}

static void
test_the_list_of_keys_fits_a_projector (void)
{
  NqWindow *window = harness_open (8);
  GtkWidget *shortcuts;

  harness_keys ("ctrl+question");
#if ADW_CHECK_VERSION(1, 8, 0)
  WAIT_UNTIL (adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL);
  shortcuts = adw_dialog_get_child (
      adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)));
#else
  shortcuts = harness_wait_for_dialog ();
#endif
  harness_settle (shortcuts);
  g_assert_cmpint (gtk_widget_get_width (shortcuts), <=, 1024);
  g_assert_cmpint (gtk_widget_get_height (shortcuts), <=, 768);
  harness_keys ("Escape");
  harness_close (window);
}

static void
test_practice_gives_its_board_the_width (void)
{
  NqWindow *window = open_narrow ();

  harness_keys ("alt+3");
  harness_settle (window);
  g_assert_cmpint (gtk_widget_get_width (harness_find (window, "board")), >, WIDTH * 9 / 10);
  g_assert_cmpint (gtk_widget_get_height (harness_find (window, "board")), >, HEIGHT * 2 / 3);

  nq_page_set_size (nq_window_get_page (window), 18);
  harness_keys ("e");
  WAIT_UNTIL (gtk_widget_get_mapped (harness_find (window, "busy")));
  assert_fits (window);
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/narrow/each-page-fits", test_each_page_fits);
  g_test_add_func ("/narrow/each-lesson-fits", test_each_lesson_fits);
  g_test_add_func ("/narrow/each-bug-fits-with-every-panel-open",
                   test_each_bug_fits_with_every_panel_open);
  g_test_add_func ("/narrow/the-list-of-keys-fits-a-projector",
                   test_the_list_of_keys_fits_a_projector);
  g_test_add_func ("/narrow/the-strip-fits-under-each-page", test_the_strip_fits_under_each_page);
  g_test_add_func ("/narrow/practice-gives-its-board-the-width",
                   test_practice_gives_its_board_the_width);
  g_test_add_func ("/narrow/the-list-unfolds-after-growing-behind-another-page",
                   test_the_list_unfolds_after_growing_behind_another_page);
  return g_test_run ();
}
