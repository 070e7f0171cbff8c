/* A window holds one pen, which any widget in it can find. */
#pragma once

#include "model/nq-pen.h"

#include <gtk/gtk.h>

static inline void
nq_pen_hold (NqPen *pen, GtkWindow *window)
{
  g_object_set_data_full (G_OBJECT (window), "nq-pen", g_object_ref (pen), g_object_unref);
}

static inline NqPen *
nq_pen_find (gpointer widget)
{
  return g_object_get_data (G_OBJECT (gtk_widget_get_root (widget)), "nq-pen");
}
