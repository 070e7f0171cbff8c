/* Lets the keyboard move about in a picture. It lies over the picture as one stop for Tab, takes
 * the arrow keys while it has the focus, and draws nothing itself.
 *
 * Signals: "moved" (NqCursor *, int down, int right), with both 0 when it gets the focus;
 * "pressed" (NqCursor *), by Space or Enter; "left" (NqCursor *), when it loses the focus. */
#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_CURSOR (nq_cursor_get_type ())
G_DECLARE_FINAL_TYPE (NqCursor, nq_cursor, NQ, CURSOR, GtkWidget)

/* Tells a screen reader what it is on. */
void nq_cursor_describe (NqCursor *self, const char *description);
