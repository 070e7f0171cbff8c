#include "support/harness.h"
#include "support/scratch.h"
#include "ui/nq-board-view.h"
#include "ui/nq-compat.h"
#include "ui/nq-toast.h"

static void
paste (const char *text)
{
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), text);
  harness_keys ("ctrl+v");
}

static const NqScene *
get_scene (NqWindow *window)
{
  return nq_board_view_get_scene (harness_find (window, "board"));
}

static void
test_a_pasted_answer_shows_its_faults (void)
{
  NqWindow *window = harness_open (8);

  paste ("[1,3,0,2]\n[0,2,1,3]\n[1,3,0,2]\n[0,0,3,1]\n");
  WAIT_FOR_TEXT (harness_text (window, "counts"), "1 right, 2 wrong, 1 repeat, 1 missing");
  assert_contains (harness_text (window, "how"), "4 lists of columns, counted from 0");
  assert_contains (harness_text (window, "sentence"), "falling diagonal");
  g_assert_cmpint (get_scene (window)->n_links, ==, 2);
  harness_keys ("Down");
  assert_contains (harness_text (window, "sentence"), "share a column");

  gtk_drop_down_set_selected (harness_find (window, "filter"), 2);
  assert_contains (harness_text (window, "sentence"), "repeats board 1");
  gtk_drop_down_set_selected (harness_find (window, "filter"), 3);
  harness_press (window, "Send to Practice");
  WAIT_FOR_TEXT (harness_text (window, "message"), "Solution 2 of 2");

  harness_keys ("alt+4");
  assert_contains (harness_text (window, "sentence"), "missing");
  harness_keys ("Escape");
  g_assert_true (nq_window_get_page (window) == harness_find (window, "practice"));
  harness_close (window);
}

static void
test_it_asks_for_what_it_cannot_tell (void)
{
  NqWindow *window = harness_open (8);

  paste ("<b>&");
  WAIT_FOR_TEXT (harness_text (window, "problem"), "no board");
  paste ("[]");
  WAIT_UNTIL (harness_find_control (window, "How Large Is the Board?") != NULL);
  harness_keys ("minus minus Return");
  WAIT_FOR_TEXT (harness_text (window, "counts"), "4 missing");
  assert_contains (harness_text (window, "causes"), "never cleared");
  harness_press (window, "See One in Learn");
  harness_press (window, "Forget to undo the flags");
  WAIT_FOR_TEXT (harness_text (window, "sentence"), "her three flags stay true");
  g_assert_cmpint (nq_page_get_size (nq_window_get_page (window)), ==, 6);
  harness_keys ("alt+4");
  WAIT_UNTIL (nq_window_get_page (window) == harness_find (window, "check"));

  paste ("1 3 0 2\n2 0 3 1\n0 1 2 3\n3 2 1 0\n");
  WAIT_FOR_TEXT (harness_text (window, "causes"), "Every clash is on a diagonal");
  g_assert_true (gtk_widget_get_visible (
      gtk_widget_get_ancestor (harness_find (window, "causes"), ADW_TYPE_BIN)));
  g_assert_null (harness_find_control (window, "See It in Learn"));

  paste ("java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 7");
  harness_press (window, "See It in Learn");
  WAIT_FOR_TEXT (harness_text (window, "sentence"), "the program crashes");
  harness_keys ("alt+4");
  WAIT_UNTIL (nq_window_get_page (window) == harness_find (window, "check"));
  harness_close (window);
}

static void
test_a_puzzle_opens_in_practice_and_can_be_switched (void)
{
  NqWindow *window = harness_open (8);

  paste (".*..\n....\n...*\n....\n");
  WAIT_FOR_TEXT (nq_toast_get_text (window), "Opened as a puzzle");
  g_assert_cmphex (get_scene (window)->position.blocks[2], ==, 8);
  harness_press (window, "Check as an Answer");
  WAIT_FOR_TEXT (harness_text (window, "sentence"), "2 queens, not 4");
  harness_press (window, "Read as a Puzzle");
  WAIT_UNTIL (nq_window_get_page (window) == harness_find (window, "practice"));
  harness_close (window);
}

