/* Shows the first of its children whose natural width fits, or else the last. It stands for
 * AdwSqueezer, which is deprecated, and for AdwBreakpoint, which the oldest libadwaita lacks. */
#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_FIRST_FIT (nq_first_fit_get_type ())
G_DECLARE_FINAL_TYPE (NqFirstFit, nq_first_fit, NQ, FIRST_FIT, GtkBox)
