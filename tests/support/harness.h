/* Drives the real window: keys and clicks go through the X server. Run under with-display. */
#pragma once

#include "support/wait.h"
#include "ui/nq-window.h"

/* In place of g_test_init(). Warnings are fatal. */
void harness_init (int *argc, char ***argv);

/* Starts the application alone, for the benchmark. */
void harness_start (void);

/* A window with fresh settings and the keyboard focus; harness_reopen() keeps the settings. */
NqWindow *harness_open (int size);
NqWindow *harness_reopen (void);

/* A fresh window, on Learn's first step. */
NqWindow *harness_open_learn (void);

/* Closes the window, dropping any lesson, and checks that it and all its widgets are finalised. */
void harness_close (NqWindow *window);

/* The first widget under @root whose id in its .ui file is @id, preferring one on show. */
gpointer harness_find (gpointer root, const char *id);
const char *harness_text (gpointer root, const char *id);

/* The button, check box or menu item on show with this label, less its mnemonic, or tooltip. */
gpointer harness_find_control (gpointer root, const char *label);

/* Runs xdotool, and lets the window handle what it did. */
void harness_xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);
#define harness_keys(keys) harness_xdotool ("key %s", keys)

void harness_point (gpointer widget, double x, double y);
void harness_click (gpointer widget);
void harness_point_at_square (gpointer board, int row, int column);
void harness_click_square (gpointer board, int row, int column);
void harness_press (gpointer root, const char *label);
void harness_activate (gpointer widget, const char *detailed_action);

/* Drags what is under the pointer, in this program or another, to @widget's drop target. */
void harness_drag_to (gpointer widget, double x, double y);

/* They are off after harness_init(). A change holds for the widgets that are shown after it. */
void harness_set_animations (gboolean are_on);

/* Starts @view's animated scroll to nearly its end, as a click on its scroll bar does. */
void harness_start_gliding (gpointer view);

/* Waits for a dialog of the application to have the focus, and returns it. */
gpointer harness_wait_for_dialog (void);

/* Clicks a button of the question that is opening over @window. */
void harness_answer (NqWindow *window, const char *label);

/* Types @path into the file chooser that is opening, and confirms it, even to replace a file. */
void harness_choose_file (const char *path);

/* Runs a line of shell while the main loop turns, and returns its output. */
char *harness_run (const char *line);

/* The clipboard's text, as another program gets it. */
char *harness_paste (void);

/* Has another program copy @text, and presses Ctrl+V. */
void harness_paste_from_outside (const char *text);

/* Turns the main loop until the window has been laid out and drawn afresh. */
void harness_settle (gpointer widget);
