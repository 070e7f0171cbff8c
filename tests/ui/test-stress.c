/* Seeded random use of the real window. Any warning, crash, hang or leak fails it.
 * NQ_STRESS_ACTIONS sets its length, and a long run logs the heap as it goes. */

#include "support/controls.h"
#include "support/harness.h"
#include "support/oracle.h"
#include "support/samples.h"

#include "teach/nq-teachings.h"
#include "ui/nq-board-squares.h"
#include "ui/nq-job-bar.h"

#include <malloc.h>

#define USUAL_ACTIONS 400
#define ACTIONS_PER_REPORT 1000

#ifdef __SANITIZE_ADDRESS__
/* NOLINTNEXTLINE: GCC ships no header for it. */
size_t __sanitizer_get_current_allocated_bytes (void);
#define get_heap_bytes() __sanitizer_get_current_allocated_bytes ()
#else
#define get_heap_bytes() mallinfo2 ().uordblks
#endif

/* Those that open a file chooser or the print dialog are GTK's to answer for. */
static const char *const actions[] = {
  "win.page::solutions",
  "win.page::learn",
  "win.page::practice",
  "win.page::check",
  "win.check",
  "win.back",
  "win.larger",
  "win.smaller",
  "win.escape",
  "win.stop",
  "win.present",
  "win.leave-presentation",
  "win.copy-image",
  "win.paste",
  "win.check-as-answer",
  "win.undo-practice",
  "app.board-style::wood",
  "app.board-style::modern",
  "app.coordinates::algebraic",
  "app.coordinates::none",
  "app.color-scheme::dark",
  "app.color-scheme::light",
  "solutions.next",
  "solutions.previous",
  "solutions.last",
  "solutions.first",
  "solutions.page-down",
  "solutions.page-up",
  "solutions.try-four",
  "solutions.slide-show",
  "solutions.symmetry",
  "solutions.copy::tikz",
  "solutions.copy-all",
  "solutions.count-all",
  "solutions.resume",
  "solutions.practise",
  "solutions.show-all",
  "solutions.random",
  "solutions.copy-listed",
  "solutions.let-go((0,0))",
  "solutions.view::list",
  "solutions.view::gallery",
  "solutions.stop",
  "solutions.watch",
  "learn.forward",
  "learn.back",
  "learn.play",
  "learn.next-solution",
  "learn.previous-solution",
  "learn.next-dead-end",
  "learn.skip-subtree",
  "learn.parent",
  "learn.end",
  "learn.back-up",
  "learn.copy",
  "learn.predict",
  "learn.tour::arrays",
  "learn.tour::bits",
  "learn.tour::local-search",
  "learn.tour::looking-ahead",
  "learn.break::negative-index",
  "learn.start",
  "learn.start-from-textbook",
  "learn.close-comparison",
  "learn.stop-comparing",
  "learn.stop-predicting",
  "learn.dismiss-offer",
  "learn.restart",
  "learn.sideways",
  "learn.run-many",
  "learn.compare",
  "learn.compare-to::all",
  "learn.compare-to::first",
  "learn.write-rising",
  "learn.write-falling",
  "win.climb-from-practice",
  "learn.leave-tour",
  "learn.break::flag-never-cleared",
  "learn.break::not-copied",
  "learn.show-mistake",
  "learn.fix",
  "app.learn-code",
  "app.learn-details",
  "app.learn-by-queen",
  "app.learn-sums::rising",
  "practice.undo",
  "practice.redo",
  "practice.clear",
  "practice.hint",
  "practice.level::easy",
  "practice.level::hard",
  "practice.new-puzzle",
  "practice.unpin",
  "practice.show-solutions",
  "practice.copy",
  "aids.shade",
  "aids.count",
  "aids.map",
  "aids.block",
  "pen.toggle",
  "pen.toggle",
  "pen.done",
  "pen.undo",
  "pen.clear",
  "pen.next-color",
  "pen.tool::ring",
  "pen.tool::cross",
  "pen.tool::arrow",
  "pen.tool::shade",
  "pen.tool::label",
  "pen.tool::explain",
  "check.move(1)",
  "check.move(1000000)",
  "check.practise",
  "check.as-puzzle",
  "check.size-class",
  "check.copy",
  "check.back",
  "check.guide",
  "win.watch-log",
  "learn.close-log",
  "check.sort(1)",
  "check.sort(6)",
  "win.add-screen",
  "win.explore-lesson",
  "win.explore-or-return",
  "win.return-to-lesson",
  "win.forget-lesson",
  "editor.show",
  "editor.previous",
  "editor.last",
  "editor.move-earlier",
  "editor.move-later",
  "editor.move-first",
  "editor.move-last",
  "editor.duplicate",
  "editor.delete",
  "editor.undo",
  "editor.redo",
  "editor.edit-words",
  "editor.leave-words",
  "editor.language::c",
  "win.show-cause::absolute-index",
  "win.show-cause::every-order",
};

