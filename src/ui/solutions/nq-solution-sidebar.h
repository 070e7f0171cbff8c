/* The list of solutions: a GtkListView of the model's span, which is moved under the view. */
#pragma once

#include "ui/solutions/nq-scroller.h"

#define NQ_TYPE_SOLUTION_SIDEBAR (nq_solution_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (NqSolutionSidebar, nq_solution_sidebar, NQ, SOLUTION_SIDEBAR, NqScroller)

/* Call it once, before the list is shown. */
void nq_solution_sidebar_set_up (NqSolutionSidebar *self, NqSolutions *model);

/* Opens the row menu at the selection, as the Menu key does. */
void nq_solution_sidebar_show_menu (NqSolutionSidebar *self);
