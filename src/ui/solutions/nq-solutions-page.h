/* The Solutions page: the list beside the selected solution's board. */
#pragma once

#include "ui/nq-page.h"
#include "ui/solutions/nq-solution-list.h"

#define NQ_TYPE_SOLUTIONS_PAGE (nq_solutions_page_get_type ())
G_DECLARE_FINAL_TYPE (NqSolutionsPage, nq_solutions_page, NQ, SOLUTIONS_PAGE, NqPage)

NqCounter *nq_solutions_page_get_counter (NqSolutionsPage *self);
NqSolutionList *nq_solutions_page_get_list (NqSolutionsPage *self);

/* Lists only the solutions that fit @puzzle, until the size changes. */
void nq_solutions_page_show_puzzle (NqSolutionsPage *self, const NqPosition *puzzle);

/* The solution on the board, for the action called @action. If it is still on its way,
 * returns NULL, and activates the action again when it has come. */
const NqSolution *nq_solutions_page_need_solution (NqSolutionsPage *self,
                                                   const char *action,
                                                   GVariant *parameter);

/* In nq-solutions-copy.c: the actions that copy and save. */
void nq_solutions_page_install_copy_actions (GtkWidgetClass *widget_class);
