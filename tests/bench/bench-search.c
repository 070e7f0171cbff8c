/* The search against a yardstick, baseline.c, in the same run.
 *
 * Any arguments are other programs' lines of shell, in which {n} stands for the size.
 * Each is timed beside `count`. */

#include "core/nq-catalog.h"
#include "core/nq-kernel.h"
#include "core/nq-total.h"
#include "report.h"
#include "support/oracle.h"
#include "support/scratch.h"

#define RUNS 5
#define MAX_MEGABYTES 100

static int
compare_costs (gconstpointer a, gconstpointer b)
{
  double difference = ((const Cost *) a)->seconds - ((const Cost *) b)->seconds;

  return (difference > 0) - (difference < 0);
}

static Cost
get_median (Cost *costs, int runs)
{
  qsort (costs, runs, sizeof *costs, compare_costs);
  return costs[runs / 2];
}

static Cost
time_line (const char *pattern, int size, int runs)
{
  g_autoptr (GString) line = g_string_new (pattern);
  g_autofree char *number = g_strdup_printf ("%d", size);
  Cost costs[RUNS];

  g_string_replace (line, "{n}", number, 0);
  for (int run = 0; run < runs; run++)
    costs[run] = report_run (line->str);
  return get_median (costs, runs);
}

static Cost
time_catalog (int size)
{
  NqQuery query = { nq_puzzle_new (size) };
  Cost costs[RUNS];

  for (int run = 0; run < RUNS; run++)
    {
      gint64 start = g_get_monotonic_time ();
      g_autoptr (NqCatalog) catalog = nq_catalog_new (&query);

      nq_catalog_extend (catalog, NQ_NO_LIMIT, &(NqJob){ 0 }, NULL);
      costs[run] = (Cost){ report_milliseconds_since (start) / 1000, report_peak_megabytes () };
      g_assert_cmpuint (nq_catalog_get_tally (catalog).count, ==, oracle_totals[size]);
    }
  return get_median (costs, RUNS);
}

static void
report_ratio (const char *work, Cost cost, Cost baseline, double floor)
{
  g_autofree char *what =
      g_strdup_printf ("%s: %.3f s, %.0f MB", work, cost.seconds, cost.megabytes);

  report_at_least (what, baseline.seconds / cost.seconds, "x", floor);
  if (floor > 0 && cost.megabytes > MAX_MEGABYTES)
    report_at_most ("  its memory", cost.megabytes, "MB", MAX_MEGABYTES);
}

static void
measure_other_kernels (int size, Cost baseline)
{
  for (const NqKernel *const *kernel = nq_kernel_list () + 1; *kernel != NULL; kernel++)
    {
      g_autofree char *line =
          g_strdup_printf ("NQUEENS_KERNEL=%s exec \"$NQUEENS_CLI\" count {n}", (*kernel)->name);
      g_autofree char *work = g_strconcat ("  count, kernel ", (*kernel)->name, NULL);

      report_ratio (work, time_line (line, size, RUNS), baseline,
                    g_str_equal ((*kernel)->name, "avx2") ? 60 : 0);
    }
}

static void
measure_numbering (int size, Cost baseline)
{
  report_ratio ("  the window's catalog", time_catalog (size), baseline, 15);
  report_ratio ("  list --format columns",
                time_line ("exec \"$NQUEENS_CLI\" list {n} --format columns", size, RUNS), baseline,
                2);
}

static void
measure_size (int size, double floor, char **peers)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *count = g_strdup_printf ("cli count %d", size);
  g_autofree char *total = g_strdup_printf ("%" G_GUINT64_FORMAT "\n", oracle_totals[size]);
  g_autofree char *work = g_strconcat ("  count, kernel ", nq_kernel_get ()->name, NULL);
  Cost baseline = time_line ("exec \"$NQUEENS_BASELINE\" {n}", size, 1);

  scratch_expect (scratch, count, total);
  g_print ("n = %d: the baseline takes %.3g s\n", size, baseline.seconds);
  report_ratio (work, time_line ("exec \"$NQUEENS_CLI\" count {n}", size, RUNS), baseline, floor);
  measure_other_kernels (size, baseline);
  if (size == 16)
    measure_numbering (size, baseline);

  for (; *peers != NULL; peers++)
    {
      g_autofree char *name = g_strconcat ("  ", *peers, NULL);

      report_ratio (name, time_line (*peers, size, 3), baseline, 0);
    }
}

static gpointer
count_until_stopped (gpointer job)
{
  NqQuery query = { nq_puzzle_new (GPOINTER_TO_INT (((NqJob *) job)->progress_data)) };
  guint64 total;

  g_assert_false (nq_total_count (&query, &total, job, NULL));
  return NULL;
}

static double
time_stops (void)
{
  double worst = 0;

  for (const NqKernel *const *kernel = nq_kernel_list (); *kernel != NULL; kernel++)
    for (int size = 19; size <= NQ_MAX_SIZE; size++)
      {
        g_autoptr (GCancellable) cancellable = g_cancellable_new ();
        NqJob job = { cancellable, .progress_data = GINT_TO_POINTER (size) };
        GThread *thread;
        gint64 start;

        nq_kernel_select ((*kernel)->name, NULL);
        thread = g_thread_new ("count", count_until_stopped, &job);
        g_usleep (size * 4 * G_TIME_SPAN_MILLISECOND);
        start = g_get_monotonic_time ();
        g_cancellable_cancel (cancellable);
        g_thread_join (thread);
        worst = MAX (worst, report_milliseconds_since (start));
      }
  nq_kernel_select (NULL, NULL);
  return worst;
}

static void
measure_solve (Cost baseline)
{
  const char *line = "exec \"$NQUEENS_CLI\" solve {n}";
  Cost million = time_line (line, 1000000, RUNS);
  Cost ten_million = time_line (line, 10000000, 3);

  report_ratio ("solve 1000000, against the baseline's n = 15", million, baseline, 1);
  report_at_most ("solve 10000000, against solve 1000000", ten_million.seconds / million.seconds,
                  "x", 25);
  report_at_most ("  its memory", ten_million.megabytes, "MB", 160);
}

int
main (int argc, char **argv)
{
  Cost baseline = time_line ("exec \"$NQUEENS_BASELINE\" {n}", 15, 1);

  report_at_most ("slowest stop of a count, n = 19 to 32, every kernel", time_stops (), "ms", 50);
  report_ratio ("list 20 --symmetric, against the baseline's n = 15",
                time_line ("exec \"$NQUEENS_CLI\" list {n} --symmetric --format columns", 20, RUNS),
                baseline, 1);
  measure_solve (baseline);
  measure_size (16, 60, argv + 1);
  measure_size (17, 60, argv + 1);
  measure_size (18, 62, argv + 1);
  return report_exit_status ();
}
