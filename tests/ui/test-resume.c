/* Closes the real window and opens it again. */
#include "support/harness.h"
#include "support/oracle.h"
#include "trace/nq-methods.h"
#include "ui/learn/nq-learn-page.h"
#include "ui/nq-settings.h"
#include "ui/practice/nq-practice-page.h"
#include "ui/solutions/nq-solutions-page.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

static NqPlayer *
get_player (NqWindow *window)
{
  return nq_learn_page_get_player (harness_find (window, "learn"));
}

static const NqExercise *
get_exercise (NqWindow *window)
{
  return nq_practice_get_exercise (nq_practice_page_get_model (harness_find (window, "practice")));
}

static gboolean
shows (NqWindow *window, const char *page)
{
  return nq_window_get_page (window) == harness_find (window, page);
}

static NqWindow *
restart (NqWindow *window)
{
  harness_close (window);
  return harness_reopen ();
}

static void
test_learn_comes_back_to_its_step (void)
{
  NqWindow *window = harness_open (8);

  harness_keys ("alt+2");
  nq_player_set_method (get_player (window), nq_teachings_find ("bits"));
  harness_keys ("Right Right Right Right Right");
  WAIT_UNTIL (nq_player_get_step (get_player (window))->number == 5);

  /* The place outlasts a visit that never looks at it. */
  harness_keys ("alt+3");
  window = restart (restart (window));
  g_assert_true (shows (window, "practice"));
  harness_keys ("alt+2");
  WAIT_UNTIL (nq_player_get_step (get_player (window))->number == 5);

  window = restart (window);
  g_assert_true (shows (window, "learn"));
  WAIT_UNTIL (nq_player_get_step (get_player (window))->number == 5);
  g_assert_cmpstr (nq_player_get_step (get_player (window))->program.method->name, ==, "bits");

  nq_window_start_afresh (window, 4);
  g_assert_cmpuint (nq_player_get_step (get_player (window))->number, ==, 0);
  harness_close (window);
}

static void
test_practice_keeps_its_board (void)
{
  NqWindow *window = harness_open (8);
  NqExercise before;

  harness_keys ("alt+3 Return Down Right Right b space");
  WAIT_UNTIL (get_exercise (window)->position.blocks[1] == 1 << 2);
  before = *get_exercise (window);
  g_assert_cmphex (before.position.queens[0], ==, 1);

  window = restart (window);
  g_assert_cmpmem (get_exercise (window), sizeof before, &before, sizeof before);

  nq_window_start_afresh (window, 5);
  window = restart (window);
  g_assert_cmpmem (get_exercise (window), sizeof before, &before, sizeof before);

  nq_page_set_size (harness_find (window, "practice"), 5);
  nq_window_start_afresh (window, 6);
  window = restart (window);
  g_assert_cmpint (get_exercise (window)->position.size, ==, 6);
  harness_keys ("ctrl+z");
  WAIT_UNTIL (get_exercise (window)->position.size == 8);
  g_assert_cmpmem (get_exercise (window), sizeof before, &before, sizeof before);
  harness_close (window);
}

static void
store (const char *key, const char *value)
{
  g_assert_true (g_settings_set_value (nq_settings_get (), key, g_variant_new_parsed (value)));
}

static void
test_undo_reaches_the_boards_of_earlier_launches (void)
{
  NqWindow *window = harness_open (8);

  /* Each puzzle takes the last one's place, and gets a move. */
  for (int size = 4; size <= 16; size++)
    {
      nq_window_practise (window, &(NqPosition){ size, .queens = { 2 } });
      nq_practice_press (nq_practice_page_get_model (harness_find (window, "practice")),
                         (NqSquare){ 1, 3 });
      if (size % 4 == 0)
        window = restart (window);
    }
  for (int undone = 1; undone <= 11; undone++)
    {
      harness_activate (window, "win.undo-practice");
      g_assert_cmpint (get_exercise (window)->position.size, ==, 16 - MIN (undone, 10));
      g_assert_cmphex (get_exercise (window)->given[0], ==, 2);
      g_assert_cmphex (get_exercise (window)->position.queens[1], ==, 1 << 3);
    }
  harness_close (window);
}

