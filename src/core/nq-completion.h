/* Whether a puzzle has any solution at all.
 *
 * Order does not matter here, so the search takes the row with the fewest squares first.
 * That answers in about a millisecond where going from the top takes seconds. */
#pragma once

#include "core/nq-job.h"
#include "core/nq-puzzle.h"

/* Sets @solution to one, or to an empty prefix if there is none. @rand varies the choice. */
gboolean nq_completion_find (const NqPuzzle *puzzle,
                             GRand *rand,
                             NqSolution *solution,
                             const NqJob *job,
                             GError **error);

/* One short attempt at the same, of at most @budget nodes. Returns whether it was decided. */
gboolean nq_completion_try (const NqPuzzle *puzzle,
                            GRand *rand,
                            guint budget,
                            NqSolution *solution);
