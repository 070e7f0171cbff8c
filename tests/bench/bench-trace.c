/* How quickly a timeline goes back, far into the largest search. */
#include "report.h"
#include "teach/nq-teachings.h"
#include "trace/nq-bug.h"
#include "trace/nq-timeline.h"

#include <math.h>

#define FAR_STEP 20000000
#define STEPS_BACK 5000

static double
time_steps_back (NqProgram program)
{
  g_autoptr (NqTimeline) timeline = nq_timeline_new (program);
  double worst = 0;

  /* Then half way back, where the checkpoints have been thinned. */
  for (guint64 number = FAR_STEP; number >= FAR_STEP / 2; number /= 2)
    {
      nq_timeline_seek (timeline, (NqGoal){ NQ_GOAL_STEP, number }, &(NqJob){ 0 }, NULL);
      for (int i = 0; i < STEPS_BACK; i++)
        {
          gint64 start = g_get_monotonic_time ();

          nq_timeline_back (timeline, i % 50 == 0 ? NQ_BY_QUEEN : NQ_BY_STEP);
          worst = fmax (worst, report_milliseconds_since (start));
        }
    }
  return worst;
}

int
main (void)
{
  double worst = 0;

  NQ_FOR_EACH_TEACHING (teaching)
    worst = fmax (worst, time_steps_back (nq_teaching_make_program (teaching, NQ_MAX_SIZE)));
  for (NqBug bug = NQ_BUG_NONE + 1; bug < NQ_N_BUGS; bug++)
    worst = fmax (worst, time_steps_back (nq_bug_get_program (bug, NQ_MAX_SIZE)));
  report_at_most ("slowest step back at n = 32, in any method and with any bug", worst, "ms", 16);
  return report_exit_status ();
}
