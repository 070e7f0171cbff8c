/* Copies the selected solutions as text, and offers to save what the clipboard cannot hold. */
#pragma once

#include "model/solutions/nq-selection.h"
#include "model/solutions/nq-solutions.h"
#include "text/nq-format.h"

/* @selection must not be empty. The toasts and the job go to the window that holds @widget. */
void nq_selection_copy_start (gpointer widget,
                              NqSolutions *model,
                              NqSelection *selection,
                              NqFormat format);