static void
test_a_puzzle_is_saved_and_opened (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = scratch_path (scratch, "八 &<.txt");
  NqWindow *window = harness_open (8);

  nq_window_practise (window, &(NqPosition){ 4, .queens = { 2 }, .blocks = { 0, 0, 0, 9 } });
  harness_keys ("ctrl+s");
  harness_choose_file (path);
  WAIT_FOR_TEXT (nq_toast_get_text (window), "Saved");
  g_assert_cmpstr (scratch_read (scratch, "八 &<.txt"), ==, ".Q..\n....\n....\n*..*\n");

  WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  harness_keys ("plus ctrl+o");
  harness_choose_file (path);
  WAIT_UNTIL (get_scene (window)->position.size == 4);
  g_assert_cmphex (get_scene (window)->position.blocks[3], ==, 9);
  harness_close (window);
}

static void
test_a_reading_can_be_stopped (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = harness_open (8);

  scratch_expect (scratch, "mkfifo silent", "");
  nq_window_open_files (window, (const char *[]){ scratch_path (scratch, "silent"), NULL }, 0);
  harness_press (harness_find (window, "job_bar"), "Stop");
  WAIT_FOR_TEXT (nq_toast_get_text (window), "Stopped");
  nq_window_open_files (window, (const char *[]){ scratch_path (scratch, "silent"), NULL }, 0);
  harness_close (window);
}

static void
test_a_pipes_text_is_kept_for_another_size (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data ("[]", -1, NULL);
  NqWindow *window = harness_open (8);

  nq_window_open_stdin (window, stream, 6);
  WAIT_FOR_TEXT (harness_text (window, "counts"), "4 missing");
  harness_keys ("minus");
  WAIT_FOR_TEXT (harness_text (window, "counts"), "10 missing");

  scratch_expect (scratch, "mkfifo pipe", "");
  nq_window_open_files (window, (const char *[]){ scratch_path (scratch, "pipe"), NULL }, 7);
  scratch_expect (scratch, "echo '[]' >pipe", "");
  WAIT_FOR_TEXT (harness_text (window, "counts"), "40 missing");
  harness_keys ("plus");
  WAIT_FOR_TEXT (harness_text (window, "counts"), "92 missing");
  harness_close (window);
}

static void
test_another_programs_text_is_pasted (void)
{
  NqWindow *window = harness_open (8);

  harness_paste_from_outside ("输出：［2，4，1，3］");
  WAIT_FOR_TEXT (harness_text (window, "counts"), "1 right");
  harness_close (window);
}

static void
test_a_class_is_sorted_opened_and_saved (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = harness_open (8);

  scratch_expect (
      scratch,
      "mkdir -p in/张三 in/'<b>&'; cd in; cli list 4 >'<b>&/out'; echo 0 0 3 1 >张三/out; touch 张三/q.c; echo 1 3 0 2 >z",
      "");
  nq_window_open_files (window, (const char *[]){ scratch_path (scratch, "in"), NULL }, 0);
  WAIT_FOR_TEXT (harness_text (window, "summary"), "1 correct, 1 incomplete, 1 wrong");
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "export"));

  harness_press (window, "<b>&/out");
  WAIT_FOR_TEXT (harness_text (window, "name"), "<b>&/out");
  g_assert_cmpstr (harness_text (window, "verdict"), ==, "Correct");
  harness_press (window, "Back");
  harness_press (window, "Verdict");
  harness_keys ("Escape");
  g_assert_true (nq_window_get_page (window) == harness_find (window, "solutions"));

  harness_activate (window, "win.check");
  harness_keys ("2 2 Home Return");
  WAIT_FOR_TEXT (harness_text (window, "name"), "张三/out");
  harness_keys ("Escape Down Return");
  WAIT_UNTIL (g_str_equal (harness_text (window, "name"), "z"));
  harness_keys ("alt+Left ctrl+s");
  harness_choose_file (scratch_path (scratch, "marks.csv"));
  WAIT_FOR_TEXT (nq_toast_get_text (window), "Saved");
  scratch_expect (scratch, "cli check --complete --csv in | cmp - marks.csv", "");
  harness_close (window);
}