static void
test_another_windows_sizes_lose_nothing (void)
{
  NqWindow *window = harness_open (8);

  store ("size", "5");
  store ("learn-size", "5");
  store ("practice-size", "5");
  harness_keys ("alt+2 Right alt+3 Return");
  WAIT_UNTIL (get_exercise (window)->position.queens[0] == 1);
  window = restart (window);
  g_assert_cmphex (get_exercise (window)->position.queens[0], ==, 1);
  g_assert_cmpint (nq_page_get_size (harness_find (window, "solutions")), ==, 8);
  harness_keys ("alt+2");
  WAIT_UNTIL (nq_player_get_step (get_player (window))->number == 1);

  store ("practice-size", "5");
  window = restart (window);
  g_assert_cmpint (get_exercise (window)->position.size, ==, 5);
  harness_activate (window, "win.undo-practice");
  g_assert_cmphex (get_exercise (window)->position.queens[0], ==, 1);
  harness_close (window);
}

static guint64
get_stored_step (void)
{
  guint64 number;

  g_settings_get (nq_settings_get (), "learn-place", "(sit)", NULL, NULL, &number);
  return number;
}

static void
test_the_place_is_stored_while_learn_plays (void)
{
  NqWindow *window = harness_open_learn ();

  nq_page_set_size (harness_find (window, "learn"), 20);
  nq_player_play (get_player (window));
  WAIT_UNTIL (get_stored_step () > 1);
  g_assert_true (nq_player_is_playing (get_player (window)));
  harness_close (window);
}

static void
test_a_window_that_is_not_asked_keeps_its_size (void)
{
  NqWindow *window = harness_open (8);

  gtk_window_set_default_size (GTK_WINDOW (window), 800, 600);
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (window)) <= 800);
  gtk_window_destroy (GTK_WINDOW (window));
  window = harness_reopen ();
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), <=, 800);
  harness_close (window);
}

static void
test_a_place_that_makes_no_sense_is_ignored (void)
{
  static const char *const cases[][3] = {
    { "'check'", "('nonsense', 4, uint64 3)", "@a(uuu) [(1, 0, 0)]" },
    { "''", "('arrays', 9, uint64 3)", "@a(uuu) [(16, 0, 0), (0, 0, 0), (0, 0, 0), (0, 0, 0)]" },
    { "'x'", "('arrays', 4, uint64 95)", "@a(uuu) [(1, 2, 0), (0, 0, 0), (0, 0, 0), (0, 0, 0)]" },
    { "'x'", "('arrays', -1, uint64 1)", "@a(uuu) [(1, 0, 1), (0, 0, 0), (0, 0, 0), (0, 0, 0)]" },
  };

  harness_close (harness_open (8));
  store ("practice-size", "4");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      NqWindow *window;

      store ("page", cases[i][0]);
      store ("learn-place", cases[i][1]);
      store ("practice-board", cases[i][2]);
      window = harness_reopen ();
      g_assert_true (shows (window, "solutions"));
      g_assert_true (nq_position_is_empty (&get_exercise (window)->position));
      harness_keys ("alt+2");
      WAIT_UNTIL (shows (window, "learn") && !nq_player_is_seeking (get_player (window)));
      g_assert_cmpuint (nq_player_get_step (get_player (window))->number, ==, 0);
      harness_close (window);
    }
}

static void
test_a_far_step_does_not_hold_the_window_up (void)
{
  NqWindow *window;

  harness_close (harness_open (8));
  store ("page", "'learn'");
  store ("learn-size", "32");
  store ("learn-place", "('arrays', 32, uint64 1000000000000000)");
  window = harness_reopen ();
  g_assert_true (nq_player_is_seeking (get_player (window)));
  window = restart (window);
  g_assert_cmpuint (get_stored_step (), ==, 1000000000000000);
  harness_keys ("Escape");
  WAIT_UNTIL (!nq_player_is_seeking (get_player (window)));
  harness_close (window);
}

static void
test_a_maximised_window_comes_back_maximised (void)
{
  NqWindow *window = harness_open (8);

  gtk_window_maximize (GTK_WINDOW (window));
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (window)) > 1100);
  window = restart (window);
  WAIT_UNTIL (gtk_widget_get_width (GTK_WIDGET (window)) > 1100);
  g_assert_true (gtk_window_is_maximized (GTK_WINDOW (window)));
  harness_close (window);
}

static const char *
find_released (const char *version, const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "data", "released", version, name, NULL);
}

/* Calls @visit with each key of a release's settings, and its value as GSettings' own key file
 * backend reads it, as in a Flatpak. */
