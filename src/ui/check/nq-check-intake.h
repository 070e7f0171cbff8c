/* The clipboard, the file chooser and drops, which all lead to the check page. */
#pragma once

#include "ui/check/nq-check-page.h"

/* Gives @window the actions and the drop target that hand a text to @page. */
void nq_check_intake_add (GtkApplicationWindow *window, NqCheckPage *page);
