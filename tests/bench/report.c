#include "report.h"

#include <sys/resource.h>
#include <sys/wait.h>

static gboolean fell_short;

double
report_milliseconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

double
report_peak_megabytes (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss * 1024 / 1e6;
}

Cost
report_run (const char *line)
{
  gint64 start = g_get_monotonic_time ();
  struct rusage usage;
  GPid child;
  int status;

  g_assert_true (g_spawn_async (NULL, (char **) (const char *[]){ "/bin/sh", "-c", line, NULL },
                                NULL, G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                                NULL, &child, NULL));
  if (wait4 (child, &status, 0, &usage) != child || status != 0)
    g_error ("This failed: %s", line);
  return (Cost){ report_milliseconds_since (start) / 1000, (double) usage.ru_maxrss * 1024 / 1e6 };
}

void
report_at_most (const char *what, double value, const char *unit, double limit)
{
  g_print ("%-58s %8.3g %-2s  (limit %g)%s\n", what, value, unit, limit,
           value > limit ? "  OVER" : "");
  fell_short |= value > limit;
}

void
report_at_least (const char *what, double value, const char *unit, double floor)
{
  g_print ("%-58s %8.3g %-2s", what, value, unit);
  if (floor > 0)
    g_print (" (at least %g)%s", floor, value < floor ? " UNDER" : "");
  g_print ("\n");
  fell_short |= value < floor;
}

int
report_exit_status (void)
{
  return fell_short;
}
