/* Opens, saves and leaves lessons in the real window. */
#include "support/drafts.h"
#include "support/harness.h"
#include "support/scratch.h"
#include "ui/lesson/nq-lesson-actions.h"
#include "ui/nq-toast.h"

#define WAIT_FOR_TITLE(window, title)                                                              \
  WAIT_UNTIL (g_str_equal (gtk_window_get_title (GTK_WINDOW (window)), title))

static void
open_path (NqWindow *window, const char *path)
{
  nq_window_open_files (window, (const char *[]){ path, NULL }, 0);
}

/* A window whose lesson, a.nqlesson, has been retitled “Mine”. */
static NqWindow *
open_changed (Scratch *scratch)
{
  NqWindow *window = harness_open (8);

  open_path (window, scratch_write (scratch, "a.nqlesson", TYPED_LESSON));
  WAIT_FOR_TITLE (window, "Week 5 – N-Queens");
  retitle (nq_window_get_draft (window), "Mine");
  WAIT_FOR_TITLE (window, "• Mine – N-Queens");
  return window;
}

static gboolean
has_label (GtkWidget *widget, const char *part)
{
  if (GTK_IS_LABEL (widget) && contains (gtk_label_get_text (GTK_LABEL (widget)), part))
    return !pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && has_label (child, part))
      return TRUE;
  return FALSE;
}

/* Waits for a dialog that shows @words in full, and answers it. */
static void
answer (NqWindow *window, const char *words, const char *label)
{
  GtkWidget *dialog = ADW_CHECK_VERSION (1, 5, 0) ? window : harness_wait_for_dialog ();

  WAIT_UNTIL (has_label (dialog, words));
  harness_answer (window, label);
}

static void
open_recent_menu (NqWindow *window)
{
  harness_keys ("F10");
  harness_press (window, "Recent Lessons");
  WAIT_UNTIL (harness_find_control (window, "last") != NULL);
}

static gboolean
is_recent (NqWindow *window, const char *label)
{
  gboolean is_listed;

  open_recent_menu (window);
  is_listed = harness_find_control (window, label) != NULL;
  harness_keys ("Escape");
  WAIT_UNTIL (harness_find_control (window, "last") == NULL);
  return is_listed;
}

static gboolean
menu_has (NqWindow *window, const char *label)
{
  gboolean has;

  harness_keys ("alt+l");
  WAIT_UNTIL (harness_find_control (window, "Predict") != NULL);
  has = harness_find_control (window, label) != NULL;
  harness_keys ("Escape");
  WAIT_UNTIL (harness_find_control (window, "Predict") == NULL);
  return has;
}

static void
test_ctrl_o_opens_a_lesson_in_learn (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = harness_open (8);

  harness_keys ("ctrl+o");
  harness_choose_file (scratch_write (scratch, "A.NQLESSON", TYPED_LESSON));
  WAIT_FOR_TITLE (window, "Week 5 – N-Queens");
  g_assert_true (nq_window_get_page (window) == harness_find (window, "learn"));
  WAIT_UNTIL (has_label (GTK_WIDGET (window), "A corner"));
  g_assert_null (harness_find_control (window, "Take the Tour"));

  harness_activate (window, "win.close-lesson");
  WAIT_FOR_TITLE (window, "N-Queens");
  WAIT_UNTIL (!has_label (GTK_WIDGET (window), "A corner"));
  harness_close (window);
}

static void
test_a_bad_file_is_explained_and_loses_nothing (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = open_changed (scratch);

  open_path (window, scratch_write (scratch, "b.nqlesson",
                                    TYPED_LESSON "[Screen <b>]\nSize=4\nQueens=0,9\n"));
  answer (window, "b.nqlesson: [Screen <b>] Queens: 0,9 is off the board", "Close");
  WAIT_FOR_TITLE (window, "• Mine – N-Queens");
  g_assert_false (menu_has (window, "b"));
  harness_close (window);
}

