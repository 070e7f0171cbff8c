/* The open calls and their variables. */
#pragma once

#include "ui/learn/nq-panel.h"

#define NQ_TYPE_STACK_PANEL (nq_stack_panel_get_type ())
G_DECLARE_FINAL_TYPE (NqStackPanel, nq_stack_panel, NQ, STACK_PANEL, NqPanel)
