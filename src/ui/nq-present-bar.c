#include "config.h"

#include "ui/nq-present-bar.h"

#include "ui/nq-pointer.h"

#include <glib/gi18n.h>

#define REST_MS 2500

struct _NqPresentBar
{
  AdwBin parent_instance;

  GtkEventController *motion; /* NULL unless it is presenting */
  GtkEventController *click;
  guint rest_source;
  guint inhibit_cookie;
};

G_DEFINE_FINAL_TYPE (NqPresentBar, nq_present_bar, ADW_TYPE_BIN)

gboolean
nq_present_bar_is_presenting (NqPresentBar *self)
{
  return self->motion != NULL;
}

static GtkWidget *
get_window (NqPresentBar *self)
{
  return GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
set_resting (NqPresentBar *self, gboolean is_resting)
{
  g_clear_handle_id (&self->rest_source, g_source_remove);
  if (is_resting)
    gtk_widget_add_css_class (get_window (self), "resting");
  else
    gtk_widget_remove_css_class (get_window (self), "resting");
  gtk_widget_set_cursor_from_name (get_window (self), is_resting ? "none" : NULL);
}

static void
rest (gpointer data)
{
  NqPresentBar *self = data;

  self->rest_source = 0;
  set_resting (self, TRUE);
}

static void
wake (NqPresentBar *self)
{
  set_resting (self, FALSE);
  self->rest_source = g_timeout_add_once (REST_MS, rest, self);
}

static void
on_motion (NqPresentBar *self)
{
  if (nq_pointer_has_moved (self->motion))
    wake (self);
}

static GtkEventController *
watch_window (NqPresentBar *self, gpointer controller, const char *signal, GCallback callback)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (get_window (self), controller);
  return controller;
}

void
nq_present_bar_start (NqPresentBar *self)
{
  GtkWindow *window = GTK_WINDOW (get_window (self));

  set_resting (self, TRUE);
  self->motion =
      watch_window (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion));
  self->click = watch_window (self, gtk_gesture_click_new (), "pressed", G_CALLBACK (wake));
  self->inhibit_cookie = gtk_application_inhibit (gtk_window_get_application (window), window,
                                                  GTK_APPLICATION_INHIBIT_IDLE, _ ("Presenting"));
  gtk_widget_add_css_class (GTK_WIDGET (window), "presenting");
  gtk_window_fullscreen (window);
  g_object_notify (G_OBJECT (self), "presenting");
}

static void
leave_full_screen (NqPresentBar *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, leave_full_screen, self);
  if (!nq_present_bar_is_presenting (self))
    gtk_window_unfullscreen (GTK_WINDOW (get_window (self)));
}

void
nq_present_bar_end (NqPresentBar *self)
{
  GtkWindow *window = GTK_WINDOW (get_window (self));

  set_resting (self, FALSE);
  gtk_widget_remove_controller (GTK_WIDGET (window), g_steal_pointer (&self->motion));
  gtk_widget_remove_controller (GTK_WIDGET (window), g_steal_pointer (&self->click));
  gtk_widget_remove_css_class (GTK_WIDGET (window), "presenting");

  if (self->inhibit_cookie != 0)
    gtk_application_uninhibit (gtk_window_get_application (window), self->inhibit_cookie);

  /* Until a frame has been laid out in small type, the window could not have its old size. */
  g_signal_connect_object (gtk_widget_get_frame_clock (GTK_WIDGET (self)), "after-paint",
                           G_CALLBACK (leave_full_screen), self, G_CONNECT_SWAPPED);
  g_object_notify (G_OBJECT (self), "presenting");
}

static void
nq_present_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, nq_present_bar_is_presenting (NQ_PRESENT_BAR (object)));
}

static void
nq_present_bar_dispose (GObject *object)
{
  g_clear_handle_id (&NQ_PRESENT_BAR (object)->rest_source, g_source_remove);
  G_OBJECT_CLASS (nq_present_bar_parent_class)->dispose (object);
}

static void
nq_present_bar_class_init (NqPresentBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nq_present_bar_get_property;
  object_class->dispose = nq_present_bar_dispose;
  g_object_class_install_property (
      object_class, 1, g_param_spec_boolean ("presenting", NULL, NULL, FALSE, G_PARAM_READABLE));
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "presentbar");
}

static void
nq_present_bar_init (NqPresentBar *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "chrome");
}
