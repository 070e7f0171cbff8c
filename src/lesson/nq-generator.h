/* Makes puzzles that have exactly one completion, and no queen to spare. */
#pragma once

#include "core/nq-job.h"
#include "core/nq-position.h"

typedef struct
{
  NqSolution solution;
  guint32 given_rows; /* bit r is set if the queen of row r is given */
} NqRiddle;

/* An array of up to @wanted different NqRiddle; fewer where no more turn up. No solution
 * is used twice while fresh ones come. The same @seed gives the same riddles. */
GArray *nq_riddles_generate (int size,
                             guint wanted,
                             guint32 seed,
                             const NqJob *job,
                             GError **error);

/* The given queens alone. */
NqPosition nq_riddle_get_position (const NqRiddle *riddle);
