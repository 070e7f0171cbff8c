/* Writes a short text to a file, in the window's job bar, and says how that went. */
#pragma once

#include <gtk/gtk.h>

/* Takes @text. */
void nq_save_text (gpointer widget, char *text, const char *path);
