/* How smoothly the gallery scrolls through n = 18, with software rendering under Xvfb. */
#include "report.h"
#include "support/harness.h"
#include "support/oracle.h"
#include "ui/solutions/nq-gallery-cell.h"
#include "ui/solutions/nq-solutions-page.h"

#include <time.h>

/* The longest stretch between two polls of the main loop. On a busy machine the time on the clock
 * includes other programs', so the thread's own is kept as well. */
static struct
{
  gint64 woke;
  double worked;
  double longest;
  double longest_work;
} turns;

static double
get_thread_milliseconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static int
time_turn (GPollFD *descriptors, guint length, int timeout)
{
  int ready;

  if (turns.woke > 0)
    {
      turns.longest = MAX (turns.longest, report_milliseconds_since (turns.woke));
      turns.longest_work = MAX (turns.longest_work, get_thread_milliseconds () - turns.worked);
    }
  ready = g_poll (descriptors, length, timeout);
  turns.woke = g_get_monotonic_time ();
  turns.worked = get_thread_milliseconds ();
  return ready;
}

static void
report_turns (const char *doing)
{
  g_autofree char *what = g_strconcat ("longest stall ", doing, NULL);

  report_at_most (what, turns.longest, "ms", 50);
  report_at_most ("  the window's own work in one", turns.longest_work, "ms", 50);
  turns.longest = turns.longest_work = 0;
}

static gboolean
shows_every_board (GtkWidget *grid)
{
  for (GtkWidget *cell = gtk_widget_get_first_child (grid); cell != NULL;
       cell = gtk_widget_get_next_sibling (cell))
    if (nq_gallery_cell_get_solution (NQ_GALLERY_CELL (cell)) == NULL)
      return FALSE;
  return TRUE;
}

/* Scrolls, and then jumps. Returns the longest wait for a jump's boards. */
static double
scroll (GtkWidget *grid, GRand *rand)
{
  GtkAdjustment *pixels = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (grid));
  double worst = 0;

  for (int step = 0; step < 60; step++)
    {
      gtk_adjustment_set_value (pixels, gtk_adjustment_get_value (pixels) + 130);
      harness_settle (grid);
    }
  for (int jump = 0; jump < 25; jump++)
    {
      gint64 start = g_get_monotonic_time ();

      gtk_adjustment_set_value (pixels, g_rand_double (rand) * gtk_adjustment_get_upper (pixels));
      harness_settle (grid);
      WAIT_UNTIL (shows_every_board (grid));
      worst = MAX (worst, report_milliseconds_since (start));
    }
  return worst;
}

static void
zoom_out (GtkWidget *grid)
{
  for (int step = 0; step < 4; step++)
    {
      gtk_widget_activate_action (grid, "gallery.zoom-out", NULL);
      harness_settle (grid);
    }
}

int
main (void)
{
  g_autoptr (GRand) rand = oracle_rand ();
  NqCounter *counter;
  NqWindow *window;
  GtkWidget *grid;
  double wait;

  g_setenv ("NQ_TEST_PATIENCE", "3600", TRUE);
  harness_start ();
  window = harness_open (18);
  counter =
      nq_solutions_get_counter (nq_solutions_page_get_model (harness_find (window, "solutions")));
  harness_keys ("ctrl+2");
  harness_settle (window);
  grid = gtk_scrolled_window_get_child (harness_find (window, "gallery_scroller"));
  g_assert_true (gtk_widget_get_mapped (grid));
  g_main_context_set_poll_func (NULL, time_turn);

  nq_counter_count_all (counter);
  scroll (grid, rand);
  report_turns ("while counting and scrolling");
  zoom_out (grid);
  scroll (grid, rand);
  report_turns ("while zooming, and at the smallest zoom");

  WAIT_UNTIL (nq_counter_get_state (counter) == NQ_COUNTER_COMPLETE);
  g_assert_cmpuint (nq_counter_get_tally (counter)->count, ==, oracle_totals[18]);
  harness_activate (grid, "gallery.select-all");
  wait = scroll (grid, rand);
  report_turns ("among all 666,090,624, all selected");
  report_at_most ("slowest of 25 jumps, until every board shows", wait, "ms", 200);

  gtk_window_maximize (GTK_WINDOW (window));
  WAIT_UNTIL (gtk_window_is_maximized (GTK_WINDOW (window)));
  harness_settle (grid);
  turns.longest = turns.longest_work = 0;
  scroll (grid, rand);
  report_turns ("in a maximised window");
  report_at_most ("peak memory of the window", report_peak_megabytes (), "MB", 250);
  harness_close (window);
  return report_exit_status ();
}
