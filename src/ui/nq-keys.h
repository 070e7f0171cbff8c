/* The keys that a text field, a list or a slider would want too.
 *
 * Application accelerators would take them from text fields, and bubble-phase
 * shortcuts would lose them to lists. So the window sees them first, and stands
 * aside where the focused widget has the better claim. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *trigger; /* as for gtk_shortcut_trigger_parse_string() */
  const char *action;  /* a detailed action name */
} NqKey;

/* Binds @keys, which end with an empty one, in all of @window. Each activates its
 * action on @target, for as long as that is on show. */
void nq_keys_bind (GtkWidget *window, GtkWidget *target, const NqKey *keys);
