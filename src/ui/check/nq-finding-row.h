/* A row of a check's list: a thumbnail, where the board stands, and the verdict on it. */

#pragma once

#include "check/nq-findings.h"

#include <gtk/gtk.h>

#define NQ_TYPE_FINDING_ROW (nq_finding_row_get_type ())
G_DECLARE_FINAL_TYPE (NqFindingRow, nq_finding_row, NQ, FINDING_ROW, GtkBox)

void nq_finding_row_show (NqFindingRow *self, const NqFinding *finding);
