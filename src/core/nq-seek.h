/* Moves a trace a long way, to just where stepping would have brought it, costs and all. */
#pragma once

#include "core/nq-job.h"
#include "core/nq-trace.h"

typedef enum
{
  NQ_GOAL_STEP,        /* step @number; 0 is the start */
  NQ_GOAL_SOLUTION,    /* the step that records solution @number; 0 is the start */
  NQ_GOAL_NODE,        /* the placement that completes @node, which must be in the tree */
  NQ_GOAL_SUBTREE_END, /* the removal of the newest queen */
  NQ_GOAL_DEAD_END,    /* the next one */
} NqGoalKind;

typedef struct
{
  NqGoalKind kind;
  guint64 number;
  NqPrefix node;
} NqGoal;

/* A goal past the end of the search leads to its last step. A stop leaves @trace alone. */
gboolean nq_trace_seek (NqTrace *trace, NqGoal goal, const NqJob *job, GError **error);

/* What a whole search comes to. */
typedef struct
{
  NqTrace end;
  GArray *solution_steps[2]; /* of guint64; [0] with tests and [1] without, as for `bits` */
} NqSurvey;

/* Whether a survey takes no more than a second or so. */
gboolean nq_survey_is_within_reach (int size);

NqSurvey *nq_survey_new (int size, const NqJob *job, GError **error);
void nq_survey_free (NqSurvey *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqSurvey, nq_survey_free)
