/* How quickly a timeline goes back, far into the largest search, and into a long log. */
#include "report.h"
#include "teach/nq-teachings.h"
#include "trace/methods/nq-replay.h"
#include "trace/nq-bug.h"
#include "trace/nq-timeline.h"

#include <math.h>

#define FAR_STEP 20000000
#define FAR_LOG_STEP 1700000
#define STEPS_BACK 5000

static double
time_steps_back (NqProgram program, guint64 far)
{
  g_autoptr (NqTimeline) timeline = nq_timeline_new (program);
  double worst = 0;

  /* Then half way back, where the checkpoints have been thinned. */
  for (guint64 number = far; number >= far / 2; number /= 2)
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

static NqLog *
make_log (int size)
{
  GArray *placements = g_array_new (FALSE, FALSE, sizeof (NqPlacement));
  NqStep step = nq_step_start (nq_teaching_make_program (nq_teachings_find ("bits"), size));

  while (nq_step_advance (&step))
    if (step.kind == NQ_STEP_PLACE)
      g_array_append_vals (
          placements, &((NqPlacement){ (gint16) step.square.row, (gint16) step.square.column }), 1);
  return nq_log_new (size, placements, FALSE, &(NqJob){ 0 }, NULL);
}

int
main (void)
{
  g_autoptr (NqLog) log = make_log (12);
  double worst = 0;

  NQ_FOR_EACH_TEACHING (teaching)
    worst =
        fmax (worst, time_steps_back (nq_teaching_make_program (teaching, NQ_MAX_SIZE), FAR_STEP));
  for (NqBug bug = NQ_BUG_NONE + 1; bug < NQ_N_BUGS; bug++)
    worst = fmax (worst, time_steps_back (nq_bug_get_program (bug, NQ_MAX_SIZE), FAR_STEP));
  report_at_most ("slowest step back at n = 32, in any method and with any bug", worst, "ms", 16);
  report_at_most ("slowest step back in a log of n = 12",
                  time_steps_back (nq_replay_get_program (log), FAR_LOG_STEP), "ms", 16);
  return report_exit_status ();
}
