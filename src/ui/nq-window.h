/* The one window: a header bar over the pages. */
#pragma once

#include "ui/nq-job-bar.h"
#include "ui/nq-page.h"

#define NQ_TYPE_WINDOW (nq_window_get_type ())
G_DECLARE_FINAL_TYPE (NqWindow, nq_window, NQ, WINDOW, AdwApplicationWindow)

NqWindow *nq_window_new (GtkApplication *application);

NqPage *nq_window_get_page (NqWindow *self);
NqJobBar *nq_window_get_job_bar (NqWindow *self);

/* Shows the page called @name and returns it, or NULL if there is none. */
NqPage *nq_window_show_page (NqWindow *self, const char *name);

/* Leaves the check page for the one that was on show before it. */
void nq_window_go_back (NqWindow *self);

/* Both check it, or open it in Practice if it is a puzzle. @size may be 0. */
void nq_window_open_file (NqWindow *self, const char *path, int size);
void nq_window_open_stdin (NqWindow *self, GInputStream *stream, int size);

/* Both show the page. Undo brings back what Practice had. */
void nq_window_practise (NqWindow *self, const NqPosition *position);
void nq_window_show_solutions_of (NqWindow *self, const NqPosition *puzzle);

void nq_window_set_size_everywhere (NqWindow *self, int size);

/* Full screen, with large type and no header bar. */
void nq_window_set_presenting (NqWindow *self, gboolean presenting);
gboolean nq_window_is_presenting (NqWindow *self);

/* In nq-window-actions.c: the win.* actions and their keys. */
void nq_window_add_actions (NqWindow *self);
