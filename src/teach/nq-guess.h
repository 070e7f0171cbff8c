/* Predict's rules: the class says what a right search does next. */
#pragma once

#include "trace/nq-step.h"

/* Judges a guess at the next move: a queen on @guess or, if that is off the board, backing up.
 * Pointing at the queen who must come off is a guess of backing up too.
 * Returns NULL if it is right, and otherwise why it is not. */
char *nq_guess_judge (const NqStep *step, NqSquare guess);