static void
test_a_class_is_asked_for_its_size_and_for_every_solution (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *const folders[] = { scratch_path (scratch, "in"), NULL };
  NqWindow *window = harness_open (8);

  scratch_expect (scratch, "mkdir in; cli list 5 >in/a; cli list 5 --limit 2 >in/b; echo [] >in/c",
                  "");
  nq_window_open_files (window, folders, 0);
  WAIT_FOR_TEXT (harness_text (window, "summary"), "1 correct, 1 incomplete, 1 unreadable");
  harness_press (window, "Mark All as n = 5");
  WAIT_FOR_TEXT (harness_text (window, "summary"), "1 correct, 2 incomplete");
  g_assert_null (harness_find_control (window, "Mark All as n = 5"));
  harness_keys ("alt+q");
  WAIT_FOR_TEXT (harness_text (window, "summary"), "with no wrong board");
  harness_keys ("Down Return");
  WAIT_UNTIL (g_str_equal (harness_text (window, "verdict"), "No Wrong Board"));
  g_assert_cmpstr (harness_text (window, "name"), ==, "b");
  harness_close (window);

  window = harness_reopen ();
  nq_window_open_files (window, folders, 0);
  WAIT_FOR_TEXT (harness_text (window, "summary"), "1 correct, 1 with no wrong board");
  harness_close (window);
}

static void
test_a_class_is_sorted_and_replaced_as_it_scrolls (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *const folders[] = { scratch_path (scratch, "in"), NULL };
  NqWindow *window;
  GtkWidget *table;

  scratch_expect (scratch, "mkdir in; for i in $(seq 200); do echo 1 3 0 2 >in/$i; done", "");
  harness_set_animations (TRUE);
  window = harness_open (8);
  nq_window_open_files (window, folders, 0);
  WAIT_FOR_TEXT (harness_text (window, "summary"), "200 incomplete");
  table = harness_find (harness_find (window, "class_view"), "view");

  harness_start_gliding (table);
  harness_activate (table, "check.sort(0)");
  harness_start_gliding (table);
  nq_window_open_files (window, (const char *[]){ scratch_path (scratch, "in/7"), NULL }, 0);
  WAIT_UNTIL (g_str_equal (harness_text (window, "name"), "7"));
  harness_close (window);
  harness_set_animations (FALSE);
}

static void
remove_rows (GtkColumnView *table, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, remove_rows, table);
  nq_compat_set_rows (table, NULL, FALSE);
}

/* The rows go after a scroll has been drawn, and before GTK has seen which is under the pointer. */
static void
test_rows_go_from_under_the_pointer (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  NqWindow *window = harness_open (8);
  GtkColumnView *table;

  scratch_expect (scratch, "mkdir in; for i in $(seq 50); do echo 1 3 0 2 >in/$i; done", "");
  nq_window_open_files (window, (const char *[]){ scratch_path (scratch, "in"), NULL }, 0);
  WAIT_FOR_TEXT (harness_text (window, "summary"), "50 incomplete");
  table = harness_find (harness_find (window, "class_view"), "view");
  harness_point (table, 100, 100);
  harness_settle (table);

  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (table)), 60);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (table)), "paint",
                            G_CALLBACK (remove_rows), table);
  WAIT_UNTIL (gtk_column_view_get_model (table) == NULL);
  harness_close (window);
}

