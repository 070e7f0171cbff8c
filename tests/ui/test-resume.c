/* Closes the real window and opens it again. */
#include "support/harness.h"
#include "ui/learn/nq-learn-page.h"
#include "ui/nq-settings.h"
#include "ui/practice/nq-practice-page.h"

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
  nq_player_set_method (get_player (window), 3);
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
  g_assert_cmpint (get_exercise (window)->position.size, ==, 5);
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

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/resume/learn-comes-back-to-its-step", test_learn_comes_back_to_its_step);
  g_test_add_func ("/resume/practice-keeps-its-board", test_practice_keeps_its_board);
  g_test_add_func ("/resume/a-place-that-makes-no-sense-is-ignored",
                   test_a_place_that_makes_no_sense_is_ignored);
  g_test_add_func ("/resume/a-far-step-does-not-hold-the-window-up",
                   test_a_far_step_does_not_hold_the_window_up);
  g_test_add_func ("/resume/a-maximised-window-comes-back-maximised",
                   test_a_maximised_window_comes_back_maximised);
  return g_test_run ();
}
