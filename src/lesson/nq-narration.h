/* A trace's step in words. Rows and columns count from 0, as in the listings. */
#pragma once

#include "core/nq-trace.h"

/* What happens at this step and why, with its real numbers. */
char *nq_narrate_step (const NqTrace *trace);

/* The open calls with their variables, a line each, outermost first. */
GStrv nq_narrate_stack (const NqTrace *trace);

/* Judges a guess at the search's next move: a queen on @guess or, if that is NULL, backing up.
 * Returns NULL if it is right, and otherwise why it is not. */
char *nq_narrate_wrong_guess (const NqTrace *trace, const NqSquare *guess);
