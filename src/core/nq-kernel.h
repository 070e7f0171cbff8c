/* A kernel searches one puzzle on one thread. Everything else in the core is
 * the same for all kernels. */
#pragma once

#include "core/batch/nq-batch.h"
#include "core/nq-puzzle.h"

typedef struct
{
  const char *name;
  gboolean (*is_supported) (void);

  /* How many nodes it gets through in a few milliseconds. */
  guint64 piece_nodes;

  /* For narrow plans, with twice as many lanes, and for the rest. */
  NqBatchSearch *narrow;
  NqBatchSearch *wide;
} NqKernel;

/* The kernels that this processor can run, fastest first, then NULL. */
const NqKernel *const *nq_kernel_list (void);

/* The kernel that searches use: the fastest, unless another was selected. */
const NqKernel *nq_kernel_get (void);

/* Selects a kernel by name, or the fastest for NULL or "". Call it before any search. */
gboolean nq_kernel_select (const char *name, GError **error);

/* Counts the solutions of a tightened puzzle and, unless @solutions is NULL, puts them
 * into that empty array in order. Gives up and returns FALSE after about @budget nodes,
 * so that no call keeps a thread for long. */
gboolean nq_kernel_search (const NqPuzzle *puzzle,
                           guint64 budget,
                           guint64 *count,
                           GArray *solutions);
