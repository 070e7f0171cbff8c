/* Narrows a list of solutions square by square, and never to nothing.
 *
 * Signals: "refused" (NqSieve *, const char *why), when a wish would leave no solution. */
#pragma once

#include "model/nq-solutions.h"

#define NQ_TYPE_SIEVE (nq_sieve_get_type ())
G_DECLARE_FINAL_TYPE (NqSieve, nq_sieve, NQ, SIEVE, NqModel)

NqSieve *nq_sieve_new (NqSolutions *solutions);

/* Makes @wish of @square, or lets go if it has that wish already. Unless the board on show proves
 * that a solution is left, a search must first find one. The "slow" property says that this is
 * taking a while. A refusal names the square in @coordinates. */
void nq_sieve_toggle (NqSieve *self, NqSquare square, NqWish wish, NqCoordinates coordinates);

/* Drops the wishes that still wait for that search. Returns whether there were any. */
gboolean nq_sieve_stop (NqSieve *self);

gboolean nq_sieve_is_busy (NqSieve *self);
