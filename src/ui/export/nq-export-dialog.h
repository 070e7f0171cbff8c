/* A preview of an export or a print, with a choice of topic and format and, folded away, the other
 * options. */
#pragma once

#include "model/export/nq-topics.h"

#include <adwaita.h>

typedef enum
{
  NQ_TARGET_FILE,
  NQ_TARGET_PRINTER
} NqTarget;

#define NQ_TYPE_EXPORT_DIALOG (nq_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (NqExportDialog, nq_export_dialog, NQ, EXPORT_DIALOG, AdwWindow)

/* It opens on the first of @topics. A printer is offered no text. */
void nq_export_dialog_show_topics (GtkWidget *widget, GArray *topics, NqTarget target);

/* The same with just one, for a file. */
void nq_export_dialog_show (GtkWidget *widget, const NqSubject *subject);
