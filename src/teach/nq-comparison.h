/* The work that each method does, size by size. */
#pragma once

#include "core/nq-job.h"
#include "teach/nq-teachings.h"

/* Below this, some sizes have no solution. */
#define NQ_FIRST_COMPARED 4

typedef struct
{
  gboolean to_first; /* or else to all solutions, which not every method finds */
  int last_size;

  /* By place in the table. A random method has the mean of several searches, each of which starts
   * again until it is solved. A method's sizes end where one would take too long, which is counted
   * in steps, so that every machine gets the same chart. */
  int n_sizes; /* that have been tried */
  int lengths[NQ_MAX_TEACHINGS];
  double work[NQ_MAX_TEACHINGS][NQ_MAX_SIZE];
} NqComparison;

/* Adds the next size. */
gboolean nq_comparison_extend (NqComparison *self, const NqJob *job, GError **error);
gboolean nq_comparison_is_complete (const NqComparison *self);
