/* A button of Preferences, for one value of an "app." action that changes how boards look. It
 * shows a board as that value would make it.
 *
 * Properties: "title", to be set in a .ui file. */
#pragma once

#include <gtk/gtk.h>

#define NQ_TYPE_LOOK_BUTTON (nq_look_button_get_type ())
G_DECLARE_FINAL_TYPE (NqLookButton, nq_look_button, NQ, LOOK_BUTTON, GtkToggleButton)
