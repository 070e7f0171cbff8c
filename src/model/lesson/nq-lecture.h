/* Decides where a lesson is on show. Learn plays it, and its player follows the draft. But while
 * the draft is being edited, Learn plays it only in a presentation, and otherwise the editor shows
 * it.
 *
 * Properties: "page", the name of the one on show, and "presenting", which the window sets;
 * "shows-strip"; "away", from when exploring leaves a lesson until it is on show again; and
 * "offers-return", which is that with no strip to go back by.
 *
 * Signals: "page-wanted" (NqLecture *, const char *name), with NULL for the last one with a tab.
 * "board-wanted" (NqLecture *, const NqPosition *), in Practice. */
#pragma once

#include "model/learn/nq-learn.h"
#include "model/lesson/nq-editor.h"

#define NQ_TYPE_LECTURE (nq_lecture_get_type ())
G_DECLARE_FINAL_TYPE (NqLecture, nq_lecture, NQ, LECTURE, NqModel)

/* Call it once, first. */
void nq_lecture_follow (NqLecture *self, NqEditor *editor, NqLearn *learn);

/* Leaves the screen on show for its step in Learn, or its board in Practice. */
void nq_lecture_explore (NqLecture *self);

/* Brings the lesson on show again, where it was left. */
void nq_lecture_return (NqLecture *self);
void nq_lecture_forget_return (NqLecture *self);

/* Whether it was left during this presentation, and is still away. */
gboolean nq_lecture_is_interrupted (NqLecture *self);

/* Whichever of the two applies, so that one button of a clicker does both. */
void nq_lecture_explore_or_return (NqLecture *self);
