/* Short cuts through the textbook search.
 *
 * With no bug, `scan`, `arrays` and `bits` place the same queens. So a bitmask search can stand
 * in for all three: it goes from placement to placement, and works out what a whole row's
 * tests cost at once. */
#pragma once

#include "core/nq-job.h"
#include "trace/nq-goal.h"

/* What the tests cost in each of the two methods that have them. */
typedef struct
{
  guint64 tests;
  guint64 scan_reads;
  guint64 array_reads;
} NqTestCosts;

/* A step, and what the short cuts need besides. */
typedef struct
{
  NqStep step;
  NqTestCosts returned; /* in the calls that have returned */
} NqCheckpoint;

/* A solution's step number is the sum of these, or just the first in a method with no tests. */
typedef struct
{
  guint64 by_queen;
  guint64 tests;
} NqSolutionStep;

gboolean nq_textbook_covers (const NqProgram *program);

/* Call it after each plain step. */
void nq_textbook_account (NqCheckpoint *self);

/* Moves on by up to @max_placements, but not past @goal. Returns whether it moved. */
gboolean nq_textbook_skip (NqCheckpoint *self, const NqGoal *goal, guint max_placements);

/* Makes it the same step of another of the three methods. `bits` has no test steps. */
void nq_textbook_convert (NqCheckpoint *self, const NqMethod *method);

/* Goes through a whole search, and adds an NqSolutionStep to @solutions for each. */
gboolean nq_textbook_count (int size,
                            NqCosts *costs,
                            GArray *solutions,
                            const NqJob *job,
                            GError **error);
