/* Binds the window's keys, some of which a text field, a list or a slider also uses.
 *
 * Application accelerators would take them from text fields, and bubble-phase
 * shortcuts would lose them to lists. So the window sees them first, and passes
 * on those that the focused widget needs. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *trigger; /* accelerators, with "|" between them */
  const char *action;  /* a detailed action name */
} NqKey;

/* Binds @keys, which end with an empty one, in all of @window. Each activates its
 * action on @target, for as long as that is on show. */
void nq_keys_bind (GtkWidget *window, GtkWidget *target, const NqKey *keys);

/* A menu that closes leaves the focus inside itself or on its button, where the keys would be
 * dead. This has @focus_home called with @window whenever that happens. */
void nq_keys_keep_alive (GtkWindow *window, GCallback focus_home);
