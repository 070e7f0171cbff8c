/* Making a lesson in the window, and presenting it. */

#include "support/harness.h"

#include "lesson/nq-lesson-file.h"
#include "ui/nq-toast.h"

static const char three_screens[] =
    "[Lesson]\nVersion=1\nTitle=Week 5\n"
    "[Screen a]\nText=A\nSize=4\nQueens=0,0\nAnswers=1,2\n"
    "Annotations=ring 3,3\n"
    "[Screen b]\nText=B\nSize=4\nMethod=arrays\nStep=8\n"
    "Show=board;code\nLanguage=c\n"
    "[Screen c]\nText=C\nSize=5\nMethod=arrays\nStep=3\nShow=tree\n";

static NqWindow *
open_lesson (const char *text, gboolean is_editing)
{
  NqWindow *window = harness_open (4);
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (GError) error = NULL;
  g_autoptr (NqLesson) lesson = nq_lesson_read (bytes, "test", FALSE, &(NqJob){ 0 }, &error);

  g_assert_no_error (error);
  nq_draft_open (nq_window_get_draft (window), lesson, is_editing);
  harness_settle (window);
  return window;
}

static void
close_unsaved (NqWindow *window)
{
  nq_draft_open (nq_window_get_draft (window), NULL, FALSE);
  harness_settle (window);
  harness_close (window);
}

static const NqScreen *
get_screen (NqWindow *window, guint index)
{
  return nq_lesson_get_screen (nq_draft_get_lesson (nq_window_get_draft (window)), index);
}

static guint
count_screens (NqWindow *window)
{
  return nq_editor_count_screens (nq_window_get_editor (window));
}

static void
assert_words (NqWindow *window, const char *expected)
{
  g_autoptr (GString) words = g_string_new (NULL);

  for (guint i = 0; i < count_screens (window); i++)
    g_string_append (words, get_screen (window, i)->text);
  g_assert_cmpstr (words->str, ==, expected);
}

static gboolean
is_shown (NqWindow *window, const char *id)
{
  return gtk_widget_get_mapped (harness_find (window, id));
}

