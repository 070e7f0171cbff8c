/* A place in a search that can be asked for. */
#pragma once

#include "trace/nq-step.h"

typedef enum
{
  NQ_GOAL_STEP,      /* step @number; 0 is the start */
  NQ_GOAL_BY_QUEEN,  /* the same, where tests are not counted */
  NQ_GOAL_SOLUTION,  /* the step that reports solution @number; 0 is the start */
  NQ_GOAL_NODE,      /* the step that places or rejects the last queen of @node */
  NQ_GOAL_PLACEMENT, /* the step that makes placement @number; 0 is the start */
  NQ_GOAL_LAPSE,     /* a log's skip or stray after that placement, with as many queens as @node */

  /* These two lie ahead of wherever the search is. */
  NQ_GOAL_DEPTH,    /* the removal that leaves fewer than @number queens */
  NQ_GOAL_DEAD_END, /* the next one after step @number */
} NqGoalKind;

typedef struct
{
  NqGoalKind kind;
  guint64 number;
  NqPrefix node;
} NqGoal;

#define NQ_GOAL_END ((NqGoal){ NQ_GOAL_STEP, G_MAXUINT64 })

/* Less than 0 if @step comes before @goal, 0 if it is the goal, and more than 0 if it is past it.
 * No step is past a goal that lies ahead. */
int nq_goal_compare (const NqGoal *goal, const NqStep *step);
