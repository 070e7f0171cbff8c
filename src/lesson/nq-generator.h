/* Makes exercises that have exactly one completion, and no queen to spare at their level. */
#pragma once

#include "lesson/nq-exercise.h"

/* An array of up to @wanted different NqExercise, each solved; fewer where no more turn up.
 * No solution is used twice while fresh ones come. The same @seed gives the same exercises. It
 * fails, and says so, where the size has none of that @level. */
GArray *nq_exercises_generate (int size,
                               NqLevel level,
                               guint wanted,
                               guint32 seed,
                               const NqJob *job,
                               GError **error);
