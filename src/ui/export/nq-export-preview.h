/* The first page of an export, drawn in the background, over a line that says what will
 * be made or why it cannot be. An animation plays. "can-export" is false while there is an error.
 */
#pragma once

#include "model/export/nq-export-choices.h"

#include <adwaita.h>

#define NQ_TYPE_EXPORT_PREVIEW (nq_export_preview_get_type ())
G_DECLARE_FINAL_TYPE (NqExportPreview, nq_export_preview, NQ, EXPORT_PREVIEW, AdwBin)

/* Shows what @choices would make, from now on. */
void nq_export_preview_follow (NqExportPreview *self, NqExportChoices *choices);

/* The page or frame on show. */
guint nq_export_preview_get_page (NqExportPreview *self);
