#include "lesson/nq-remedy.h"

static gboolean
bears_on (const NqTrace *trace, NqCause cause)
{
  NqProbe probe = trace->kind == NQ_STEP_TEST
                      ? nq_probe (&trace->queens, trace->size, trace->square, trace->method)
                      : (NqProbe){ 0 };

  switch (cause)
    {
    case NQ_CAUSE_NO_COLUMN_TEST:
      return probe.attacked && probe.line == NQ_LINE_COLUMN;
    case NQ_CAUSE_NO_RISING_TEST:
      return probe.attacked && probe.line == NQ_LINE_RISING;
    case NQ_CAUSE_NO_FALLING_TEST:
    case NQ_CAUSE_ABSOLUTE_INDEX:
    case NQ_CAUSE_WRONG_INDEX:
      return probe.attacked && probe.line == NQ_LINE_FALLING;
    case NQ_CAUSE_NEIGHBOURS_ONLY:
      return probe.attacked && probe.line != NQ_LINE_COLUMN &&
             trace->square.row - probe.attacker.row > 1;
    case NQ_CAUSE_NEVER_REMOVED:
    case NQ_CAUSE_FLAG_NEVER_CLEARED:
      return trace->kind == NQ_STEP_REMOVE;
    case NQ_CAUSE_EVERY_ORDER:
      return trace->kind == NQ_STEP_PLACE;
    case NQ_CAUSE_KEPT_ACROSS_CALLS:
      return trace->kind == NQ_STEP_START;
    default:
      return trace->kind == NQ_STEP_SOLUTION;
    }
}

NqGoal
nq_remedy_find (NqCause cause)
{
  NqTrace trace = nq_trace_new (NQ_REMEDY_SIZE, NQ_REMEDY_METHOD);

  while (!bears_on (&trace, cause) && nq_trace_forward (&trace))
    ;
  return (NqGoal){ NQ_GOAL_STEP, nq_trace_get_step (&trace) };
}