static void
visit_released_settings (const char *version,
                         void (*visit) (GSettings *settings, const char *key, GVariant *value))
{
  static const char *const groups[] = { "io/github/nqueens/NQueens",
                                        "io/github/nqueens/NQueens/export" };
  GSettings *settings[] = { nq_settings_get (), nq_settings_get_export () };
  const char *path = find_released (version, "settings.ini");
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (path, "/", NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_assert_true (g_key_file_load_from_file (file, path, 0, NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      g_auto (GStrv) keys = g_key_file_get_keys (file, groups[i], NULL, NULL);
      g_autoptr (GSettingsSchema) schema = NULL;
      g_autoptr (GSettings) stored = NULL;

      g_object_get (settings[i], "settings-schema", &schema, NULL);
      stored = g_settings_new_full (schema, backend, NULL);
      for (char **key = keys; *key != NULL; key++)
        {
          g_autoptr (GVariant) value = g_settings_get_value (stored, *key);
          g_autofree char *now = g_variant_print (value, FALSE);
          g_autofree char *then = g_key_file_get_value (file, groups[i], *key, NULL);

          g_assert_cmpstr (now, ==, then);
          visit (settings[i], *key, value);
        }
    }
}

static void
restore_key (GSettings *settings, const char *key, GVariant *value)
{
  g_assert_true (g_settings_set_value (settings, key, value));
}

static void
assert_key_is_kept (GSettings *settings, const char *key, GVariant *value)
{
  g_autoptr (GVariant) now = g_settings_get_value (settings, key);

  g_test_message ("%s", key);
  g_assert_cmpvariant (now, value);
}

static NqWindow *
open_after_upgrade (const char *version)
{
  harness_close (harness_open (8));
  visit_released_settings (version, restore_key);
  return harness_reopen ();
}

static void
test_what_1_0_stored_opens_whole (void)
{
  NqWindow *window = open_after_upgrade ("1.0");

  WAIT_FOR_TEXT (harness_text (window, "heading"), "724 solutions");
  g_assert_cmpint (nq_page_get_size (harness_find (window, "learn")), ==, 6);
  g_assert_cmpint (nq_page_get_size (harness_find (window, "practice")), ==, 12);

  harness_keys ("ctrl+e");
  g_assert_cmpstr (harness_text (harness_wait_for_dialog (), "caption"), ==, "Figure {number}");
  harness_keys ("Escape");
  WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));

  nq_window_open_files (window, (const char *[]){ find_released ("1.0", "puzzle.txt"), NULL }, 0);
  WAIT_UNTIL (shows (window, "practice") && get_exercise (window)->position.size == 6);
  g_assert_cmphex (get_exercise (window)->given[0], ==, 1 << 1);
  g_assert_cmphex (get_exercise (window)->position.blocks[5], ==, 1 << 0 | 1 << 5);
  harness_close (window);
}

/* The boards and figures are those that 1.1 showed as it stored its settings. */
static void
test_what_1_1_stored_opens_whole (void)
{
  NqWindow *window = open_after_upgrade ("1.1");
  NqSolutions *solutions = nq_solutions_page_get_model (harness_find (window, "solutions"));
  NqSolution solution = oracle_parse ("1,4,6,3,9,2,8,5,7,0");
  const NqStep *step;

  g_assert_true (shows (window, "learn"));
  WAIT_UNTIL (gtk_window_is_maximized (GTK_WINDOW (window)));
  WAIT_UNTIL (nq_player_get_step (get_player (window))->number == 6);
  step = nq_player_get_step (get_player (window));
  g_assert_cmpmem (step->counts.columns, step->program.size,
                   ((const guint8[]){ 4, 0, 6, 3, 7, 2, 7, 5 }), 8);
  g_assert_cmpfloat (step->program.parameters[NQ_SIDEWAYS], ==, 100);

  harness_keys ("alt+3");
  WAIT_UNTIL (shows (window, "practice"));
  g_assert_cmpint (get_exercise (window)->position.size, ==, 9);
  g_assert_cmphex (get_exercise (window)->given[8], ==, 1 << 6);
  g_assert_cmphex (get_exercise (window)->position.queens[1], ==, 1 << 5);
  g_assert_cmphex (get_exercise (window)->position.blocks[5], ==, 1 << 2);

  harness_keys ("alt+1");
  WAIT_FOR_TEXT (harness_text (window, "heading"), "41 of 92");
  WAIT_UNTIL (nq_solutions_get_number (solutions) == 7);
  oracle_assert_same (nq_solutions_get_board (solutions), &solution);
  g_assert_true (gtk_widget_get_mapped (harness_find (window, "gallery")));

  harness_keys ("ctrl+e");
  WAIT_FOR_TEXT (harness_text (harness_wait_for_dialog (), "summary"), "60 × 66 mm");
  harness_keys ("Escape");
  WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));

  harness_keys ("alt+2");
  WAIT_UNTIL (shows (window, "learn"));
  harness_close (window);
  visit_released_settings ("1.1", assert_key_is_kept);
}

