/* A check's boards in a list, with a choice of which.
 *
 * Signals: "selected" (NqFindingList *). */

#pragma once

#include "check/nq-findings.h"

#include <adwaita.h>

#define NQ_TYPE_FINDING_LIST (nq_finding_list_get_type ())
G_DECLARE_FINAL_TYPE (NqFindingList, nq_finding_list, NQ, FINDING_LIST, AdwBin)

/* Borrows @check, which may be NULL. It starts on the list that matters most. */
void nq_finding_list_show (NqFindingList *self, const NqCheck *check);

/* Returns FALSE if the list is empty. */
gboolean nq_finding_list_get_selected (NqFindingList *self, NqFinding *finding);

/* Moves the selection, but not past an end. */
void nq_finding_list_move (NqFindingList *self, int steps);
