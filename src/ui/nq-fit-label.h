/* A text that always takes the height of a given number of lines, so that nothing near it jumps.
 * One that would not fit is set smaller, never cut short.
 *
 * Properties: "label", "lines", and "style", a CSS class. */
#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_FIT_LABEL (nq_fit_label_get_type ())
G_DECLARE_FINAL_TYPE (NqFitLabel, nq_fit_label, NQ, FIT_LABEL, GtkWidget)
