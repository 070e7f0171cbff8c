/* A GtkDropDown or an AdwComboRow whose choices change. */
#pragma once

#include <gtk/gtk.h>

/* Its model must be a GtkStringList. Replacing the names moves the selection, which is not the
 * user's choice, so the handler @on_chosen with @data hears nothing of it. */
void nq_drop_down_refill (gpointer self,
                          const char *const *names,
                          guint selected,
                          GCallback on_chosen,
                          gpointer data);