static GtkWidget *
find_cell (NqWindow *window, const char *number)
{
  harness_settle (window);
  for (GtkWidget *row = gtk_widget_get_first_child (harness_find (window, "screens")); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (g_str_equal (harness_text (row, "number"), number))
      return gtk_widget_get_first_child (row);
  g_assert_not_reached ();
}

static void
test_every_page_gives_a_screen (void)
{
  NqWindow *window = open_lesson ("[Lesson]\nVersion=1\n", TRUE);

  WAIT_FOR_TEXT (harness_text (window, "heading"), "2 solutions");
  harness_click (harness_find (window, "add_button"));
  g_assert_true (is_shown (window, "solutions"));
  g_assert_cmpuint (get_screen (window, 0)->board.queens[0], ==, nq_bit (1));

  harness_keys ("ctrl+2");
  harness_settle (window);
  harness_keys ("ctrl+m");
  g_assert_nonnull (strstr (nq_toast_get_text (window), "one board or one step"));

  harness_keys ("alt+2 Right Right F9 ctrl+m Right");
  g_assert_cmpuint (get_screen (window, 1)->step_number, ==, 2);
  g_assert_cmpint (get_screen (window, 1)->panes, ==, NQ_PANE_BOARD | NQ_PANE_CODE);

  /* Editing a screen leaves Learn where it was. */
  harness_click (find_cell (window, "2"));
  g_assert_true (is_shown (window, "words"));
  harness_click (harness_find (window, "more_button"));
  harness_keys ("Insert");
  g_assert_cmpuint (get_screen (window, 2)->step_number, ==, 3);

  /* Practice keeps its own Undo. */
  harness_keys ("alt+3");
  harness_settle (window);
  harness_click_square (harness_find (window, "board"), 0, 0);
  harness_keys ("ctrl+m ctrl+z ctrl+m");
  g_assert_cmpuint (get_screen (window, 3)->board.queens[0], ==, nq_bit (0));
  g_assert_cmpuint (get_screen (window, 4)->board.queens[0], ==, 0);

  harness_paste_from_outside ("[[\"Q...\",\".Q..\",\"..Q.\",\"...Q\"]]");
  WAIT_UNTIL (is_shown (window, "check") && nq_pen_get_scene (nq_window_get_pen (window)) != NULL);
  harness_keys ("ctrl+m");
  g_assert_cmpuint (get_screen (window, 5)->board.queens[3], ==, nq_bit (3));
  harness_keys ("ctrl+z");
  g_assert_cmpuint (count_screens (window), ==, 5);
  g_assert_true (is_shown (window, "check"));
  close_unsaved (window);
}

static void
test_words_and_answers_are_edited_in_place (void)
{
  NqWindow *window = open_lesson (three_screens, TRUE);

  /* Each of these keys means something else outside the words. */
  harness_keys ("F2 m period minus b Left Delete Page_Down End x Return");
  assert_words (window, "m.-BxC");
  harness_keys ("ctrl+z");
  assert_words (window, "m.-BC");
  harness_keys ("F2 ctrl+z");
  assert_words (window, "ABC");
  harness_keys ("ctrl+shift+z Escape");
  assert_words (window, "m.-BC");

  harness_settle (window);
  harness_click_square (harness_find (window, "screen_board"), 1, 3);
  g_assert_nonnull (strstr (harness_text (window, "prompt"), "2 right squares"));
  harness_click_square (harness_find (window, "screen_board"), 1, 2);
  g_assert_cmpuint (get_screen (window, 0)->answers[1], ==, nq_bit (3));
  harness_keys ("Tab space");
  g_assert_cmpuint (get_screen (window, 0)->answers[1], ==, nq_bit (2) | nq_bit (3));
  close_unsaved (window);
}

static void
test_the_title_is_typed_in_its_menu (void)
{
  NqWindow *window = open_lesson (three_screens, TRUE);

  harness_click (harness_find (window, "lesson_title"));
  WAIT_UNTIL (is_shown (window, "title_entry"));
  harness_keys ("ctrl+a u r a e Return");
  g_assert_cmpstr (harness_text (window, "lesson_title"), ==, "urae");
  harness_settle (window);
  harness_keys ("ctrl+z");
  g_assert_cmpstr (harness_text (window, "lesson_title"), ==, "Week 5");

  harness_activate (window, "editor.export");
  WAIT_FOR_TEXT (harness_text (harness_wait_for_dialog (), "summary"), "4 pages, 508 × 286 mm");
  harness_keys ("Escape");
  WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  close_unsaved (window);
}

static void
test_the_pen_edits_the_screen (void)
{
  NqWindow *window = open_lesson (three_screens, TRUE);
  gpointer board = harness_find (window, "screen_board");
  NqPen *pen = nq_window_get_pen (window);

  harness_keys ("m 2");
  harness_settle (window);
  harness_click_square (board, 2, 2);
  g_assert_cmpuint (get_screen (window, 0)->annotations->len, ==, 2);
  harness_click_square (board, 3, 3);
  g_assert_cmpuint (get_screen (window, 0)->annotations->len, ==, 1);
  harness_activate (window, "pen.undo");
  g_assert_cmpuint (get_screen (window, 0)->annotations->len, ==, 2);

  harness_keys ("ctrl+z ctrl+z ctrl+z");
  g_assert_false (nq_draft_is_modified (nq_window_get_draft (window)));
  g_assert_cmpint (nq_pen_get_scene (pen)->annotations.length, ==, 1);

  /* What is drawn in front of a class stays out of the lesson. */
  harness_keys ("F5");
  nq_pen_press (pen, (NqSquare){ 1, 1 });
  harness_keys ("F5");
  g_assert_false (nq_draft_is_modified (nq_window_get_draft (window)));
  g_assert_cmpint (nq_pen_get_scene (pen)->annotations.length, ==, 1);
  close_unsaved (window);
}

static void
test_screens_are_rearranged (void)
{
  NqWindow *window = open_lesson (three_screens, TRUE);
  GtkWidget *last = find_cell (window, "3");

  harness_point (find_cell (window, "1"), 20, 20);
  harness_drag_to (last, gtk_widget_get_width (last) - 5, 20);
  WAIT_UNTIL (*get_screen (window, 0)->text != 'A');
  assert_words (window, "BCA");
  harness_keys ("alt+Left ctrl+d");
  assert_words (window, "BAAC");
  harness_keys ("End alt+Home Right Delete");
  assert_words (window, "CAA");

  harness_point (find_cell (window, "1"), 20, 20);
  harness_xdotool ("click 3");
  WAIT_UNTIL (is_shown (window, "screen_popover"));
  harness_press (harness_find (window, "screen_popover"), "Move Later");
  assert_words (window, "ACA");
  g_assert_false (gtk_widget_get_state_flags (gtk_widget_get_parent (find_cell (window, "1"))) &
                  GTK_STATE_FLAG_ACTIVE);

  harness_settle (window);
  harness_keys ("Delete Delete Delete");
  g_assert_true (is_shown (window, "solutions"));
  harness_keys ("ctrl+z ctrl+z ctrl+z");
  assert_words (window, "ACA");
  close_unsaved (window);
}

static void
test_a_clicker_is_enough (void)
{
  NqWindow *window = open_lesson (three_screens, FALSE);
  NqLearn *learn = nq_window_get_learn (window);

  g_assert_false (is_shown (window, "strip"));
  g_assert_false (is_shown (window, "code_button") || is_shown (window, "details_button"));
  harness_keys ("F5 period");
  g_assert_true (is_shown (window, "practice"));
  g_assert_true (is_shown (window, "return_button"));
  harness_keys ("Page_Down");
  g_assert_cmpstr (harness_text (window, "sentence"), ==, "A");
  g_assert_true (nq_learn_is_asking (learn));
  harness_keys ("Page_Down");
  g_assert_true (
      nq_scene_has_mark (nq_learn_get_scene (learn), NQ_MARK_ANSWER, (NqSquare){ 1, 2 }));

  harness_keys ("Page_Down");
  g_assert_true (is_shown (window, "code_panel"));
  g_assert_cmpuint (gtk_drop_down_get_selected (harness_find (window, "language")), ==, 2);
  harness_keys ("period Page_Down");
  g_assert_cmpuint (nq_player_get_step (nq_learn_get_player (learn))->number, ==, 9);
  g_assert_cmpuint (gtk_drop_down_get_selected (harness_find (window, "language")), ==, 0);
  harness_keys ("Escape");
  g_assert_cmpstr (harness_text (window, "sentence"), ==, "B");

  harness_keys ("Page_Down");
  g_assert_false (is_shown (window, "board"));
  g_assert_true (is_shown (window, "details_card"));
  harness_keys ("b F5 Page_Up");
  g_assert_cmpstr (harness_text (window, "sentence"), ==, "B");
  g_assert_true (nq_page_is_presenting (nq_window_get_page (window)));
  harness_keys ("Escape");
  g_assert_false (nq_page_is_presenting (nq_window_get_page (window)));

  harness_activate (window, "win.edit-lesson");
  g_assert_true (is_shown (window, "words"));
  g_assert_cmpuint (nq_editor_get_index (nq_window_get_editor (window)), ==, 1);
  close_unsaved (window);
}

static void
test_presenting_starts_at_the_chosen_screen (void)
{
  NqWindow *window = open_lesson (three_screens, TRUE);

  harness_keys ("Right F2 X F5");
  g_assert_false (is_shown (window, "strip"));
  g_assert_cmpstr (harness_text (window, "sentence"), ==, "X");
  harness_keys ("Page_Down Escape");
  g_assert_true (is_shown (window, "words"));
  g_assert_cmpuint (nq_editor_get_index (nq_window_get_editor (window)), ==, 2);
  harness_keys ("alt+1 F5");
  g_assert_cmpstr (harness_text (window, "sentence"), ==, "A");
  harness_keys ("Escape");
  close_unsaved (window);
}

static void
test_a_copy_of_a_tour_opens_where_it_was (void)
{
  NqWindow *window = harness_open_learn ();
  NqLessonPlayer *player = nq_learn_get_lesson_player (nq_window_get_learn (window));
  guint last;

  harness_activate (nq_window_get_page (window), "learn.tour::backtracking");
  WAIT_UNTIL (nq_lesson_player_get_screen (player) != NULL);
  nq_lesson_player_go_to (player, last = nq_lesson_player_get_lesson (player)->screens->len - 1);
  harness_settle (window);
  harness_press (window, "Edit a Copy");
  WAIT_UNTIL (is_shown (window, "words"));
  g_assert_cmpuint (nq_editor_get_index (nq_window_get_editor (window)), ==, last);
  WAIT_UNTIL (gtk_adjustment_get_value (
                  gtk_scrollable_get_hadjustment (harness_find (window, "screens"))) > 0);
  close_unsaved (window);
}

static void
test_the_example_is_presented_to_its_end (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "..", "docs", "example.nqlesson", NULL);
  g_autofree char *text = NULL;
  NqWindow *window;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  window = open_lesson (text, FALSE);
  harness_keys ("F5");
  harness_keys ("--repeat 10 Page_Down");
  g_assert_cmpstr (harness_text (window, "screen"), ==, "9 of 10");
  harness_keys ("Page_Down Escape");
  g_assert_cmpstr (harness_text (window, "screen"), ==, "10 of 10");
  harness_keys ("Home End");
  g_assert_cmpint (nq_learn_get_mode (nq_window_get_learn (window)), ==, NQ_LEARN_IN_LESSON);
  g_assert_cmpstr (harness_text (window, "screen"), ==, "10 of 10");
  harness_close (window);
}

