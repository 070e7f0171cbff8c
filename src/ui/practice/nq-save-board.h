/* Saves a board as a grid of text, in the job bar. */
#pragma once

#include "core/nq-position.h"

#include <gtk/gtk.h>

/* Tells the user how it ended, in the window that holds @widget. */
void nq_save_board (GtkWidget *widget, const NqPosition *position, const char *path);
