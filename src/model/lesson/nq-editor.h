/* Changes the draft, and knows which of its screens is chosen. Its properties are listed at the end
 * of nq-editor.c.
 *
 * Signals: "chosen" (NqEditor *), when the chosen screen is to be brought on show.
 * "added" (NqEditor *), when nq_editor_add() has added one.
 * "refused" (NqEditor *, const char *why). */
#pragma once

#include "model/lesson/nq-draft.h"
#include "model/nq-pen.h"

#define NQ_TYPE_EDITOR (nq_editor_get_type ())
G_DECLARE_FINAL_TYPE (NqEditor, nq_editor, NQ, EDITOR, NqModel)

/* Call it once, first. */
void nq_editor_follow (NqEditor *self, NqDraft *draft, NqPen *pen);

NqDraft *nq_editor_get_draft (NqEditor *self);
guint nq_editor_count_screens (NqEditor *self);

/* NULL while the draft has no screens. */
const NqScreen *nq_editor_get_screen (NqEditor *self);
guint nq_editor_get_index (NqEditor *self);

/* The chosen screen's picture, with its answers. */
const NqScene *nq_editor_get_scene (NqEditor *self);

/* While the chosen screen is on show, what the pen draws is drawn on it. */
gboolean nq_editor_is_on_show (NqEditor *self);
void nq_editor_set_on_show (NqEditor *self, gboolean is_on_show);

/* Takes @screen, and chooses it in its place after the chosen one. NULL is the pen's board. */
void nq_editor_add (NqEditor *self, NqScreen *screen);

/* An @index past the end means the last. */
void nq_editor_choose (NqEditor *self, guint index);

/* These change the chosen screen. */
void nq_editor_move_to (NqEditor *self, guint index);
void nq_editor_duplicate (NqEditor *self);
void nq_editor_delete (NqEditor *self);
void nq_editor_set_words (NqEditor *self, const char *words);
void nq_editor_toggle_answer (NqEditor *self, NqSquare square);

void nq_editor_undo (NqEditor *self);
void nq_editor_redo (NqEditor *self);
