/* Copies the selected solutions as text, and offers to save what the clipboard cannot hold. */
#pragma once

#include "model/solutions/nq-copy-request.h"

/* The toasts and the job go to the window that holds @widget. */
void nq_selection_copy_start (gpointer widget, const NqCopyRequest *request);
