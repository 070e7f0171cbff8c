/* A row of the list: a thumbnail, a number and the columns. */
#pragma once

#include "model/solutions/nq-rows.h"
#include "model/solutions/nq-solution-item.h"

#include <gtk/gtk.h>

#define NQ_TYPE_SOLUTION_ROW (nq_solution_row_get_type ())
G_DECLARE_FINAL_TYPE (NqSolutionRow, nq_solution_row, NQ, SOLUTION_ROW, GtkBox)

/* The list view keeps some 200 rows alive. To keep them cheap, a row stays blank
 * until its number is in @near, which its owner keeps, and fills it in after a change. */
GtkWidget *nq_solution_row_new (const NqRange *near);
void nq_solution_row_fill (NqSolutionRow *self);

/* Follows @item, or nothing if that is NULL. */
void nq_solution_row_set_item (NqSolutionRow *self, NqSolutionItem *item);
NqSolutionItem *nq_solution_row_get_item (NqSolutionRow *self);
