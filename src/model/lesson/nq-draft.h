/* The lesson that a teacher has open, with its Undo. It knows nothing of files.
 *
 * Properties: "lesson", which any change notifies; "title"; "open"; "editing", while the strip is
 * wanted; "modified"; "can-undo" and "can-redo".
 *
 * Signals: "opened" (NqDraft *), by nq_draft_open(), before anything is notified. */
#pragma once

#include "lesson/nq-lesson.h"
#include "model/nq-model.h"

#define NQ_TYPE_DRAFT (nq_draft_get_type ())
G_DECLARE_FINAL_TYPE (NqDraft, nq_draft, NQ, DRAFT, NqModel)

/* NULL if none is open. */
const NqLesson *nq_draft_get_lesson (NqDraft *self);
gboolean nq_draft_is_editing (NqDraft *self);

/* Starts afresh on @lesson, which counts as saved, or on none. */
void nq_draft_open (NqDraft *self, const NqLesson *lesson, gboolean is_editing);

/* Takes @lesson, a changed copy. @index is the screen that the change is about. Changes in a row
 * that have the same @run, such as typed letters, are undone as one; it may be NULL. */
void nq_draft_edit (NqDraft *self, NqLesson *lesson, guint index, const char *run);
void nq_draft_end_run (NqDraft *self);

/* Each returns the screen that the change was about. */
guint nq_draft_undo (NqDraft *self);
guint nq_draft_redo (NqDraft *self);

/* @lesson is what a file holds now; NULL if no file holds any form of it. */
void nq_draft_set_saved (NqDraft *self, const NqLesson *lesson);
gboolean nq_draft_is_modified (NqDraft *self);
