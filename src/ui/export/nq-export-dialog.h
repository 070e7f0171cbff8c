/* A preview of an export or a print, with presets and, folded away, every option. */
#pragma once

#include "export/nq-subject.h"

#include <adwaita.h>
typedef enum
{
  NQ_TARGET_FILE,
  NQ_TARGET_PRINTER
} NqTarget;

#define NQ_TYPE_EXPORT_DIALOG (nq_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NqExportDialog, nq_export_dialog, NQ, EXPORT_DIALOG, AdwWindow)

void nq_export_dialog_show (GtkWidget *widget, const NqSubject *subject, NqTarget target);
