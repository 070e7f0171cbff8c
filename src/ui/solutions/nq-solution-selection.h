/* Presents a solution list and its selected number to a GTK view. */
#pragma once

#include "model/nq-solution-list.h"

#include <gtk/gtk.h>

#define NQ_TYPE_SOLUTION_SELECTION (nq_solution_selection_get_type ())
G_DECLARE_FINAL_TYPE (NqSolutionSelection, nq_solution_selection, NQ, SOLUTION_SELECTION, GObject)

GtkSelectionModel *nq_solution_selection_new (NqSolutionList *list);
