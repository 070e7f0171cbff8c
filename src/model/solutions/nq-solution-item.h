/* One place in the list: a number, and its board once that has been fetched. */
#pragma once

#include "core/nq-position.h"
#include "model/nq-model.h"

#define NQ_TYPE_SOLUTION_ITEM (nq_solution_item_get_type ())
G_DECLARE_FINAL_TYPE (NqSolutionItem, nq_solution_item, NQ, SOLUTION_ITEM, NqModel)

guint64 nq_solution_item_get_number (NqSolutionItem *self);

/* NULL until it has been fetched. */
const NqSolution *nq_solution_item_get_solution (NqSolutionItem *self);

void nq_solution_item_set (NqSolutionItem *self, guint64 number, const NqSolution *solution);
