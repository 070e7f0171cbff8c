/* What a broken program returns, beside what it should. Its "model" property is an NqBreakIt. */
#pragma once

#include <adwaita.h>

#define NQ_TYPE_RETURNED_PANEL (nq_returned_panel_get_type ())
G_DECLARE_FINAL_TYPE (NqReturnedPanel, nq_returned_panel, NQ, RETURNED_PANEL, AdwBin)
