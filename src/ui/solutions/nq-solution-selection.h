/* Presents the list of solutions, and the number of the one on show, to a GTK view. */
#pragma once

#include "model/solutions/nq-solutions.h"

#include <gtk/gtk.h>

#define NQ_TYPE_SOLUTION_SELECTION (nq_solution_selection_get_type ())
G_DECLARE_FINAL_TYPE (NqSolutionSelection, nq_solution_selection, NQ, SOLUTION_SELECTION, GObject)

GtkSelectionModel *nq_solution_selection_new (NqSolutions *solutions);
