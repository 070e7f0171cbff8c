/* A counter's solutions as a list model of NqSolutionItem, with one selected.
 *
 * GtkListView keeps its height in an int, and breaks at some tens of millions of
 * rows. So the model holds a span of the solutions, at a 64-bit offset. Moving the
 * span renumbers the items in place. Boards are fetched a page at a time, for the
 * items that someone holds, into a cache of bounded size.
 *
 * Signals: "fetched" (NqSolutionList *), when a page of boards has arrived. */
#pragma once

#include "model/solutions/nq-counter.h"
#include "model/solutions/nq-solution-item.h"

#define NQ_LIST_SPAN 1000000

#define NQ_TYPE_SOLUTION_LIST (nq_solution_list_get_type ())
G_DECLARE_FINAL_TYPE (NqSolutionList, nq_solution_list, NQ, SOLUTION_LIST, NqModel)

NqSolutionList *nq_solution_list_new (NqCounter *counter);

/* How many solutions come before the span. */
guint64 nq_solution_list_get_offset (NqSolutionList *self);

/* Whether some solutions that are counted have yet to be added to the span. */
gboolean nq_solution_list_is_growing (NqSolutionList *self);

/* Moves the span, if need be, so that @number is well inside it. */
void nq_solution_list_reach (NqSolutionList *self, guint64 number);

/* Has the boards of @range fetched too, wherever the span is, until the next call or catalog. */
void nq_solution_list_watch (NqSolutionList *self, NqRange range);

/* NULL unless the board is in the cache. It lasts until the main loop turns. */
const NqSolution *nq_solution_list_look_up (NqSolutionList *self, guint64 number);

/* The selection may run ahead of the count. It then waits there for its solution,
 * and falls back to the last one if the search ends or stops short of it. */
void nq_solution_list_select (NqSolutionList *self, guint64 number);
guint64 nq_solution_list_get_selected (NqSolutionList *self);

/* Selects @number, kept within the solutions that can exist, and has the counter find it. */
void nq_solution_list_go_to (NqSolutionList *self, guint64 number);

/* NULL until it has been found and fetched. */
const NqSolution *nq_solution_list_get_selected_solution (NqSolutionList *self);