/* A line has an action's name and the type of its parameter, or “-”. */
static void
test_released_actions_are_kept (gconstpointer version)
{
  NqWindow *window = harness_open (8);
  g_autofree char *text = NULL;
  g_auto (GStrv) words = NULL;

  g_assert_true (g_file_get_contents (find_released (version, "actions.txt"), &text, NULL, NULL));
  words = g_strsplit_set (g_strchomp (text), " \n", 0);
  for (char **word = words; *word != NULL; word += 2)
    {
      gpointer owner =
          g_str_has_prefix (word[0], "app.") ? (gpointer) g_application_get_default () : window;
      GAction *action = g_action_map_lookup_action (owner, word[0] + strlen ("app."));
      g_autofree char *type = NULL;

      g_test_message ("%s", word[0]);
      g_assert_nonnull (action);
      if (g_action_get_parameter_type (action) != NULL)
        type = g_variant_type_dup_string (g_action_get_parameter_type (action));
      g_assert_cmpstr (type != NULL ? type : "-", ==, word[1]);
    }
  harness_close (window);
}

static void
test_a_log_leaves_learns_place_alone (void)
{
  NqWindow *window = harness_open (8);
  GArray *placements = g_array_new (FALSE, TRUE, sizeof (NqPlacement));
  g_autoptr (NqLog) log =
      nq_log_new (5, g_array_set_size (placements, 1), FALSE, &(NqJob){ 0 }, NULL);
  NqProgram before;

  harness_keys ("alt+2 Right Right");
  WAIT_UNTIL (nq_player_get_step (get_player (window))->number == 2);
  before = nq_player_get_step (get_player (window))->program;
  nq_learn_page_watch_log (harness_find (window, "learn"), log);
  g_assert_cmpint (nq_page_get_size (harness_find (window, "learn")), ==, 5);

  window = restart (window);
  g_assert_true (nq_program_equal (&nq_player_get_step (get_player (window))->program, &before));
  WAIT_UNTIL (nq_player_get_step (get_player (window))->number == 2);

  nq_learn_page_watch_log (harness_find (window, "learn"), log);
  nq_window_start_afresh (window, 5);
  g_assert_true (nq_player_get_step (get_player (window))->program.method == before.method);
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/resume/learn-comes-back-to-its-step", test_learn_comes_back_to_its_step);
  g_test_add_func ("/resume/practice-keeps-its-board", test_practice_keeps_its_board);
  g_test_add_func ("/resume/undo-reaches-the-boards-of-earlier-launches",
                   test_undo_reaches_the_boards_of_earlier_launches);
  g_test_add_func ("/resume/another-windows-sizes-lose-nothing",
                   test_another_windows_sizes_lose_nothing);
  g_test_add_func ("/resume/the-place-is-stored-while-learn-plays",
                   test_the_place_is_stored_while_learn_plays);
  g_test_add_func ("/resume/a-window-that-is-not-asked-keeps-its-size",
                   test_a_window_that_is_not_asked_keeps_its_size);
  g_test_add_func ("/resume/a-place-that-makes-no-sense-is-ignored",
                   test_a_place_that_makes_no_sense_is_ignored);
  g_test_add_func ("/resume/a-far-step-does-not-hold-the-window-up",
                   test_a_far_step_does_not_hold_the_window_up);
  g_test_add_func ("/resume/a-maximised-window-comes-back-maximised",
                   test_a_maximised_window_comes_back_maximised);
  g_test_add_func ("/resume/1.0/what-it-stored-opens-whole", test_what_1_0_stored_opens_whole);
  g_test_add_func ("/resume/1.1/what-it-stored-opens-whole", test_what_1_1_stored_opens_whole);
  g_test_add_data_func ("/resume/1.0/its-actions-are-kept", "1.0", test_released_actions_are_kept);
  g_test_add_data_func ("/resume/1.1/its-actions-are-kept", "1.1", test_released_actions_are_kept);
  g_test_add_func ("/resume/a-log-leaves-learns-place-alone", test_a_log_leaves_learns_place_alone);
  return g_test_run ();
}
