/* Tells the pointer's real motion from that which GTK makes up whenever the layout changes. */
#pragma once

#include <gtk/gtk.h>

static inline gboolean
nq_pointer_has_moved (GtkEventController *motion)
{
  return gtk_event_controller_get_current_event_time (motion) != GDK_CURRENT_TIME;
}
