/* How long nqueens-cli takes, and how much memory, on the jobs that users wait for. */
#include "report.h"
#include "support/scratch.h"

static void
measure (Scratch *scratch, const char *arguments, double max_seconds, double max_megabytes)
{
  g_autofree char *line =
      g_strdup_printf ("cd %s && exec \"$NQUEENS_CLI\" %s", scratch->folder, arguments);
  Cost cost = report_run (line);

  report_at_most (arguments, cost.seconds, "s", max_seconds);
  report_at_most ("", cost.megabytes, "MB", max_megabytes);
}

int
main (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  measure (scratch, "export 8 --limit 92 -o a.png", 5, 200);
  measure (scratch, "export 12 --per-page 3x4 -o a.pdf", 20, 200);
  return report_exit_status ();
}
