/* How long nqueens-cli takes, and how much memory, on the jobs that users wait for. */
#include "report.h"
#include "support/oracle.h"
#include "support/scratch.h"

#include <glib/gstdio.h>

static void
measure (Scratch *scratch, const char *arguments, double max_seconds, double max_megabytes)
{
  g_autofree char *line =
      g_strdup_printf ("cd %s && \"$NQUEENS_CLI\" %s", scratch->folder, arguments);
  Cost cost = report_run (line);

  report_at_most (arguments, cost.seconds, "s", max_seconds);
  report_at_most ("", cost.megabytes, "MB", max_megabytes);
}

/* The best of several runs, since these take only milliseconds. */
static double
time_best (const char *arguments)
{
  g_autofree char *line = g_strconcat ("exec \"$NQUEENS_CLI\" ", arguments, NULL);
  double best = G_MAXDOUBLE;

  for (int run = 0; run < 9; run++)
    {
      double seconds = report_run (line).seconds;

      best = MIN (best, seconds);
    }
  return best;
}

/* Every other queen of a solution, the lower half, the upper half, and seeded halves. */
static double
time_half_pinned (void)
{
  NqSolution solution = oracle_parse (oracle_landmarks[10].columns);
  g_autoptr (GRand) rand = oracle_rand ();
  double worst = 0;

  for (int round = 0; round < 20; round++)
    {
      g_autoptr (GString) line = g_string_new ("exec \"$NQUEENS_CLI\" count 32");
      guint32 rows = round < 3 ? (guint32[]){ 0xaaaaaaaa, 0xffff0000, 0xffff }[round] : 0;
      double seconds;

      while (nq_count_columns (rows) < 16)
        rows |= nq_bit (g_rand_int_range (rand, 0, 32));
      for (; rows != 0; rows &= rows - 1)
        g_string_append_printf (line, " --pin %d,%d", nq_first_column (rows),
                                solution.columns[nq_first_column (rows)]);
      seconds = report_run (line->str).seconds;
      worst = MAX (worst, seconds);
    }
  return worst;
}

static double
get_megabytes (Scratch *scratch, const char *name)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (scratch_path (scratch, name), &status));
  return (double) status.st_size / 1e6;
}

int
main (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  measure (scratch, "export 8 --limit 92 -o a.png", 5, 200);
  measure (scratch, "export 12 --per-page 3x4 -o a.pdf", 20, 200);
  measure (scratch, "export 4 --limit 94 --slide --show board,memory,code,tree -o a.gif", 5, 100);
  report_at_most ("its size", get_megabytes (scratch, "a.gif"), "MB", 3);
  measure (scratch, "export 8 --by-queen -o a.gif", 20, 100);
  report_at_most ("its size", get_megabytes (scratch, "a.gif"), "MB", 10);
  scratch_expect (scratch,
                  "cli list 14 >n14.json; yes 0 2 2 3 4 5 6 7 | head -n 1000000 >wrong.txt", "");
  measure (scratch, "check --complete n14.json", 5, 300);
  measure (scratch, "check wrong.txt || true", 5, 300);
  scratch_expect (scratch, "cli trace 12 --method bits | grep -o 'place.*' >log.txt", "");
  measure (scratch, "check --complete --size 12 log.txt", 2, 150);
  scratch_expect (scratch,
                  "mkdir class; cli list 8 >right; cli list 8 --limit 50 >part; "
                  "for i in $(seq 150); do cp right class/a$i; cp part class/b$i; done",
                  "");
  measure (scratch, "check --complete --csv class || true", 1, 100);
  report_at_most ("count 16 --unique, against count 16",
                  time_best ("count 16 --unique") / time_best ("count 16"), "x", 2);
  report_at_most ("count 32 with 16 pins, slowest of 20", time_half_pinned (), "s", 1);
  return report_exit_status ();
}
