/* Tables of keys, from which the keys are bound and the shortcuts window is made.
 *
 * Application accelerators would take keys from text fields, and bubble-phase
 * shortcuts would lose them to lists. So the window sees them first, and passes
 * on those that the focused widget needs. */
#pragma once

#include <gtk/gtk.h>

/* A row of a table, which ends with an empty one. */
typedef struct
{
  const char *trigger; /* accelerators, apart by spaces; any after a "|" work but are not listed */
  const char *action;  /* a detailed action name, or NULL if the keys are bound elsewhere */
  const char *title;   /* marked with N_ (), or NULL to stay out of the shortcuts window */
  const char *part;    /* if the keys work only while a template child is on show, its name */
} NqKey;

/* A heading in the shortcuts window, for the rows that follow it. */
#define NQ_KEY_GROUP(title)                                                                        \
  {                                                                                                \
    "", NULL, title                                                                                \
  }

/* Binds @keys in all of @window. Each activates its action on @target, or on its part of that, for
 * as long as that is on show. */
void nq_keys_bind (GtkWidget *window, GtkWidget *target, const NqKey *keys);

/* A menu that closes leaves the focus inside itself or on its button, where the keys would be
 * dead. This has @focus_home called with @window whenever that happens. */
void nq_keys_keep_alive (GtkWindow *window, GCallback focus_home);
