/* Carries out an export or a print in the window's job bar, and says how it went. */
#pragma once

#include "draw/nq-export-options.h"
#include "draw/nq-subject.h"
#include "ui/nq-window.h"

/* Saves one file under exactly @path, which the file chooser has asked about. A sandbox grants no
 * other name. The ending gives the type; a name with none takes the options'. */
void nq_export_job_save (NqWindow *window,
                         const NqSubject *subject,
                         const NqExportOptions *options,
                         const char *path);

/* Saves numbered files in @folder, and asks before it replaces any. */
void nq_export_job_save_batch (NqWindow *window,
                               const NqSubject *subject,
                               const NqExportOptions *options,
                               const char *folder);

/* Opens the print dialog. */
void nq_export_job_print (NqWindow *window,
                          const NqSubject *subject,
                          const NqExportOptions *options);
