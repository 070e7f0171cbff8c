/* What the search has cost so far, and its nodes at each depth. */
#pragma once

#include "ui/learn/nq-panel.h"

#define NQ_TYPE_TOTALS_PANEL (nq_totals_panel_get_type ())
G_DECLARE_FINAL_TYPE (NqTotalsPanel, nq_totals_panel, NQ, TOTALS_PANEL, NqPanel)
