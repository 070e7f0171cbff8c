/* The clipboard, the file chooser and drops, which lead to the check page, or to a lesson. */
#pragma once

#include "ui/check/nq-check-page.h"

/* Gives @window the actions and the drop target that hand a text to @page. */
void nq_check_intake_add (GtkApplicationWindow *window, NqCheckPage *page);

/* Checks the files, of which there is at least one, or opens the first if all are lessons. */
void nq_check_intake_open_files (NqCheckPage *page, const char *const *paths, int size);
