/* The first page of an export, drawn in the background, over a line that says what will
 * be made or why it cannot be. */
#pragma once

#include "export/nq-export-options.h"
#include "export/nq-subject.h"

#include <adwaita.h>

#define NQ_TYPE_EXPORT_PREVIEW (nq_export_preview_get_type ())
G_DECLARE_FINAL_TYPE (NqExportPreview, nq_export_preview, NQ, EXPORT_PREVIEW, AdwBin)

/* @confirm is the button that starts the export. It is insensitive while there is an error. */
void nq_export_preview_set_button (NqExportPreview *self, GtkWidget *confirm);

void nq_export_preview_update (NqExportPreview *self,
                               const NqSubject *subject,
                               const NqExportOptions *options);
void nq_export_preview_show_error (NqExportPreview *self, const char *message);
