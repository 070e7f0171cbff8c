/* How quickly the real window answers, with software rendering under Xvfb. */
#include "report.h"
#include "support/harness.h"
#include "support/oracle.h"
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

      nq_page_set_size (page, size);
      WAIT_UNTIL (nq_solution_list_get_selected_solution (nq_solutions_page_get_list (page)) !=
                  NULL);
      worst = MAX (worst, report_milliseconds_since (start));
      idle_for (200);
    }
  return worst;
}

static double
time_jumps (NqSolutionsPage *page, GRand *rand)
{
  NqSolutionList *list = nq_solutions_page_get_list (page);
  double worst = 0;

  for (int jump = 0; jump < 40; jump++)
    {
      guint64 count = nq_counter_get_tally (nq_solutions_page_get_counter (page))->count;
      gint64 start = g_get_monotonic_time ();

      nq_solution_list_select (
          list, jump == 0 ? count : (guint64) g_rand_double_range (rand, 1, (double) count));
      WAIT_UNTIL (nq_solution_list_get_selected_solution (list) != NULL);
      worst = MAX (worst, report_milliseconds_since (start));
      idle_for (60);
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
                                          ? gtk_adjustment_get_value (rows) + 2.5
                                          : g_rand_double (rand) * gtk_adjustment_get_upper (rows));
      idle_for (16);
    }
}

static void
measure_solutions (NqWindow *window)
{
  g_autoptr (GRand) rand = oracle_rand ();
  NqSolutionsPage *page = harness_find (window, "solutions");
  NqCounter *counter = nq_solutions_page_get_counter (page);
  NqSolution landmark = oracle_parse (oracle_landmarks[6].columns);

  report_at_most ("first row, slowest of n = 4 to 20", time_first_rows (page, 4, 20), "ms", 100);
  report_at_most ("first row, slowest of n = 21 to 32", time_first_rows (page, 21, 32), "ms", 3000);
  report_stall ("longest stall while changing n");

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

  nq_solution_list_select (nq_solutions_page_get_list (page), oracle_landmarks[6].number);
  WAIT_UNTIL (nq_solution_list_get_selected_solution (nq_solutions_page_get_list (page)) != NULL);
  oracle_assert_same (nq_solution_list_get_selected_solution (nq_solutions_page_get_list (page)),
                      &landmark);
}

int
main (void)
{
  NqWindow *window;

  harness_start ();
  window = harness_open (1);
  idle_for (500);
  last_beat = g_get_monotonic_time ();
  g_timeout_add_full (G_PRIORITY_HIGH, 1, beat, NULL, NULL);

  measure_solutions (window);
  report_at_most ("peak memory of the window", report_peak_megabytes (), "MB", 250);
  harness_close (window);
  return report_exit_status ();
}
