/* Carries out an export or a print in the window's job bar, and says how it went. */
#pragma once

#include "export/nq-export-options.h"
#include "export/nq-subject.h"

#include <gtk/gtk.h>

/* Saves one file under exactly @path, which the file chooser has asked about. With a @key_path, the
 * answers go there. */
void nq_export_job_save (GtkWidget *window,
                         const NqSubject *subject,
                         const NqExportOptions *options,
                         const char *path,
                         const char *key_path);

/* Saves numbered files in @folder, and asks before it replaces any. */
void nq_export_job_save_batch (GtkWidget *window,
                               const NqSubject *subject,
                               const NqExportOptions *options,
                               const char *folder);

/* Opens the print dialog. */
void nq_export_job_print (GtkWidget *window,
                          const NqSubject *subject,
                          const NqExportOptions *options);
