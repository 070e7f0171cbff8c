/* A window outside the sandbox, which copies the file that is dropped on it to its argument. */
#include <gtk/gtk.h>

static gboolean
on_drop (const char *path, const GValue *value)
{
  GSList *files = g_value_get_boxed (value);
  g_autoptr (GFile) copy = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  g_file_copy (files->data, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
  return TRUE;
}

int
main (int argc, char **argv)
{
  GtkDropTarget *target;
  GtkWidget *window;

  gtk_init ();
  window = g_object_new (GTK_TYPE_WINDOW, "title", "Drop Target", NULL);
  target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), argv[1]);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (target));
  gtk_window_present (GTK_WINDOW (window));
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}
