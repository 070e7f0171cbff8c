/* Keeps the printer, its settings and its paper from one print to the next, and across launches.
 * What belongs to one print starts afresh: the pages, the copies, the time and the file's name. */
#pragma once

#include "export/nq-export-options.h"

#include <gtk/gtk.h>

/* Gives @operation the last print's choices, and stores its own if it goes ahead. The document is
 * laid out for @paper, which is also the paper offered unless the last print had the same layout.
 */
void nq_printer_set_up (GtkPrintOperation *operation,
                        const char *name,
                        NqPaper paper,
                        gboolean is_wide);
