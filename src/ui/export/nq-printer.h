/* Prints, and keeps the printer, its settings and its paper for the next print, across launches.
 * What belongs to one print starts afresh: the pages, the copies, the time and the file's name. */
#pragma once

#include "model/export/nq-export-request.h"

#include <gtk/gtk.h>

/* Opens the print dialog for a @request that has been prepared. */
void nq_printer_print (GtkWindow *window, NqExportRequest *request);
