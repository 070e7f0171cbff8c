/* The selected solution's number, which can be typed over, and how many there are.
 *
 * Signals: "done" (NqPlaceEntry *), after Enter or Escape. */
#pragma once

#include "ui/solutions/nq-solutions-part.h"

#define NQ_TYPE_PLACE_ENTRY (nq_place_entry_get_type ())
G_DECLARE_FINAL_TYPE (NqPlaceEntry, nq_place_entry, NQ, PLACE_ENTRY, NqSolutionsPart)

/* Takes the focus, ready for a number. */
void nq_place_entry_ask (NqPlaceEntry *self);