/* While it pulses, hidden or not, the window draws frame after frame. */
static gboolean
is_pulsing (NqWindow *window)
{
  GtkWidget *trough =
      gtk_widget_get_last_child (harness_find (harness_find (window, "job_bar"), "progress"));

  return gtk_widget_has_css_class (gtk_widget_get_first_child (trough), "pulse");
}

static void
test_a_slow_file_can_be_stopped (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = open_changed (scratch);

  scratch_expect (scratch, "mkfifo slow.nqlesson", "");
  open_path (window, scratch_path (scratch, "slow.nqlesson"));
  WAIT_UNTIL (has_label (GTK_WIDGET (window), "Opening the lesson"));
  WAIT_UNTIL (is_pulsing (window));
  harness_press (harness_find (window, "job_bar"), "Stop");
  WAIT_FOR_TEXT (nq_toast_get_text (window), "Stopped");
  WAIT_UNTIL (!is_pulsing (window));
  WAIT_FOR_TITLE (window, "• Mine – N-Queens");
  harness_close (window);
}

static void
test_recent_lessons_are_in_the_menu_until_they_are_missed (void)
{
  static const char *const names[] = { "first", "x/same", "y/same", "a_b", "gone", "last" };
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = harness_open (8);

  scratch_expect (scratch, "mkdir x y", "");
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *name = g_strconcat (names[i], ".nqlesson", NULL);

      open_path (window, scratch_write (scratch, name, TYPED_LESSON));
      WAIT_FOR_TASKS ();
    }
  harness_close (window);
  window = harness_reopen ();
  g_assert_false (is_recent (window, "first"));
  g_assert_true (is_recent (window, "same (x)"));
  g_assert_true (is_recent (window, "a_b"));

  scratch_expect (scratch, "rm gone.nqlesson", "");
  open_recent_menu (window);
  harness_press (window, "gone");
  answer (window, "gone.nqlesson” is not there", "Close");
  g_assert_false (is_recent (window, "gone"));
  open_recent_menu (window);
  harness_press (window, "last");
  WAIT_FOR_TITLE (window, "Week 5 – N-Queens");
  harness_close (window);
}

static void
test_a_finished_tour_is_ticked (void)
{
  NqWindow *window = harness_open_learn ();
  NqLessonPlayer *player = nq_learn_get_lesson_player (nq_window_get_learn (window));

  harness_keys ("alt+l");
  harness_press (window, "Looking Ahead");
  WAIT_UNTIL (nq_lesson_player_get_lesson (player) != NULL);
  g_assert_false (menu_has (window, "Looking Ahead ✓"));
  nq_lesson_player_go_to (player, nq_lesson_player_get_lesson (player)->screens->len - 1);
  g_assert_true (menu_has (window, "Looking Ahead ✓"));

  harness_close (window);
  window = harness_reopen ();
  g_assert_true (menu_has (window, "Looking Ahead ✓"));
  g_assert_true (menu_has (window, "Local Search"));
  harness_close (window);
}

static void
test_a_new_lesson_gets_its_ending_and_replaces_nothing_unasked (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = harness_open (8);

  scratch_write (scratch, "old.nqlesson", "old");
  harness_activate (window, "win.new-lesson");
  WAIT_FOR_TITLE (window, "Untitled Lesson – N-Queens");
  retitle (nq_window_get_draft (window), "Mine");
  harness_keys ("ctrl+s");
  harness_choose_file (scratch_path (scratch, "old"));
  answer (window, "already a file called “old.nqlesson”", "Save As…");
  harness_choose_file (scratch_path (scratch, "new"));
  WAIT_FOR_TITLE (window, "Mine – N-Queens");
  scratch_expect (scratch, "ls -A; grep Title new.*; cat old.*",
                  "new.nqlesson\nold.nqlesson\nTitle=Mine\nold");

  /* The second comes while the first is being written. */
  for (int i = 0; i < 2; i++)
    {
      retitle (nq_window_get_draft (window), i == 0 ? "Sooner" : "Later");
      harness_activate (window, "win.save-lesson");
    }
  WAIT_FOR_TITLE (window, "Later – N-Queens");
  assert_contains (scratch_read (scratch, "new.nqlesson"), "Title=Later");
  harness_close (window);
}

