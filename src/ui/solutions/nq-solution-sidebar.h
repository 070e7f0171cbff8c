/* The list of solutions. Its scroll bar covers all of them, not only the model's span. */
#pragma once

#include "ui/solutions/nq-solutions-part.h"

#define NQ_TYPE_SOLUTION_SIDEBAR (nq_solution_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (NqSolutionSidebar, nq_solution_sidebar, NQ, SOLUTION_SIDEBAR, NqSolutionsPart)

/* Opens the row menu at the selection, as the Menu key does. */
void nq_solution_sidebar_show_menu (NqSolutionSidebar *self);

/* How many whole rows are in view; at least 1. */
guint nq_solution_sidebar_get_page_rows (NqSolutionSidebar *self);
