/* Narrows a list of solutions square by square, and never to nothing.
 *
 * Signals: "refused" (NqSquareFilter *, const char *why), when a rule would leave no solution. */
#pragma once

#include "model/solutions/nq-solutions.h"

#define NQ_TYPE_SQUARE_FILTER (nq_square_filter_get_type ())
G_DECLARE_FINAL_TYPE (NqSquareFilter, nq_square_filter, NQ, SQUARE_FILTER, NqModel)

NqSquareFilter *nq_square_filter_new (NqSolutions *solutions);

/* Gives @square this @rule, or opens it again if it has that already. Unless the board on show
 * proves that a solution is left, a search must first find one. The "slow" property says that this
 * is taking a while. A refusal names the square in @coordinates. */
void nq_square_filter_toggle (NqSquareFilter *self,
                              NqSquare square,
                              NqSquareRule rule,
                              NqCoordinates coordinates);

/* Drops the rules that still wait for that search. Returns whether there were any. */
gboolean nq_square_filter_stop (NqSquareFilter *self);

gboolean nq_square_filter_is_busy (NqSquareFilter *self);
