/* The one window: a header bar over the pages. */
#pragma once

#include "model/learn/nq-learn.h"
#include "model/lesson/nq-editor.h"
#include "model/nq-pen.h"
#include "ui/nq-job-bar.h"
#include "ui/nq-page.h"

#define NQ_TYPE_WINDOW (nq_window_get_type ())
G_DECLARE_FINAL_TYPE (NqWindow, nq_window, NQ, WINDOW, AdwApplicationWindow)

NqWindow *nq_window_new (GtkApplication *application);

NqPage *nq_window_get_page (NqWindow *self);

/* nq_pen_get_scene() gives the board of the page on show, with its annotations. */
NqPen *nq_window_get_pen (NqWindow *self);
NqDraft *nq_window_get_draft (NqWindow *self);
NqEditor *nq_window_get_editor (NqWindow *self);
NqLearn *nq_window_get_learn (NqWindow *self);

/* Shows the page called @name and returns it, or NULL if there is none. */
NqPage *nq_window_show_page (NqWindow *self, const char *name);

/* These check the text or the class, or open it if it is a puzzle or a lesson. @size may be 0. */
void nq_window_open_files (NqWindow *self, const char *const *paths, int size);
void nq_window_open_stdin (NqWindow *self, GInputStream *stream, int size);

/* These switch to their page. Undo brings back the board that Practice had before. */
void nq_window_practise (NqWindow *self, const NqPosition *position);
void nq_window_show_solutions_of (NqWindow *self, const NqPosition *puzzle);

/* Solutions and Learn start again at this size, and a window that has yet to be shown opens on
 * Solutions. Practice takes the size only if its board is empty. */
void nq_window_start_afresh (NqWindow *self, int size);