static void
test_a_log_is_told_and_watched (void)
{
  NqWindow *window = harness_open (8);

  paste ("Input\nn =\n4\nStdout\nplace 0,0\nplace 1,2\nplace 2,1\nOutput\n[]\n");
  WAIT_FOR_TEXT (harness_text (window, "event"), "along a rising diagonal");
  g_assert_cmpint (get_scene (window)->annotations.length, ==, 1);
  harness_press (window, "The Boards");
  assert_contains (harness_text (window, "sentence"), "missing");
  g_assert_cmpint (get_scene (window)->annotations.length, ==, 0);
  harness_press (window, "The Search");
  harness_keys ("alt+2 F9 shift+F9 alt+4"); /* a log has no code to show */
  harness_press (window, "Watch It");
  WAIT_UNTIL (nq_window_get_page (window) == harness_find (window, "learn"));
  harness_keys ("alt+4");
  g_assert_nonnull (harness_find_control (window, "Watch It"));
  harness_keys ("Escape");
  g_assert_true (nq_window_get_page (window) == harness_find (window, "learn"));
  harness_close (window);
}

static void
test_it_follows_the_language_of_the_paste (void)
{
  NqWindow *window = harness_open (8);
  g_autofree char *line = NULL;
  g_autofree char *file = NULL;

  paste ("[['.Q..', '...Q', 'Q...', '..Q.']]");
  harness_press (window, "Find the Bug…");
  harness_press (window, "Copy the Line");
  line = harness_paste ();
  g_assert_cmpstr (line, ==, "print(f\"place {row},{col}\")");
  harness_keys ("Escape");
  harness_press (window, "See It in Learn");
  WAIT_UNTIL (nq_window_get_page (window) == harness_find (window, "learn"));
  g_assert_cmpuint (gtk_drop_down_get_selected (harness_find (window, "language")), ==,
                    NQ_LANGUAGE_PYTHON);

  paste ("class Solution {\n  public List<List<String>> solveNQueens(int n) {\n");
  harness_press (window, "Copy the File");
  file = harness_paste ();
  assert_contains (file, "public static void main");
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/check-page/a-pasted-answer-shows-its-faults",
                   test_a_pasted_answer_shows_its_faults);
  g_test_add_func ("/check-page/it-asks-for-what-it-cannot-tell",
                   test_it_asks_for_what_it_cannot_tell);
  g_test_add_func ("/check-page/a-puzzle-opens-in-practice-and-can-be-switched",
                   test_a_puzzle_opens_in_practice_and_can_be_switched);
  g_test_add_func ("/check-page/a-reading-can-be-stopped", test_a_reading_can_be_stopped);
  g_test_add_func ("/check-page/a-pipes-text-is-kept-for-another-size",
                   test_a_pipes_text_is_kept_for_another_size);
  g_test_add_func ("/check-page/a-puzzle-is-saved-and-opened", test_a_puzzle_is_saved_and_opened);
  g_test_add_func ("/check-page/another-programs-text-is-pasted",
                   test_another_programs_text_is_pasted);
  g_test_add_func ("/check-page/a-class-is-sorted-opened-and-saved",
                   test_a_class_is_sorted_opened_and_saved);
  g_test_add_func ("/check-page/a-class-is-asked-for-its-size-and-for-every-solution",
                   test_a_class_is_asked_for_its_size_and_for_every_solution);
  g_test_add_func ("/check-page/a-class-is-sorted-and-replaced-as-it-scrolls",
                   test_a_class_is_sorted_and_replaced_as_it_scrolls);
  g_test_add_func ("/check-page/rows-go-from-under-the-pointer",
                   test_rows_go_from_under_the_pointer);
  g_test_add_func ("/check-page/a-log-is-told-and-watched", test_a_log_is_told_and_watched);
  g_test_add_func ("/check-page/it-follows-the-language-of-the-paste",
                   test_it_follows_the_language_of_the_paste);
  return g_test_run ();
}
