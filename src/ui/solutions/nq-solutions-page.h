/* The Solutions page: the list beside the selected solution's board, or a gallery.
 * Its first size opens the place where it was left. */
#pragma once

#include "model/solutions/nq-solutions.h"
#include "ui/nq-page.h"

#define NQ_TYPE_SOLUTIONS_PAGE (nq_solutions_page_get_type ())
G_DECLARE_FINAL_TYPE (NqSolutionsPage, nq_solutions_page, NQ, SOLUTIONS_PAGE, NqPage)

NqSolutions *nq_solutions_page_get_model (NqSolutionsPage *self);

/* Goes to the first of all solutions of @size, in the list, and forgets the stored place. */
void nq_solutions_page_start_afresh (NqSolutionsPage *self, int size);

/* Lists every solution that fits @puzzle, until the size changes. */
void nq_solutions_page_show_puzzle (NqSolutionsPage *self, const NqPosition *puzzle);
