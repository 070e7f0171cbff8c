/* How quickly the real window answers, with software rendering under Xvfb. */
#include "report.h"
#include "support/harness.h"
#include "support/oracle.h"
#include "ui/learn/nq-learn-page.h"
#include "ui/nq-board-view.h"
#include "ui/nq-settings.h"
#include "ui/practice/nq-practice-page.h"
#include "ui/solutions/nq-solutions-page.h"

static gint64 last_beat;
static double longest_stall;

/* The longest gap between two beats is the longest that the main loop was held up. */
static gboolean
beat (gpointer data)
{
  longest_stall = MAX (longest_stall, report_milliseconds_since (last_beat));
  last_beat = g_get_monotonic_time ();
  return G_SOURCE_CONTINUE;
}

static void
report_stall (const char *what)
{
  report_at_most (what, longest_stall, "ms", 50);
  longest_stall = 0;
  last_beat = g_get_monotonic_time ();
}

static void
idle_for (int milliseconds)
{
  gint64 start = g_get_monotonic_time ();

  WAIT_UNTIL (report_milliseconds_since (start) > milliseconds);
}

static double
time_first_rows (NqSolutionsPage *page, int from, int to)
{
  double worst = 0;

  for (int size = from; size <= to; size++)
    {
      gint64 start = g_get_monotonic_time ();

      nq_page_set_size (NQ_PAGE (page), size);
      WAIT_UNTIL (nq_solution_list_get_selected_solution (
                      nq_solutions_get_list (nq_solutions_page_get_model (page))) != NULL);
      worst = MAX (worst, report_milliseconds_since (start));
      idle_for (200);
    }
  return worst;
}

static double
time_whole_count (NqSolutionsPage *page, int size)
{
  gint64 start = g_get_monotonic_time ();

  nq_page_set_size (NQ_PAGE (page), size);
  WAIT_UNTIL (nq_counter_get_state (nq_solutions_get_counter (
                  nq_solutions_page_get_model (page))) == NQ_COUNTER_COMPLETE);
  return report_milliseconds_since (start);
}

static double
time_jumps (NqSolutionsPage *page, GRand *rand)
{
  NqSolutionList *list = nq_solutions_get_list (nq_solutions_page_get_model (page));
  double worst = 0;

  for (int jump = 0; jump < 40; jump++)
    {
      guint64 count =
          nq_counter_get_tally (nq_solutions_get_counter (nq_solutions_page_get_model (page)))
              ->count;
      gint64 start = g_get_monotonic_time ();

      nq_solution_list_select (
          list, jump == 0 ? count : (guint64) g_rand_double_range (rand, 1, (double) count));
      WAIT_UNTIL (nq_solution_list_get_selected_solution (list) != NULL);
      worst = MAX (worst, report_milliseconds_since (start));
      idle_for (60);
    }
  return worst;
}

/* From a click until the list has its new first row and the board has a solution that fits. */
static double
time_click (NqSolutionsPage *page, const char *signal, NqSquare square)
{
  NqSolutions *model = nq_solutions_page_get_model (page);
  NqScope before = *nq_solutions_get_scope (model);
  gint64 start = g_get_monotonic_time ();

  g_signal_emit_by_name (harness_find (page, "squares"), signal, square.row, square.column);
  WAIT_UNTIL (
      memcmp (&before, nq_solutions_get_scope (model), sizeof before) != 0 &&
      nq_solution_list_look_up (nq_solutions_get_list (model), 1) != NULL &&
      nq_scope_find_stand_in (nq_solutions_get_scope (model), nq_solutions_get_board (model)).rows >
          0);
  return report_milliseconds_since (start);
}

/* From n = 7 on, every square has a queen in some solution. Each second click lets go. */
static double
time_clicks (NqSolutionsPage *page, GRand *rand)
{
  double worst = 0;

  for (int size = 7; size <= 16; size++)
    {
      time_whole_count (page, size);
      for (int pair = 0; pair < 4; pair++)
        {
          NqSquare square = { g_rand_int_range (rand, 0, size), g_rand_int_range (rand, 0, size) };

          for (int click = 0; click < 2; click++)
            {
              double time;

              idle_for (300);
              time = time_click (page, pair % 2 == 0 ? "pressed" : "crossed", square);
              worst = MAX (worst, time);
            }
        }
    }
  return worst;
}

static void
scroll (NqWindow *window, GRand *rand)
{
  GtkAdjustment *rows = gtk_scrollbar_get_adjustment (harness_find (window, "scrollbar"));

  for (int frame = 0; frame < 200; frame++)
    {
      gtk_adjustment_set_value (rows, frame < 150
                                          ? gtk_adjustment_get_value (rows) +
                                                2.5 * gtk_adjustment_get_step_increment (rows)
                                          : g_rand_double (rand) * gtk_adjustment_get_upper (rows));
      idle_for (16);
    }
}

