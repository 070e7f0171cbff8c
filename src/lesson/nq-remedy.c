#include "lesson/nq-remedy.h"

static gboolean
bears_on (const NqStep *step, NqCause cause)
{
  switch (cause)
    {
    case NQ_CAUSE_WRONG_INDEX:
      return step->test.result == NQ_TEST_ATTACKED && step->test.line == NQ_LINE_FALLING;
    case NQ_CAUSE_EVERY_ORDER:
      return step->kind == NQ_STEP_PLACE;
    case NQ_CAUSE_PILED_UP:
      return step->kind == NQ_STEP_REMOVE;
    case NQ_CAUSE_KEPT_ACROSS_CALLS:
      return step->kind == NQ_STEP_START;
    default:
      return step->kind == NQ_STEP_SOLUTION;
    }
}

NqGoal
nq_remedy_find (NqCause cause)
{
  NqStep step = nq_step_start ((NqProgram){ NQ_REMEDY_SIZE, NQ_REMEDY_METHOD });

  while (!bears_on (&step, cause) && nq_step_advance (&step))
    ;
  return (NqGoal){ NQ_GOAL_STEP, step.number };
}
