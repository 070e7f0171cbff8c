/* The window's actions that start, open, save and close a lesson, and the questions that they ask
 * so that no work is lost. win.open-lesson-file takes a path, as a byte string. */
#pragma once

#include "model/learn/nq-learn.h"
#include "model/lesson/nq-draft.h"

#include <gtk/gtk.h>

/* Call it after binding the pages' keys, since a lesson that is in use takes Ctrl+S from them.
 * It also keeps @window's title, and has it ask before it closes. */
void nq_lesson_actions_add (GtkApplicationWindow *window, NqDraft *draft, NqLearn *learn);

/* Brings back any unsaved lesson that an earlier run left. That takes the job bar of the new
 * @window, so whatever else is to be opened must wait until @then is called. */
typedef void (*NqRecoveredFunc) (GtkApplicationWindow *window);
void nq_lesson_actions_recover (GtkApplicationWindow *window, NqRecoveredFunc then);