static void
measure_solutions (NqWindow *window)
{
  g_autoptr (GRand) rand = oracle_rand ();
  NqSolutionsPage *page = harness_find (window, "solutions");
  NqCounter *counter = nq_solutions_get_counter (nq_solutions_page_get_model (page));
  NqSolution landmark = oracle_parse (oracle_landmarks[6].columns);

  report_at_most ("first row, slowest of n = 4 to 20", time_first_rows (page, 4, 20), "ms", 100);
  report_at_most ("first row, slowest of n = 21 to 32", time_first_rows (page, 21, 32), "ms", 3000);
  report_stall ("longest stall while changing n");

  report_at_most ("every solution of n = 16 numbered", time_whole_count (page, 16), "ms", 1000);

  report_at_most ("slowest of 80 clicks on a square, n = 7 to 16", time_clicks (page, rand), "ms",
                  100);

  time_first_rows (page, 18, 18);
  nq_counter_count_all (counter);
  report_at_most ("slowest of 40 jumps at n = 18, while counting", time_jumps (page, rand), "ms",
                  100);
  scroll (window, rand);
  WAIT_UNTIL (nq_counter_get_state (counter) == NQ_COUNTER_COMPLETE);
  g_assert_cmpuint (nq_counter_get_tally (counter)->count, ==, oracle_totals[18]);
  report_at_most ("slowest of 40 jumps among all 666,090,624", time_jumps (page, rand), "ms", 100);
  scroll (window, rand);
  report_stall ("longest stall while searching, jumping and scrolling");

  nq_solution_list_select (nq_solutions_get_list (nq_solutions_page_get_model (page)),
                           oracle_landmarks[6].number);
  WAIT_UNTIL (nq_solution_list_get_selected_solution (
                  nq_solutions_get_list (nq_solutions_page_get_model (page))) != NULL);
  oracle_assert_same (nq_solution_list_get_selected_solution (
                          nq_solutions_get_list (nq_solutions_page_get_model (page))),
                      &landmark);
}

static double
time_seeks (NqPlayer *player)
{
  double worst = 0;

  WAIT_UNTIL (nq_player_get_last_step (player) > 0);
  for (guint64 eighths = 8; eighths > 5; eighths--)
    {
      gint64 start = g_get_monotonic_time ();

      nq_player_seek (player,
                      (NqGoal){ NQ_GOAL_STEP, nq_player_get_last_step (player) * eighths / 8 - 1 });
      WAIT_UNTIL (!nq_player_is_seeking (player));
      worst = MAX (worst, report_milliseconds_since (start));
      idle_for (100);
    }
  return worst;
}

static void
measure_learn (NqWindow *window)
{
  NqPage *page = nq_window_show_page (window, "learn");
  NqPlayer *player = nq_learn_page_get_player (NQ_LEARN_PAGE (page));

  nq_page_set_size (page, 12);
  report_at_most ("slowest seek in Learn at n = 12", time_seeks (player), "ms", 100);
  nq_page_set_size (page, 14);
  report_at_most ("slowest seek in Learn at n = 14", time_seeks (player), "ms", 3000);

  g_settings_set_boolean (nq_settings_get (), "learn-code", TRUE);
  g_settings_set_boolean (nq_settings_get (), "learn-details", TRUE);
  g_settings_set_string (nq_settings_get (), "learn-sums", "rising");
  g_settings_set_double (nq_settings_get (), "learn-speed", 1);
  idle_for (300);
  longest_stall = 0;
  for (int size = 8; size <= 32; size *= 2)
    {
      nq_page_set_size (page, size);
      nq_player_play (player);
      idle_for (1500);
    }
  report_stall ("longest stall in Learn at top speed, all panels open");
  nq_player_stop (player);
}

static void
measure_practice (NqWindow *window)
{
  NqPage *page = nq_window_show_page (window, "practice");
  double worst = 0;
  gint64 start;

  nq_page_set_size (page, 12);
  idle_for (300);
  longest_stall = 0;
  start = g_get_monotonic_time ();
  harness_activate (page, "aids.map");
  WAIT_UNTIL (
      g_str_equal (nq_board_view_get_scene (harness_find (page, "board"))->labels[0][0], "500"));
  report_at_most ("the map of n = 12", report_milliseconds_since (start), "ms", 200);

  nq_page_set_size (page, 32);
  idle_for (1500);
  for (int round = 0; round < 10; round++)
    {
      const NqExercise *exercise =
          nq_practice_get_exercise (nq_practice_page_get_model (NQ_PRACTICE_PAGE (page)));
      NqPosition before = exercise->position;

      start = g_get_monotonic_time ();
      harness_activate (page, "practice.new-puzzle");
      WAIT_UNTIL (
          memcmp (&before,
                  &nq_practice_get_exercise (nq_practice_page_get_model (NQ_PRACTICE_PAGE (page)))
                       ->position,
                  sizeof before) != 0);
      worst = MAX (worst, report_milliseconds_since (start));
      idle_for (100);
    }
  report_at_most ("slowest of 10 new puzzles at n = 32", worst, "ms", 1000);
  report_stall ("longest stall in Practice, with the map");
}

int
main (void)
{
  NqWindow *window;

  g_setenv ("NQ_TEST_PATIENCE", "3600", TRUE);
  harness_start ();
  window = harness_open (1);
  idle_for (500);
  last_beat = g_get_monotonic_time ();
  g_timeout_add_full (G_PRIORITY_HIGH, 1, beat, NULL, NULL);

  measure_practice (window);
  measure_learn (window);
  nq_window_show_page (window, "solutions");
  measure_solutions (window);
  report_at_most ("peak memory of the window", report_peak_megabytes (), "MB", 250);
  harness_close (window);
  return report_exit_status ();
}
