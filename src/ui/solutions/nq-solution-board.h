/* The large board of the Solutions page. A click on a square narrows the list, and a drag takes the
 * picture away. It is two stops for Tab: the whole board, where the page's keys work, and then its
 * squares. While a solution is far ahead of the count, it shows how far. */
#pragma once

#include "ui/solutions/nq-solutions-part.h"

#define NQ_TYPE_SOLUTION_BOARD (nq_solution_board_get_type ())
G_DECLARE_FINAL_TYPE (NqSolutionBoard, nq_solution_board, NQ, SOLUTION_BOARD, NqSolutionsPart)

/* Adds "let-go", which takes a row and a column, to the page's @group. */
void nq_solution_board_add_actions (NqSolutionBoard *self, GActionMap *group);

/* Drops any click that is still being tried, and takes the focus from the squares to the whole
 * board. Returns whether there was such a click. */
gboolean nq_solution_board_stop (NqSolutionBoard *self);
