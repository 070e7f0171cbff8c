/* Searches for the solutions that a half turn leaves unchanged. It places each queen of the top
 * half together with her image, so it has only half as many rows to fill. */
#pragma once

#include "core/nq-puzzle.h"

/* Keeps a square only if a queen and her image could both stand. Call it before tightening. */
void nq_half_turn_narrow (NqPuzzle *puzzle);

/* How long the search takes, in nodes of the kernel, given an estimate of the whole puzzle's. */
double nq_half_turn_estimate (double whole_nodes);

/* As nq_kernel_search(), for a puzzle that has been narrowed. */
gboolean nq_half_turn_search (const NqPuzzle *puzzle,
                              guint64 budget,
                              guint64 *count,
                              GArray *solutions);
