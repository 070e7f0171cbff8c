/* Moves through a program's steps in either direction.
 *
 * A method only makes the next step. To go back, the timeline replays from a checkpoint. It keeps
 * them close together around the present step and ever further apart elsewhere, so that their
 * number is bounded and a step back is quick. */
#pragma once

#include "core/nq-job.h"
#include "trace/nq-goal.h"

typedef struct _NqTimeline NqTimeline;

typedef enum
{
  NQ_BY_STEP,
  NQ_BY_QUEEN, /* passes over the tests */
} NqStride;

/* At step 0. */
NqTimeline *nq_timeline_new (NqProgram program);

/* A cheap copy, which another thread may use. */
NqTimeline *nq_timeline_copy (const NqTimeline *self);
void nq_timeline_free (NqTimeline *self);

/* It changes as the timeline moves. */
const NqStep *nq_timeline_get_step (const NqTimeline *self);

/* Both return FALSE, and change nothing, at their end of the search. */
gboolean nq_timeline_forward (NqTimeline *self, NqStride stride);
gboolean nq_timeline_back (NqTimeline *self, NqStride stride);

/* A goal past the end leads to the last step. A stop leaves the timeline on the way. */
gboolean nq_timeline_seek (NqTimeline *self, NqGoal goal, const NqJob *job, GError **error);

/* Changes to a @program of the same size with no bug, and returns the goal at which that has come
 * as far. Between the textbook's methods the timeline is already there; otherwise it is at the
 * start. */
NqGoal nq_timeline_switch (NqTimeline *self, NqProgram program);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqTimeline, nq_timeline_free)