static void
test_a_screen_is_added_after_the_chosen_one (void)
{
  NqWindow *window = open_lesson (three_screens, TRUE);

  harness_click (find_cell (window, "1"));
  harness_click (harness_find (window, "more_button"));
  harness_keys ("alt+3 ctrl+m ctrl+m");
  harness_activate (window, "editor.undo");
  harness_keys ("ctrl+m");
  g_assert_cmpuint (count_screens (window), ==, 5);
  g_assert_cmpstr (get_screen (window, 0)->text, ==, "A");
  g_assert_cmpstr (get_screen (window, 3)->text, ==, "B");
  close_unsaved (window);
}

static void
test_only_code_is_offered_a_language (void)
{
  NqWindow *window = open_lesson (three_screens, TRUE);
  g_autoptr (GMenuModel) section = g_menu_model_get_item_link (
      gtk_popover_menu_get_menu_model (harness_find (window, "screen_popover")), 1,
      G_MENU_LINK_SECTION);

  for (guint i = 0; i < 3; i++)
    {
      nq_editor_choose (nq_window_get_editor (window), i);
      g_assert_cmpint (g_menu_model_get_n_items (section), ==, i == 1);
    }
  close_unsaved (window);
}

static void
test_the_smallest_strip_shows_three_screens (void)
{
  NqWindow *window = open_lesson (three_screens, TRUE);

  g_object_set (nq_window_get_editor (window), "title", "Week 5: backtracking and pruning", NULL);
  gtk_window_set_default_size (GTK_WINDOW (window), 600, 500);
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (window)) <= 600);
  harness_settle (window);
  g_assert_cmpint (gtk_widget_get_width (harness_find (window, "screens")), >=,
                   3 * gtk_widget_get_width (gtk_widget_get_parent (find_cell (window, "1"))));
  close_unsaved (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/editor/every-page-gives-a-screen", test_every_page_gives_a_screen);
  g_test_add_func ("/editor/words-and-answers-are-edited-in-place",
                   test_words_and_answers_are_edited_in_place);
  g_test_add_func ("/editor/the-title-is-typed-in-its-menu", test_the_title_is_typed_in_its_menu);
  g_test_add_func ("/editor/the-pen-edits-the-screen", test_the_pen_edits_the_screen);
  g_test_add_func ("/editor/screens-are-rearranged", test_screens_are_rearranged);
  g_test_add_func ("/editor/a-clicker-is-enough", test_a_clicker_is_enough);
  g_test_add_func ("/editor/presenting-starts-at-the-chosen-screen",
                   test_presenting_starts_at_the_chosen_screen);
  g_test_add_func ("/editor/a-copy-of-a-tour-opens-where-it-was",
                   test_a_copy_of_a_tour_opens_where_it_was);
  g_test_add_func ("/editor/the-example-is-presented-to-its-end",
                   test_the_example_is_presented_to_its_end);
  g_test_add_func ("/editor/a-screen-is-added-after-the-chosen-one",
                   test_a_screen_is_added_after_the_chosen_one);
  g_test_add_func ("/editor/only-code-is-offered-a-language", test_only_code_is_offered_a_language);
  g_test_add_func ("/editor/the-smallest-strip-shows-three-screens",
                   test_the_smallest_strip_shows_three_screens);
  return g_test_run ();
}
