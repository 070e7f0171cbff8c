#include "config.h"

#include "ui/nq-present-bar.h"

#include "ui/nq-pointer.h"

#include <glib/gi18n.h>

#define REST_MS 2500

struct _NqPresentBar
{
  AdwBin parent_instance;

  AdwBin *header_home; /* NULL unless it is presenting */
  GtkEventController *motion;
  guint rest_source;
  guint inhibit_cookie;
};

G_DEFINE_FINAL_TYPE (NqPresentBar, nq_present_bar, ADW_TYPE_BIN)

void
nq_bin_move_child (AdwBin *from, AdwBin *to)
{
  g_autoptr (GtkWidget) child = g_object_ref (adw_bin_get_child (from));

  adw_bin_set_child (from, NULL);
  adw_bin_set_child (to, child);
}

gboolean
nq_present_bar_is_presenting (NqPresentBar *self)
{
  return self->header_home != NULL;
}

static GtkWidget *
get_window (NqPresentBar *self)
{
  return GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
show (NqPresentBar *self, gboolean is_shown)
{
  gtk_widget_set_visible (GTK_WIDGET (self), is_shown);
  gtk_widget_set_cursor_from_name (get_window (self), is_shown ? NULL : "none");
}

/* The bar stays while it is pointed at, typed in, or has a menu open. */
static gboolean
on_rested (gpointer data)
{
  NqPresentBar *self = data;

  if (gtk_widget_get_state_flags (data) & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_WITHIN))
    return G_SOURCE_CONTINUE;
  self->rest_source = 0;
  show (self, FALSE);
  return G_SOURCE_REMOVE;
}

static void
on_motion (NqPresentBar *self)
{
  if (!nq_pointer_has_moved (self->motion))
    return;
  show (self, TRUE);
  g_clear_handle_id (&self->rest_source, g_source_remove);
  self->rest_source = g_timeout_add (REST_MS, on_rested, self);
}

void
nq_present_bar_start (NqPresentBar *self, AdwBin *header_home)
{
  GtkWindow *window = GTK_WINDOW (get_window (self));

  self->header_home = header_home;
  nq_bin_move_child (header_home, ADW_BIN (self));
  show (self, FALSE);

  self->motion = gtk_event_controller_motion_new ();
  gtk_event_controller_set_propagation_phase (self->motion, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (self->motion, "motion", G_CALLBACK (on_motion), self);
  gtk_widget_add_controller (GTK_WIDGET (window), self->motion);

  self->inhibit_cookie = gtk_application_inhibit (gtk_window_get_application (window), window,
                                                  GTK_APPLICATION_INHIBIT_IDLE, _ ("Presenting"));
  gtk_widget_add_css_class (GTK_WIDGET (window), "presenting");
  gtk_window_fullscreen (window);
  g_object_notify (G_OBJECT (self), "presenting");
}

void
nq_present_bar_end (NqPresentBar *self)
{
  GtkWindow *window = GTK_WINDOW (get_window (self));

  g_clear_handle_id (&self->rest_source, g_source_remove);
  gtk_widget_remove_controller (GTK_WIDGET (window), g_steal_pointer (&self->motion));
  gtk_widget_set_cursor (GTK_WIDGET (window), NULL);
  /* First, since the size field would keep the large type that it had when it arrived. */
  gtk_widget_remove_css_class (GTK_WIDGET (window), "presenting");
  nq_bin_move_child (ADW_BIN (self), g_steal_pointer (&self->header_home));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);

  if (self->inhibit_cookie != 0)
    gtk_application_uninhibit (gtk_window_get_application (window), self->inhibit_cookie);
  gtk_window_unfullscreen (window);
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
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