static const char *const dialogs[] = { "win.export",         "win.print",
                                       "practice.worksheet", "learn.export-tree",
                                       "learn.export-tour",  "learn.export-homework",
                                       "win.preferences" };

#define PICK(rand, array) ((array)[g_rand_int_range (rand, 0, G_N_ELEMENTS (array))])

/* Returns FALSE if the action belongs to another page. */
static gboolean
activate (NqWindow *window, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) parameter = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_action, &name, &parameter, NULL));
  return gtk_widget_activate_action_variant (GTK_WIDGET (nq_window_get_page (window)), name,
                                             parameter);
}

static void
collect_controls (GtkWidget *widget, GPtrArray *controls)
{
  if (!gtk_widget_get_mapped (widget) || GTK_IS_MENU_BUTTON (widget))
    return;
  if (GTK_IS_DROP_DOWN (widget) || ADW_IS_COMBO_ROW (widget) || GTK_IS_SWITCH (widget) ||
      GTK_IS_TOGGLE_BUTTON (widget) || GTK_IS_RANGE (widget) || NQ_IS_BOARD_SQUARES (widget) ||
      GTK_IS_COLUMN_VIEW (widget))
    g_ptr_array_add (controls, widget);
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      collect_controls (child, controls);
}

static void
use_a_control (gpointer root, int size, GRand *rand)
{
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  g_autoptr (GListModel) choices = NULL;
  gpointer control;
  gboolean handled;

  /* Nobody can drag a slider that has not been drawn yet. */
  harness_settle (root);
  collect_controls (root, controls);
  if (controls->len == 0)
    return;
  control = g_ptr_array_index (controls, g_rand_int_range (rand, 0, (int) controls->len));

  if (NQ_IS_BOARD_SQUARES (control))
    g_signal_emit_by_name (control, g_rand_int_range (rand, 0, 4) > 0 ? "pressed" : "crossed",
                           g_rand_int_range (rand, 0, size), g_rand_int_range (rand, 0, size));
  else if (GTK_IS_COLUMN_VIEW (control))
    g_signal_emit_by_name (control, "activate",
                           g_rand_int_range (rand, 0,
                                             (int) g_list_model_get_n_items (G_LIST_MODEL (
                                                 gtk_column_view_get_model (control)))));
  else if (GTK_IS_RANGE (control))
    g_signal_emit_by_name (control, "change-value", GTK_SCROLL_JUMP,
                           g_rand_double (rand) *
                               gtk_adjustment_get_upper (gtk_range_get_adjustment (control)),
                           &handled);
  else if (GTK_IS_SWITCH (control) || GTK_IS_TOGGLE_BUTTON (control))
    g_object_set (control, "active", g_rand_boolean (rand), NULL);
  else
    {
      g_object_get (control, "model", &choices, NULL);
      g_object_set (control, "selected",
                    g_rand_int_range (rand, 0, (int) g_list_model_get_n_items (choices)), NULL);
    }
}

static void
pause_for (GRand *rand, int max_milliseconds)
{
  gint64 until = g_get_monotonic_time () + g_rand_int_range (rand, 0, 1000 * max_milliseconds);

  WAIT_UNTIL (g_get_monotonic_time () > until);
}

/* Not every method has a tree to export, and Learn may have no lesson. */
static gboolean
is_enabled (NqWindow *window, const char *action)
{
  if (g_str_equal (action, "learn.export-tour"))
    return nq_lesson_player_get_lesson (
               nq_learn_get_lesson_player (nq_window_get_learn (window))) != NULL;
  return !g_str_has_prefix (action, "learn.") ||
         g_action_group_get_action_enabled (
             g_object_get_data (harness_find (window, "learn"), "learn"),
             action + strlen ("learn."));
}

