/* Proves a puzzle impossible from a few of its rows or columns, however large the rest of it is. */
#pragma once

#include "core/nq-puzzle.h"

/* Whether some four rows, or four columns, cannot all have a queen; or it has a shortage of
 * lines. It takes a few milliseconds at most. */
gboolean nq_puzzle_has_deadlock (const NqPuzzle *puzzle);

/* The same without counting diagonals, which is too slow to do for every prefix of a search. */
gboolean nq_puzzle_has_stuck_lines (const NqPuzzle *puzzle);
