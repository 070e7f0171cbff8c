/* How big a search will be, without running it. */
#pragma once

#include "core/nq-puzzle.h"

/* Roughly how many nodes the puzzle's search tree has; at least 1.
 * It takes a few microseconds, and always gives the same answer for a puzzle. */
double nq_estimate_nodes (const NqPuzzle *puzzle);

/* Roughly how many solutions it has. A much larger sample makes that good to a few percent on
 * boards up to about 20, and takes some hundredths of a second. */
double nq_estimate_solutions (const NqPuzzle *puzzle);
