#include "support/annotations.h"
#include "support/harness.h"
#include "support/scratch.h"
#include "ui/nq-board-view.h"

static const NqScene *
get_scene (NqWindow *window)
{
  return nq_board_view_get_scene (harness_find (window, "board"));
}

static void
assert_drawn (NqWindow *window, const char *expected)
{
  harness_settle (window);
  assert_annotations (get_scene (window), expected);
  assert_annotations (nq_pen_get_scene (nq_window_get_pen (window)), expected);
}

static void
drag (NqWindow *window, int button, NqSquare from, NqSquare to)
{
  GtkWidget *board = harness_find (window, "board");

  harness_point_at_square (board, from.row, from.column);
  harness_xdotool ("mousedown %d", button);
  harness_point_at_square (board, to.row, from.column);
  harness_point_at_square (board, to.row, to.column);
  harness_xdotool ("mouseup %d", button);
}

static void
click (NqWindow *window, int button, int row, int column)
{
  harness_point_at_square (harness_find (window, "board"), row, column);
  harness_xdotool ("click %d", button);
}

static NqWindow *
open_solutions (int size)
{
  NqWindow *window = harness_open (size);

  WAIT_UNTIL (get_scene (window)->position.queens[0] != 0);
  return window;
}

static void
test_a_secondary_drag_draws_and_blocks_nothing (void)
{
  NqWindow *window = open_solutions (8);

  drag (window, 3, (NqSquare){ 0, 0 }, (NqSquare){ 3, 3 });
  assert_drawn (window, "arrow 0,0 3,3");
  g_assert_cmphex (get_scene (window)->position.blocks[0], ==, 0);

  harness_keys ("Right");
  WAIT_FOR_TEXT (harness_text (window, "number_entry"), "2");
  assert_drawn (window, "");
  harness_keys ("Left F9");
  assert_drawn (window, "arrow 0,0 3,3");
  harness_press (window, "Flipped Sideways: Solution 92");
  assert_drawn (window, "arrow 0,7 3,4");

  click (window, 3, 0, 0);
  WAIT_FOR_TEXT (harness_text (window, "heading"), "88 of 92");
  assert_drawn (window, "arrow 0,7 3,4");
  harness_close (window);
}

static void
test_the_pen_by_mouse (void)
{
  NqWindow *window = open_solutions (8);

  harness_press (window, "Annotate");
  harness_press (window, "Ring");
  harness_press (window, "Green");
  click (window, 1, 2, 2);
  drag (window, 1, (NqSquare){ 0, 0 }, (NqSquare){ 4, 4 });
  harness_press (window, "Label");
  click (window, 1, 5, 5);
  harness_keys ("m 1 space r");
  click (window, 1, 7, 7);
  assert_drawn (window, "ring 2,2 green;arrow 0,0 4,4 green;label 5,5 m1 r");
  g_assert_cmpstr (harness_text (window, "heading"), ==, "92 solutions");

  harness_press (window, "Clear the Annotations");
  assert_drawn (window, "");
  harness_press (window, "Undo the Last Annotation");
  harness_press (window, "Undo the Last Annotation");
  harness_press (window, "Done");
  assert_drawn (window, "ring 2,2 green;arrow 0,0 4,4 green");
  click (window, 1, 0, 0);
  WAIT_FOR_TEXT (harness_text (window, "heading"), "4 of 92");
  harness_close (window);
}

static void
test_the_pen_by_keyboard_while_presenting (void)
{
  NqWindow *window = harness_open_learn ();

  harness_keys ("Right F5 m Return Down Right space c 3 Right Return 5 Return");
  harness_keys ("n o Return Down Return");
  harness_keys ("x Escape");
  assert_drawn (window, "arrow 0,0 1,1;cross 1,2 red;label 1,2 no");
  harness_keys ("Page_Down");
  assert_drawn (window, "");
  harness_keys ("Page_Up ctrl+z Escape");
  assert_drawn (window, "arrow 0,0 1,1;cross 1,2 red");
  g_assert_true (nq_page_is_presenting (nq_window_get_page (window)));

  /* The arrows are the page's again. */
  harness_keys ("Right");
  assert_drawn (window, "");
  harness_keys ("Escape");
  g_assert_false (nq_page_is_presenting (nq_window_get_page (window)));
  harness_close (window);
}

static void
test_practice_keeps_its_pencilled_crosses (void)
{
  NqWindow *window = harness_open (8);

  harness_keys ("alt+3");
  click (window, 3, 1, 1);
  click (window, 1, 0, 0);
  harness_keys ("b");
  click (window, 3, 5, 0);
  assert_drawn (window, "cross 1,1");
  g_assert_cmphex (get_scene (window)->position.blocks[5], ==, 1);

  /* The pen carries no queen, and has Ctrl+Z only while it is in hand. */
  harness_keys ("m");
  drag (window, 1, (NqSquare){ 0, 0 }, (NqSquare){ 2, 1 });
  assert_drawn (window, "cross 1,1;arrow 0,0 2,1");
  harness_keys ("ctrl+z");
  g_assert_cmphex (get_scene (window)->position.blocks[5], ==, 1);
  harness_keys ("m ctrl+z");
  assert_drawn (window, "cross 1,1");
  g_assert_cmphex (get_scene (window)->position.blocks[5], ==, 0);
  g_assert_cmphex (get_scene (window)->position.queens[0], ==, 1);

  nq_window_practise (window, &(NqPosition){ 8, { 1 << 3 } });
  assert_drawn (window, "");
  harness_close (window);
}

