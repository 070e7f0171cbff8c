#include "ui/nq-cursor.h"

struct _NqCursor
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (NqCursor, nq_cursor, GTK_TYPE_WIDGET)

static guint moved_signal;
static guint left_signal;

void
nq_cursor_describe (NqCursor *self, const char *description)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, description,
                                  -1);
}

static void
on_focus_changed (NqCursor *self)
{
  if (gtk_widget_has_focus (GTK_WIDGET (self)))
    g_signal_emit (self, moved_signal, 0, 0, 0);
  else
    g_signal_emit (self, left_signal, 0);
}

static void
nq_cursor_class_init (NqCursorClass *klass)
{
  static const int moves[][3] = {
    { GDK_KEY_Left, 0, -1 }, { GDK_KEY_Right, 0, 1 }, { GDK_KEY_Up, -1, 0 }, { GDK_KEY_Down, 1, 0 }
  };
  static const guint presses[] = { GDK_KEY_space, GDK_KEY_Return, GDK_KEY_KP_Enter };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GSignalFlags flags = G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
  moved_signal = g_signal_new ("moved", NQ_TYPE_CURSOR, flags, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                               G_TYPE_INT, G_TYPE_INT);
  left_signal = g_signal_new ("left", NQ_TYPE_CURSOR, flags, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("pressed", NQ_TYPE_CURSOR, flags, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    gtk_widget_class_add_binding_signal (widget_class, moves[i][0], 0, "moved", "(ii)", moves[i][1],
                                         moves[i][2]);
  for (gsize i = 0; i < G_N_ELEMENTS (presses); i++)
    gtk_widget_class_add_binding_signal (widget_class, presses[i], 0, "pressed", NULL);
}

static void
nq_cursor_init (NqCursor *self)
{
  g_object_set (self, "focusable", TRUE, "can-target", FALSE, NULL);
  g_signal_connect (self, "notify::has-focus", G_CALLBACK (on_focus_changed), NULL);
}