static void
visit_a_dialog (NqWindow *window, GRand *rand)
{
  const char *action;
  GtkWindow *dialog;

  /* The Check page may have nothing to export. */
  if (!g_action_group_get_action_enabled (G_ACTION_GROUP (window), "export"))
    return;

  /* While a label is typed, no key or click reaches the window. */
  nq_pen_write (nq_window_get_pen (window), NULL);
  while (!is_enabled (window, action = PICK (rand, dialogs)) || !activate (window, action))
    ;
  dialog = harness_wait_for_dialog ();
  for (int i = 0; i < 5; i++)
    {
      use_a_control (dialog, 0, rand);
      pause_for (rand, 30);
    }
  gtk_window_close (dialog);
  WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
}

/* One file, or now and then its whole folder as a class. */
static void
submit_a_sample (NqWindow *window, GRand *rand)
{
  static const char *const folders[] = { "forms", "wrong", "puzzles", "causes", "logs" };
  g_autoptr (GPtrArray) samples = samples_load (PICK (rand, folders));
  const char *file =
      *(char **) g_ptr_array_index (samples, g_rand_int_range (rand, 0, (int) samples->len));
  g_autofree char *folder = g_path_get_dirname (file);

  nq_window_open_files (
      window, (const char *[]){ g_rand_int_range (rand, 0, 3) > 0 ? file : folder, NULL }, 0);
}

/* GTK 4.8 moves the focus off a hidden widget after the next frame. It never frees that widget if
 * another one round the focus is hidden first, which no user is quick enough to do. */
static void
let_the_focus_move (NqWindow *window, NqPage *last_page)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));

  if (nq_window_get_page (window) != last_page || (focus != NULL && !gtk_widget_get_mapped (focus)))
    harness_settle (window);
}

static void
choose_method (NqWindow *window, GRand *rand)
{
  g_auto (GStrv) names = nq_teachings_list_names ();
  g_autofree char *action = g_strconcat (
      "learn.method::", names[g_rand_int_range (rand, 0, (int) g_strv_length (names))], NULL);

  activate (window, action);
}

/* A click or a drag, which may begin or end beside the board, and may meet any action on its way.
 */
static void
draw (NqWindow *window, GRand *rand)
{
  NqPen *pen = nq_window_get_pen (window);
  int button = g_rand_boolean (rand) ? GDK_BUTTON_PRIMARY : GDK_BUTTON_SECONDARY;
  GtkWidget *board;

  harness_settle (window);
  board = harness_find (window, "board");
  if (!gtk_widget_get_mapped (board))
    return;
  if (button == GDK_BUTTON_PRIMARY)
    nq_pen_set_in_hand (pen, TRUE);
  harness_settle (window);
  for (int i = 0, n_points = g_rand_int_range (rand, 1, 4);
       i < n_points && gtk_widget_get_mapped (board); i++)
    {
      harness_point (board, g_rand_double (rand) * gtk_widget_get_width (board),
                     g_rand_double (rand) * gtk_widget_get_height (board));
      if (i == 0)
        harness_xdotool ("mousedown %d", button);
      else if (g_rand_int_range (rand, 0, 4) == 0)
        activate (window, PICK (rand, actions));
    }
  harness_xdotool ("mouseup %d", button);
  if (nq_pen_get_label_square (pen).row >= 0 && g_rand_boolean (rand))
    harness_keys ("q Return");
}

/* It starts afresh now and then, on a copy of the lesson that Learn has, if any. */
static void
add_to_a_lesson (NqWindow *window, GRand *rand)
{
  NqDraft *draft = nq_window_get_draft (window);
  const NqLesson *played =
      nq_lesson_player_get_lesson (nq_learn_get_lesson_player (nq_window_get_learn (window)));
  g_autoptr (NqLesson) lesson = played != NULL ? nq_lesson_copy (played) : nq_lesson_new ("");

  if (!nq_draft_is_editing (draft) || g_rand_int_range (rand, 0, 8) == 0)
    nq_draft_open (draft, lesson, g_rand_int_range (rand, 0, 4) > 0);
  else
    activate (window, "win.add-screen");
}

