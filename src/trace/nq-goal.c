#include "trace/nq-goal.h"

/* The goal is the first step at which a count reaches a number. @counts is whether @step is one
 * of those that it counts. */
static int
compare_count (guint64 count, gboolean counts, const NqGoal *goal, const NqStep *step)
{
  if (count < goal->number)
    return -1;
  return count > goal->number || (!counts && step->kind != NQ_STEP_START);
}

static int
compare_node (const NqPrefix *goal, const NqStep *step)
{
  NqPrefix node = nq_step_get_node (step);
  int order = nq_prefix_compare (&node, goal);

  if (order != 0)
    return order;
  if (step->kind == NQ_STEP_REMOVE || step->kind == NQ_STEP_SOLUTION)
    return 1;
  if (node.rows != goal->rows)
    return node.rows - goal->rows;
  if (step->kind == NQ_STEP_PRUNE || step->kind == NQ_STEP_WIPEOUT)
    return 1;
  return step->kind == NQ_STEP_TEST && step->test.result == NQ_TEST_FREE ? -1 : 0;
}

/* Between two placements, queens only come off. */
static int
compare_lapse (const NqGoal *goal, const NqStep *step)
{
  if (step->costs.placements != goal->number)
    return step->costs.placements < goal->number ? -1 : 1;
  if (step->path.rows != goal->node.rows)
    return goal->node.rows - step->path.rows;
  return step->kind == NQ_STEP_SKIP || step->kind == NQ_STEP_STRAY ? 0 : -1;
}

int
nq_goal_compare (const NqGoal *goal, const NqStep *step)
{
  switch (goal->kind)
    {
    case NQ_GOAL_STEP:
      return compare_count (step->number, TRUE, goal, step);
    case NQ_GOAL_BY_QUEEN:
      return compare_count (nq_step_count_by_queen (step), step->kind != NQ_STEP_TEST, goal, step);
    case NQ_GOAL_SOLUTION:
      return compare_count (step->costs.solutions, step->kind == NQ_STEP_SOLUTION, goal, step);
    case NQ_GOAL_NODE:
      return compare_node (&goal->node, step);
    case NQ_GOAL_PLACEMENT:
      return compare_count (step->costs.placements, step->kind == NQ_STEP_PLACE, goal, step);
    case NQ_GOAL_LAPSE:
      return compare_lapse (goal, step);
    case NQ_GOAL_DEPTH:
      return step->path.rows < goal->number ? 0 : -1;
    default:
      return step->is_dead_end && step->number > goal->number ? 0 : -1;
    }
}
