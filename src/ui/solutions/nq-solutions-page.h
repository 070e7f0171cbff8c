/* The Solutions page: the list beside the selected solution's board. */
#pragma once

#include "model/nq-solutions.h"
#include "ui/nq-page.h"

#define NQ_TYPE_SOLUTIONS_PAGE (nq_solutions_page_get_type ())
G_DECLARE_FINAL_TYPE (NqSolutionsPage, nq_solutions_page, NQ, SOLUTIONS_PAGE, NqPage)

NqSolutions *nq_solutions_page_get_model (NqSolutionsPage *self);

/* Lists only the solutions that fit @puzzle, until the size changes. */
void nq_solutions_page_show_puzzle (NqSolutionsPage *self, const NqPosition *puzzle);