static void
test_a_page_keeps_ctrl_s_while_the_strip_is_hidden (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = open_changed (scratch);

  harness_keys ("alt+1");
  WAIT_FOR_TEXT (harness_text (window, "heading"), "92 solutions");
  harness_keys ("ctrl+s");
  harness_choose_file (scratch_path (scratch, "all.json"));
  WAIT_FOR_TEXT (nq_toast_get_text (window), "Saved “all.json”");
  g_assert_cmpstr (scratch_read (scratch, "a.nqlesson"), ==, TYPED_LESSON);

  WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  harness_keys ("alt+2 ctrl+s");
  WAIT_FOR_TITLE (window, "Mine – N-Queens");
  harness_close (window);
}

static void
test_a_changed_file_is_replaced_only_if_the_user_says_so (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = open_changed (scratch);

  scratch_write (scratch, "a.nqlesson", "theirs");
  harness_keys ("ctrl+s");
  answer (window, "Another program has changed “a.nqlesson”", "Cancel");
  g_assert_cmpstr (scratch_read (scratch, "a.nqlesson"), ==, "theirs");
  harness_keys ("ctrl+s");
  harness_answer (window, "Replace");
  WAIT_FOR_TITLE (window, "Mine – N-Queens");
  assert_contains (scratch_read (scratch, "a.nqlesson"), "Title=Mine");
  harness_close (window);
}

static void
test_every_way_out_asks (void)
{
  static const char *const actions[] = { "win.close-lesson", "win.new-lesson", "win.edit-lesson",
                                         "win.close" };
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = open_changed (scratch);
  const char *other = scratch_write (scratch, "b.nqlesson", TYPED_LESSON);

  harness_activate (harness_find (window, "learn"), "learn.tour::arrays");
  WAIT_FOR_TASKS ();
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      harness_activate (window, actions[i]);
      answer (window, "“Mine” has changes that are not saved", "Cancel");
    }
  harness_keys ("ctrl+q");
  harness_answer (window, "Cancel");

  /* Its own file only shows it again. */
  open_path (window, scratch_path (scratch, "a.nqlesson"));
  WAIT_UNTIL (has_label (GTK_WIDGET (window), "A corner"));
  WAIT_FOR_TITLE (window, "• Mine – N-Queens");

  /* A second launch replaces the question that is open. */
  harness_activate (window, "win.close-lesson");
  open_path (window, other);
  WAIT_FOR_TASKS ();
  harness_settle (window);
  harness_answer (window, "Save");
  WAIT_FOR_TITLE (window, "Week 5 – N-Queens");
  assert_contains (scratch_read (scratch, "a.nqlesson"), "Title=Mine");

  retitle (nq_window_get_draft (window), "Unwanted");
  harness_activate (window, "win.new-lesson");
  harness_answer (window, "Discard");
  WAIT_FOR_TITLE (window, "Untitled Lesson – N-Queens");
  g_assert_cmpstr (scratch_read (scratch, "b.nqlesson"), ==, TYPED_LESSON);
  harness_close (window);
}

static void
test_quitting_goes_on_after_either_answer (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  for (int saves = 0; saves < 2; saves++)
    {
      NqWindow *window = open_changed (scratch);

      harness_keys ("ctrl+q");
      g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
      harness_press (ADW_CHECK_VERSION (1, 5, 0) ? window : harness_wait_for_dialog (),
                     saves ? "Save" : "Discard");
      WAIT_UNTIL (window == NULL);
      WAIT_FOR_TASKS ();
      assert_contains (scratch_read (scratch, "a.nqlesson"), saves ? "Mine" : "Week 5");
      scratch_expect (scratch, "ls -A \"$XDG_DATA_HOME/nqueens/unsaved\"", "");
    }
}

