/* Carries out an export or a print in the window's job bar, and says how it went. */
#pragma once

#include "draw/nq-export-options.h"
#include "draw/nq-subject.h"
#include "ui/nq-window.h"

/* Takes the type from the ending of @path, or adds the options' ending to a name with none.
 * It asks before it replaces any file but @path, which the file chooser has asked about. */
void nq_export_job_save (NqWindow *window,
                         const NqSubject *subject,
                         const NqExportOptions *options,
                         const char *path);

/* Opens the print dialog; or, given a @pdf_path, prints to that file without one. */
void nq_export_job_print (NqWindow *window,
                          const NqSubject *subject,
                          const NqExportOptions *options,
                          const char *pdf_path);
