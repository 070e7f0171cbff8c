/* The list of solutions. Its scroll bar covers all of them, however few the model's span holds. */
#pragma once

#include "ui/solutions/nq-solution-list.h"

#include <adwaita.h>

#define NQ_TYPE_SOLUTION_SIDEBAR (nq_solution_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (NqSolutionSidebar, nq_solution_sidebar, NQ, SOLUTION_SIDEBAR, AdwBin)

/* Call it once. @row_menu opens on a row, after selecting it. */
void nq_solution_sidebar_set_up (NqSolutionSidebar *self,
                                 NqCounter *counter,
                                 NqSolutionList *list,
                                 GMenuModel *row_menu);

/* Opens the row menu at the selection, as the Menu key does. */
void nq_solution_sidebar_show_menu (NqSolutionSidebar *self);

/* How many whole rows are in view; at least 1. */
guint nq_solution_sidebar_get_page_rows (NqSolutionSidebar *self);
