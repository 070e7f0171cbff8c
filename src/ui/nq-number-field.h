/* Makes a spin button refuse a bad number with a message, where it would silently clamp it. */
#pragma once

#include <gtk/gtk.h>

/* @what is the translated subject of the message, such as “The board size”. */
void nq_number_field_guard (GtkSpinButton *field, const char *what);
