/* The work that each method does, size by size. */
#pragma once

#include "core/nq-job.h"
#include "trace/nq-methods.h"

/* Below this, some sizes have no solution. */
#define NQ_FIRST_COMPARED 4

typedef enum
{
  NQ_WORK_READS,
  NQ_WORK_PLACEMENTS,
  NQ_WORK_CHECKS,
  NQ_WORK_MOVES, /* the mean of several searches, each of which starts again until it is solved */
} NqWorkUnit;

typedef struct
{
  gboolean to_first; /* or else to all solutions, which a local search does not find */
  int last_size;

  /* By method. A method's sizes end where one would take too long, which is counted in steps, so
   * that every machine gets the same chart. */
  int n_sizes; /* that have been tried */
  int lengths[NQ_N_METHODS];
  double work[NQ_N_METHODS][NQ_MAX_SIZE];
} NqComparison;

NqWorkUnit nq_comparison_get_unit (const NqMethod *method);

/* Adds the next size. */
gboolean nq_comparison_extend (NqComparison *self, const NqJob *job, GError **error);
gboolean nq_comparison_is_complete (const NqComparison *self);
