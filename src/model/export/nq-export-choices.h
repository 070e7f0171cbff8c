/* The export dialog's state: a property for each option, and a "has-" property that says whether it
 * applies. A list of nq-export-lists.h also has a "-names" property. "options" is notified whenever
 * the export would come out differently. */
#pragma once

#include "model/export/nq-export-plan.h"
#include "model/nq-model.h"

#define NQ_TYPE_EXPORT_CHOICES (nq_export_choices_get_type ())
G_DECLARE_FINAL_TYPE (NqExportChoices, nq_export_choices, NQ, EXPORT_CHOICES, NqModel)

/* Call it once, first. Nothing is written to @settings until nq_export_choices_remember(). */
void nq_export_choices_start (NqExportChoices *self, GSettings *settings, gboolean for_printer);

/* Turns to @subject. What would be remembered stays, and so do the title and the caption. */
void nq_export_choices_set_subject (NqExportChoices *self, const NqSubject *subject);

void nq_export_choices_remember (NqExportChoices *self);

const NqExportOptions *nq_export_choices_get_options (NqExportChoices *self);

gboolean nq_export_choices_wants_key_file (NqExportChoices *self);

/* The pictures that are wanted, which for a lesson's web page are all of its screens. It fails if
 * the range's fields make no sense. */
NqSubject *nq_export_choices_dup_subject (NqExportChoices *self, GError **error);

/* Bounds the choice of a row, once a picture has been found. */
void nq_export_choices_set_board_size (NqExportChoices *self, int size);
