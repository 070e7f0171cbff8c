/* Finds the number of a board, as soon as a counter has got that far.
 *
 * Signals: "found" (NqLocator *, guint64 number), with 0 if the count ends without the board. */
#pragma once

#include "model/solutions/nq-counter.h"

#define NQ_TYPE_LOCATOR (nq_locator_get_type ())
G_DECLARE_FINAL_TYPE (NqLocator, nq_locator, NQ, LOCATOR, GObject)

NqLocator *nq_locator_new (NqCounter *counter);

/* A long search is kept going until it has counted @expected solutions, and for a few seconds in
 * any case. After that, the board is found only if something else wakes the search. */
void nq_locator_seek (NqLocator *self, const NqSolution *board, guint64 expected);
void nq_locator_give_up (NqLocator *self);
