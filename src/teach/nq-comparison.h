/* What each method does to find a solution, or all of them, size by size. */
#pragma once

#include "core/nq-job.h"
#include "teach/nq-teachings.h"

/* Below this, some sizes have no solution. */
#define NQ_FIRST_COMPARED 4

/* A random method has the mean of this many searches, with seeds from the first on. Each starts
 * again until it is solved. */
#define NQ_COMPARED_SEARCHES 10

typedef struct
{
  double queens; /* placed or moved, with those that a local search starts from */
  double reads;  /* to test one square, on average; 0 unless it is a way of backtracking */
} NqWork;

typedef struct
{
  gboolean to_first; /* or else to all solutions, which not every method finds */
  int max_size;

  int n_sizes;                                /* that have been measured */
  NqWork work[NQ_MAX_TEACHINGS][NQ_MAX_SIZE]; /* by place in the table, and from the first size */
} NqComparison;

/* It is less than the largest that was asked for, where backtracking would take too long. */
int nq_comparison_get_last_size (const NqComparison *self);

gboolean nq_comparison_includes (const NqComparison *self, const NqTeaching *teaching);

/* Adds the next size. */
gboolean nq_comparison_extend (NqComparison *self, const NqJob *job, GError **error);
gboolean nq_comparison_is_complete (const NqComparison *self);
