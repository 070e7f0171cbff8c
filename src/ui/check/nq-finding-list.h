/* A report's findings in a list, under a drop-down that filters them. */

#pragma once

#include "model/nq-report.h"

#include <adwaita.h>

#define NQ_TYPE_FINDING_LIST (nq_finding_list_get_type ())
G_DECLARE_FINAL_TYPE (NqFindingList, nq_finding_list, NQ, FINDING_LIST, AdwBin)

/* Call it once. The list does not hold a reference to @report. */
void nq_finding_list_follow (NqFindingList *self, NqReport *report);

void nq_finding_list_scroll_to_selected (NqFindingList *self);