static void
test_two_clicks_explain_a_dead_end (void)
{
  NqWindow *window = harness_open_learn ();

  nq_page_set_size (nq_window_get_page (window), 4);
  harness_keys ("d m");
  WAIT_UNTIL (get_scene (window)->position.queens[1] == 1 << 2);
  harness_press (window, "Explain");
  harness_settle (window);
  {
    NqGeometry geometry = nq_board_view_get_geometry (harness_find (window, "board"));

    harness_point (harness_find (window, "board"), geometry.board.x - geometry.label,
                   geometry.board.y + 2.5 * geometry.square);
  }
  harness_xdotool ("click 1");
  assert_drawn (window, "arrow 0,0 2,0 red;arrow 1,2 2,1 red;arrow 1,2 2,2 red;arrow 1,2 2,3 red");
  harness_close (window);
}

static void
test_every_board_takes_the_pen (void)
{
  NqWindow *window = harness_open (3);
  NqPen *pen = nq_window_get_pen (window);

  WAIT_UNTIL (gtk_widget_get_mapped (harness_find (window, "empty_board")));
  harness_keys ("m 2 Return");
  assert_annotations (nq_pen_get_scene (pen), "ring 0,0");
  harness_paste_from_outside ("[[1,3,0,2],[0,0,3,1]]");
  WAIT_UNTIL (nq_window_get_page (window) == harness_find (window, "check"));
  click (window, 1, 3, 2);
  assert_drawn (window, "ring 3,2");

  harness_keys ("alt+1 plus ctrl+2");
  WAIT_UNTIL (nq_pen_get_scene (pen) == NULL);
  g_assert_false (gtk_widget_get_visible (harness_find (window, "pen_bar")));
  harness_close (window);
}

/* Closing the window checks that nothing is left of the popover. */
static void
test_a_label_is_given_up_with_its_board (gconstpointer action)
{
  NqWindow *window = harness_open_learn ();
  NqPen *pen = nq_window_get_pen (window);

  harness_keys ("m 5 Return");
  WAIT_UNTIL (gtk_widget_get_mapped (harness_find (window, "label_entry")));
  harness_activate (nq_window_get_page (window), action);
  WAIT_UNTIL (!gtk_widget_get_mapped (harness_find (window, "label_entry")));
  g_assert_cmpint (nq_pen_get_label_square (pen).row, ==, -1);
  g_assert_cmpuint (nq_pen_get_revision (pen), ==, 0);
  harness_close (window);
}

static void
test_pictures_have_the_annotations (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *line = g_strdup_printf ("xclip -o -selection clipboard -t image/png >%s",
                                           scratch_path (scratch, "a.png"));
  static const char same[] =
      "cli export 6 --limit 1 --annotate 'arrow 0,1 3,4' -o b.png && cmp a.png b.png";
  NqWindow *window = open_solutions (6);
  g_autoptr (NqSubject) subject = NULL;
  g_autoptr (NqSubject) gathered = NULL;
  NqExportOptions options;
  GtkWidget *dialog;

  drag (window, 3, (NqSquare){ 0, 1 }, (NqSquare){ 3, 4 });
  harness_keys ("ctrl+shift+c");
  g_free (harness_run (line));
  scratch_expect (scratch, same, "");

  harness_keys ("ctrl+c ctrl+e");
  dialog = harness_wait_for_dialog ();
  harness_press (dialog, "Copy");
  g_free (harness_run (line));
  scratch_expect (scratch, same, "");
  gtk_window_close (GTK_WINDOW (dialog));
  WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));

  /* Of a selection, each board has its own. */
  harness_keys ("ctrl+2 shift+Right");
  subject = nq_page_dup_subject (nq_window_get_page (window));
  options = nq_subject_get_defaults (subject, NQ_LAYOUT_PAGES);
  gathered = nq_subject_gather (subject, &options, 2, &(NqJob){ 0 }, NULL);
  g_assert_cmpuint (gathered->length, ==, 2);
  for (guint i = 0; i < gathered->length; i++)
    {
      g_auto (NqCard) card = { 0 };

      nq_subject_deal (gathered, i, &card);
      assert_annotations (&card.scene, i == 0 ? "arrow 0,1 3,4" : "");
    }
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/pen/a-secondary-drag-draws-and-blocks-nothing",
                   test_a_secondary_drag_draws_and_blocks_nothing);
  g_test_add_func ("/pen/by-mouse", test_the_pen_by_mouse);
  g_test_add_func ("/pen/by-keyboard-while-presenting", test_the_pen_by_keyboard_while_presenting);
  g_test_add_func ("/pen/practice-keeps-its-pencilled-crosses",
                   test_practice_keeps_its_pencilled_crosses);
  g_test_add_func ("/pen/two-clicks-explain-a-dead-end", test_two_clicks_explain_a_dead_end);
  g_test_add_func ("/pen/every-board-takes-it", test_every_board_takes_the_pen);
  g_test_add_func ("/pen/pictures-have-the-annotations", test_pictures_have_the_annotations);
  g_test_add_data_func ("/pen/a-label-is-given-up/step", "learn.forward",
                        test_a_label_is_given_up_with_its_board);
  g_test_add_data_func ("/pen/a-label-is-given-up/page", "win.page::practice",
                        test_a_label_is_given_up_with_its_board);
  g_test_add_data_func ("/pen/a-label-is-given-up/chart", "learn.compare",
                        test_a_label_is_given_up_with_its_board);
  g_test_add_data_func ("/pen/a-label-is-given-up/done", "pen.done",
                        test_a_label_is_given_up_with_its_board);
  return g_test_run ();
}
