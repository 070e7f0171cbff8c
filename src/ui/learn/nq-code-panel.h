/* The method's listing, with the lines of the present step marked. */
#pragma once

#include "ui/learn/nq-panel.h"

#define NQ_TYPE_CODE_PANEL (nq_code_panel_get_type ())
G_DECLARE_FINAL_TYPE (NqCodePanel, nq_code_panel, NQ, CODE_PANEL, NqPanel)
