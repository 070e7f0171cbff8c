/* The search tree around the present path. A click on a node goes to it. */
#pragma once

#include "ui/learn/nq-panel.h"

#define NQ_TYPE_TREE_PANEL (nq_tree_panel_get_type ())
G_DECLARE_FINAL_TYPE (NqTreePanel, nq_tree_panel, NQ, TREE_PANEL, NqPanel)
