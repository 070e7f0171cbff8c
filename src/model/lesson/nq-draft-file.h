/* Which file the draft belongs in. Whatever replaces or saves the draft goes through this.
 *
 * Properties: "window-title".
 * Signals: "unsaved-changed" (NqDraftFile *), when what a crash would lose may have changed. */
#pragma once

#include "model/lesson/nq-draft.h"
#include "model/lesson/nq-stored-lesson.h"

#define NQ_TYPE_DRAFT_FILE (nq_draft_file_get_type ())
G_DECLARE_FINAL_TYPE (NqDraftFile, nq_draft_file, NQ, DRAFT_FILE, NqModel)

NqDraftFile *nq_draft_file_new (NqDraft *draft);
NqDraft *nq_draft_file_get_draft (NqDraftFile *self);

/* @stored becomes the draft. With no lesson in it, the draft is closed. */
void nq_draft_file_open (NqDraftFile *self, const NqStoredLesson *stored, gboolean is_editing);

/* The same, for a lesson that has changes which its file lacks. */
void nq_draft_file_open_unsaved (NqDraftFile *self, const NqStoredLesson *stored);

/* Whether the draft came from this file, and the file is as it was then. */
gboolean nq_draft_file_has_open (NqDraftFile *self, const NqStoredLesson *stored);

/* The draft as it is now, ready to be written to its own file. */
NqStoredLesson *nq_draft_file_dup_stored (NqDraftFile *self);

/* Call it once @stored is written. Changes that were made meanwhile stay unsaved. */
void nq_draft_file_set_saved (NqDraftFile *self, const NqStoredLesson *stored);

/* What to call the lesson, in a few words on one line; and a name for its file. */
char *nq_draft_file_describe (NqDraftFile *self);
char *nq_draft_file_propose_name (NqDraftFile *self);
