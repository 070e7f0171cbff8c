/* The selected solution's number, which can be typed over, and how many there are.
 *
 * Signals: "done" (NqPlaceEntry *), when it has no more use for the focus. */
#pragma once

#include "ui/solutions/nq-solution-list.h"

#include <adwaita.h>

#define NQ_TYPE_PLACE_ENTRY (nq_place_entry_get_type ())
G_DECLARE_FINAL_TYPE (NqPlaceEntry, nq_place_entry, NQ, PLACE_ENTRY, AdwBin)

/* Call it once. */
void nq_place_entry_set_up (NqPlaceEntry *self, NqCounter *counter, NqSolutionList *list);

/* Takes the focus, ready for a number. */
void nq_place_entry_ask (NqPlaceEntry *self);
