/* Finds one solution of any size by min-conflicts, in time and memory in step with the size.
 *
 * The start puts each row's queen, from the top, on a square that the fewest queens share a line
 * with. A move takes an attacked queen, picked at random, to such a square of her row. After 1,000
 * moves the search is stuck, and starts again. A seed gives the same run on every machine. */
#pragma once

#include "core/nq-job.h"
#include "core/nq-long-board.h"

typedef struct
{
  int placed; /* below the size only during a start */
  int attacked;
  int moves; /* since the last start */
} NqSolveState;

/* Called on the same thread: now and then during a start, at its end, and after each move. */
typedef void (*NqSolveFunc) (const NqSolveState *state, gpointer data);

/* @size is 1 to NQ_MAX_LONG_SIZE, and @watch may be NULL. Sizes 2 and 3 have no solution, and
 * succeed with an empty @solution. */
gboolean nq_solve (int size,
                   guint64 seed,
                   NqSolveFunc watch,
                   gpointer data,
                   NqLongBoard *solution,
                   const NqJob *job,
                   GError **error);