/* A running job is stopped and the open lesson dropped first, so that nothing is refused or asked.
 */
static void
open_the_example (NqWindow *window)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "..", "docs", "example.nqlesson", NULL);
  NqDraft *draft = nq_window_get_draft (window);

  WAIT_UNTIL (!nq_job_bar_stop (harness_find (window, "job_bar")));
  nq_draft_set_saved (draft, nq_draft_get_lesson (draft));
  activate (window, "win.close-lesson");
  nq_window_open_files (window, (const char *[]){ path, NULL }, 0);
  WAIT_UNTIL (nq_draft_get_lesson (draft) != NULL);
}

/* It is open for one action, which may change its items or hide its button. */
static void
peek_into_a_menu (NqWindow *window, GRand *rand)
{
  g_autoptr (GPtrArray) controls = NULL;
  g_autoptr (GtkMenuButton) button = NULL;

  nq_pen_write (nq_window_get_pen (window), NULL);
  harness_settle (window);
  controls = controls_list (window);
  while (button == NULL)
    {
      gpointer control = controls->pdata[g_rand_int_range (rand, 0, (int) controls->len)];

      button = GTK_IS_MENU_BUTTON (control) ? g_object_ref (control) : NULL;
    }
  gtk_menu_button_popup (button);
  harness_settle (window);
  activate (window, PICK (rand, actions));
  harness_settle (window);
  gtk_menu_button_popdown (button);
}

static void
act (NqWindow *window, GRand *rand)
{
  static const char *const keys[] = { "Right",      "Left",   "Down",         "End",
                                      "Tab",        "Escape", "Delete",       "shift+Down",
                                      "Page_Down",  "x",      "ctrl+a",       "ctrl+plus",
                                      "ctrl+minus", "ctrl+0", "ctrl+shift+a", "space",
                                      "shift+Right" };
  NqPage *page = nq_window_get_page (window);
  int dice = g_rand_int_range (rand, 0, 100);

  if (dice < 3)
    choose_method (window, rand);
  else if (dice < 9)
    draw (window, rand);
  else if (dice < 13)
    add_to_a_lesson (window, rand);
  else if (dice < 14)
    open_the_example (window);
  else if (dice < 16)
    peek_into_a_menu (window, rand);
  else if (dice < 60)
    while (!activate (window, PICK (rand, actions)))
      ;
  else if (dice < 80)
    use_a_control (page, nq_page_get_size (page), rand);
  else if (dice < 90)
    nq_page_set_size (page, g_rand_int_range (rand, 1, dice < 87 ? 11 : 33));
  else if (dice < 94)
    submit_a_sample (window, rand);
  else if (dice < 97)
    harness_keys (PICK (rand, keys));
  else if (dice < 98)
    gtk_window_set_default_size (GTK_WINDOW (window), g_rand_int_range (rand, 600, 1400),
                                 g_rand_int_range (rand, 500, 1000));
  else
    visit_a_dialog (window, rand);
  pause_for (rand, 20);
}

static void
test_random_use_breaks_nothing (void)
{
  const char *wanted = g_getenv ("NQ_STRESS_ACTIONS");
  guint64 n_actions = wanted != NULL ? g_ascii_strtoull (wanted, NULL, 10) : USUAL_ACTIONS;
  g_autoptr (GRand) rand = oracle_rand ();
  NqWindow *window = harness_open (8);

  for (guint64 done = 1; done <= n_actions; done++)
    {
      NqPage *page = nq_window_get_page (window);

      act (window, rand);
      let_the_focus_move (window, page);
      if (done % ACTIONS_PER_REPORT == 0)
        g_test_message ("%" G_GUINT64_FORMAT " actions: %.1f MB in use", done,
                        (double) get_heap_bytes () / 1e6);
    }

  nq_draft_open (nq_window_get_draft (window), NULL, FALSE);
  harness_settle (window);

  /* It still does its main job. */
  nq_window_show_solutions_of (window, &(NqPosition){ 8 });
  WAIT_FOR_TEXT (harness_text (window, "heading"), "92 solutions");
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  harness_set_animations (TRUE);
  g_test_add_func ("/stress/random-use-breaks-nothing", test_random_use_breaks_nothing);
  return g_test_run ();
}
