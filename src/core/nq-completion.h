/* Whether a puzzle has any solution at all.
 *
 * Order does not matter here, so the search takes the line with the fewest squares first.
 * That answers in about a millisecond where going from the top takes seconds.
 *
 * A worksheet's number stands for what nq_completion_try() does with its random numbers, and
 * nq_completion_find() on the plain puzzle. So those look at rows alone, and must not change. */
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

/* Whether stuck lines, or a search of at most @budget nodes, show that there is none. */
gboolean nq_completion_is_ruled_out (const NqPuzzle *puzzle, guint budget);
