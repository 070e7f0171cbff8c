#include "lesson/nq-remedy.h"

static gboolean
bears_on (const NqStep *step, NqCause cause)
{
  const NqTest *test = &step->test;
  gboolean is_attacked = test->result == NQ_TEST_ATTACKED;

  switch (cause)
    {
    case NQ_CAUSE_NO_COLUMN_TEST:
      return is_attacked && test->line == NQ_LINE_COLUMN;
    case NQ_CAUSE_NO_RISING_TEST:
      return is_attacked && test->line == NQ_LINE_RISING;
    case NQ_CAUSE_NO_FALLING_TEST:
    case NQ_CAUSE_ABSOLUTE_INDEX:
    case NQ_CAUSE_WRONG_INDEX:
      return is_attacked && test->line == NQ_LINE_FALLING;
    case NQ_CAUSE_NEIGHBOURS_ONLY:
      return is_attacked && test->line != NQ_LINE_COLUMN &&
             step->square.row - test->attacker.row > 1;
    case NQ_CAUSE_NEVER_REMOVED:
    case NQ_CAUSE_FLAG_NEVER_CLEARED:
      return step->kind == NQ_STEP_REMOVE;
    case NQ_CAUSE_EVERY_ORDER:
      return step->kind == NQ_STEP_PLACE;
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