static void
test_a_failed_save_keeps_the_window_open (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = harness_open (8);

  scratch_expect (scratch, "mkdir stick", "");
  open_path (window, scratch_write (scratch, "stick/a.nqlesson", TYPED_LESSON));
  WAIT_FOR_TITLE (window, "Week 5 – N-Queens");
  retitle (nq_window_get_draft (window), "Mine");
  scratch_expect (scratch, "rm -r stick", "");
  harness_keys ("ctrl+s");
  answer (window, "its folder does not exist", "Close");
  WAIT_FOR_TITLE (window, "• Mine – N-Queens");

  /* A request to close waits for the save. */
  harness_activate (window, "win.save-lesson");
  gtk_window_close (GTK_WINDOW (window));
  answer (window, "its folder does not exist", "Close");
  scratch_expect (scratch, "mkdir stick", "");
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  harness_activate (window, "win.save-lesson");
  gtk_window_close (GTK_WINDOW (window));
  WAIT_UNTIL (window == NULL);
  assert_contains (scratch_read (scratch, "stick/a.nqlesson"), "Title=Mine");
}

static void
note_recovery (GtkApplicationWindow *window)
{
  g_object_set_data (G_OBJECT (window), "recovered", window);
}

static NqWindow *
crash_and_start (NqWindow *window)
{
  gtk_window_destroy (GTK_WINDOW (window));
  WAIT_FOR_TASKS ();
  window = harness_reopen ();
  nq_lesson_actions_recover (GTK_APPLICATION_WINDOW (window), note_recovery);
  WAIT_UNTIL (g_object_get_data (G_OBJECT (window), "recovered") != NULL);
  return window;
}

static void
test_a_file_that_is_opened_at_the_start_loses_no_recovered_lesson (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = crash_and_start (open_changed (scratch));

  open_path (window, scratch_path (scratch, "a.nqlesson"));
  WAIT_FOR_TASKS ();
  WAIT_FOR_TITLE (window, "• Mine – N-Queens");

  window = crash_and_start (window);
  open_path (window, scratch_write (scratch, "b.nqlesson", TYPED_LESSON));
  answer (window, "“Mine” has changes", "Discard");
  WAIT_FOR_TITLE (window, "Week 5 – N-Queens");

  window = crash_and_start (window);
  WAIT_FOR_TASKS ();
  WAIT_FOR_TITLE (window, "N-Queens");
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/lesson-files/ctrl-o-opens-a-lesson-in-learn",
                   test_ctrl_o_opens_a_lesson_in_learn);
  g_test_add_func ("/lesson-files/a-bad-file-is-explained-and-loses-nothing",
                   test_a_bad_file_is_explained_and_loses_nothing);
  g_test_add_func ("/lesson-files/a-slow-file-can-be-stopped", test_a_slow_file_can_be_stopped);
  g_test_add_func ("/lesson-files/recent-lessons-are-in-the-menu-until-they-are-missed",
                   test_recent_lessons_are_in_the_menu_until_they_are_missed);
  g_test_add_func ("/lesson-files/a-finished-tour-is-ticked", test_a_finished_tour_is_ticked);
  g_test_add_func ("/lesson-files/a-new-lesson-gets-its-ending-and-replaces-nothing-unasked",
                   test_a_new_lesson_gets_its_ending_and_replaces_nothing_unasked);
  g_test_add_func ("/lesson-files/a-page-keeps-ctrl-s-while-the-strip-is-hidden",
                   test_a_page_keeps_ctrl_s_while_the_strip_is_hidden);
  g_test_add_func ("/lesson-files/a-changed-file-is-replaced-only-if-the-user-says-so",
                   test_a_changed_file_is_replaced_only_if_the_user_says_so);
  g_test_add_func ("/lesson-files/every-way-out-asks", test_every_way_out_asks);
  g_test_add_func ("/lesson-files/quitting-goes-on-after-either-answer",
                   test_quitting_goes_on_after_either_answer);
  g_test_add_func ("/lesson-files/a-failed-save-keeps-the-window-open",
                   test_a_failed_save_keeps_the_window_open);
  g_test_add_func ("/lesson-files/a-file-that-is-opened-at-the-start-loses-no-recovered-lesson",
                   test_a_file_that_is_opened_at_the_start_loses_no_recovered_lesson);
  return g_test_run ();
}
