#include "report.h"

#include <sys/resource.h>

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

void
report_at_most (const char *what, double value, const char *unit, double limit)
{
  g_print ("%-58s %8.1f %-2s  (limit %g)%s\n", what, value, unit, limit,
           value > limit ? "  OVER" : "");
  fell_short |= value > limit;
}

int
report_exit_status (void)
{
  return fell_short;
}
