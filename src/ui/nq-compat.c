#include "config.h"

#include "ui/nq-compat.h"

#include "ui/nq-settings.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

typedef struct
{
  GWeakRef widget;
  NqPathFunc func;
  NqFilesFunc files_func;
} PathRequest;

static PathRequest *
path_request_new (gpointer widget, NqPathFunc func)
{
  PathRequest *request = g_new0 (PathRequest, 1);

  g_weak_ref_init (&request->widget, widget);
  request->func = func;
  return request;
}

static void
path_request_finish (PathRequest *request, GFile *file)
{
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&request->widget);

  if (file != NULL && widget != NULL && gtk_widget_get_root (widget) != NULL)
    {
      if (g_file_peek_path (file) != NULL)
        request->func (widget, g_file_peek_path (file));
      else
        nq_toast (widget, _ ("That place is not a folder on this computer. Choose another."));
    }
  g_weak_ref_clear (&request->widget);
  g_free (request);
}

static PathRequest *
files_request_new (gpointer widget, NqFilesFunc func)
{
  PathRequest *request = path_request_new (widget, NULL);

  request->files_func = func;
  return request;
}

static void
files_request_finish (PathRequest *request, GListModel *chosen)
{
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&request->widget);
  g_autoslist (GFile) files = NULL;

  for (guint i = chosen != NULL ? g_list_model_get_n_items (chosen) : 0; i > 0; i--)
    files = g_slist_prepend (files, g_list_model_get_item (chosen, i - 1));
  if (files != NULL && widget != NULL && gtk_widget_get_root (widget) != NULL)
    request->files_func (widget, files);
  path_request_finish (request, NULL);
}

/* NULL until something has been saved. */
static GFile *
dup_last_folder (void)
{
  g_autofree char *uri = g_settings_get_string (nq_settings_get_export (), "folder");

  return *uri != '\0' ? g_file_new_for_uri (uri) : NULL;
}

static void
remember_folder (GFile *folder)
{
  g_autofree char *uri = folder != NULL ? g_file_get_uri (folder) : NULL;

  if (uri != NULL && g_file_peek_path (folder) != NULL)
    g_settings_set_string (nq_settings_get_export (), "folder", uri);
}

static void
remember_folder_of (GFile *file)
{
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;

  remember_folder (folder);
}

static void
launch_finish (PathRequest *request, const GError *error)
{
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&request->widget);

  if (error != NULL && widget != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    nq_toast (widget, _ ("Cannot open it: %s"), error->message);
  path_request_finish (request, NULL);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
launch_finish_unless_dismissed (PathRequest *request, const GError *error)
{
  launch_finish (request, g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED)
                              ? NULL
                              : error);
}

static void
on_file_opened (GObject *launcher, GAsyncResult *result, gpointer request)
{
  g_autoptr (GError) error = NULL;

  gtk_file_launcher_launch_finish (GTK_FILE_LAUNCHER (launcher), result, &error);
  launch_finish_unless_dismissed (request, error);
}

void
nq_compat_open_file (gpointer widget, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GtkFileLauncher) launcher = gtk_file_launcher_new (file);

  gtk_file_launcher_launch (launcher, GTK_WINDOW (gtk_widget_get_root (widget)), NULL,
                            on_file_opened, path_request_new (widget, NULL));
}

static void
on_folder_shown (GObject *launcher, GAsyncResult *result, gpointer request)
{
  g_autoptr (GError) error = NULL;

  gtk_file_launcher_open_containing_folder_finish (GTK_FILE_LAUNCHER (launcher), result, &error);
  launch_finish_unless_dismissed (request, error);
}

void
nq_compat_show_in_folder (gpointer widget, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GtkFileLauncher) launcher = gtk_file_launcher_new (file);

  gtk_file_launcher_open_containing_folder (launcher, GTK_WINDOW (gtk_widget_get_root (widget)),
                                            NULL, on_folder_shown, path_request_new (widget, NULL));
}

static GtkFileDialog *
make_saving_dialog (void)
{
  GtkFileDialog *dialog = gtk_file_dialog_new ();
  g_autoptr (GFile) folder = dup_last_folder ();

  gtk_file_dialog_set_initial_folder (dialog, folder);
  return dialog;
}

static void
on_save_chosen (GObject *dialog, GAsyncResult *result, gpointer request)
{
  g_autoptr (GFile) file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  remember_folder_of (file);
  path_request_finish (request, file);
}

void
nq_compat_choose_save_path (gpointer widget, const char *title, const char *name, NqPathFunc func)
{
  g_autoptr (GtkFileDialog) dialog = make_saving_dialog ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_initial_name (dialog, name);
  gtk_file_dialog_save (dialog, GTK_WINDOW (gtk_widget_get_root (widget)), NULL, on_save_chosen,
                        path_request_new (widget, func));
}

static void
on_open_chosen (GObject *dialog, GAsyncResult *result, gpointer request)
{
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  path_request_finish (request, file);
}

void
nq_compat_choose_open_path (gpointer widget, const char *title, NqPathFunc func)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_open (dialog, GTK_WINDOW (gtk_widget_get_root (widget)), NULL, on_open_chosen,
                        path_request_new (widget, func));
}

static void
on_files_chosen (GObject *dialog, GAsyncResult *result, gpointer request)
{
  g_autoptr (GListModel) files =
      gtk_file_dialog_open_multiple_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  files_request_finish (request, files);
}

static void
on_folders_chosen (GObject *dialog, GAsyncResult *result, gpointer request)
{
  g_autoptr (GListModel) files =
      gtk_file_dialog_select_multiple_folders_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  files_request_finish (request, files);
}

void
nq_compat_choose_files (gpointer widget, const char *title, gboolean are_folders, NqFilesFunc func)
{
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();
  GtkWindow *parent = GTK_WINDOW (gtk_widget_get_root (widget));

  gtk_file_dialog_set_title (dialog, title);
  if (are_folders)
    gtk_file_dialog_select_multiple_folders (dialog, parent, NULL, on_folders_chosen,
                                             files_request_new (widget, func));
  else
    gtk_file_dialog_open_multiple (dialog, parent, NULL, on_files_chosen,
                                   files_request_new (widget, func));
}

static void
on_folder_chosen (GObject *dialog, GAsyncResult *result, gpointer request)
{
  g_autoptr (GFile) file =
      gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  remember_folder (file);
  path_request_finish (request, file);
}

void
nq_compat_choose_folder (gpointer widget, const char *title, NqPathFunc func)
{
  g_autoptr (GtkFileDialog) dialog = make_saving_dialog ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_accept_label (dialog, _ ("_Save Here"));
  gtk_file_dialog_select_folder (dialog, GTK_WINDOW (gtk_widget_get_root (widget)), NULL,
                                 on_folder_chosen, path_request_new (widget, func));
}

#else

static void
on_file_opened (GObject *source, GAsyncResult *result, gpointer request)
{
  g_autoptr (GError) error = NULL;

  g_app_info_launch_default_for_uri_finish (result, &error);
  launch_finish (request, error);
}

void
nq_compat_open_file (gpointer widget, const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autoptr (GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context (gtk_widget_get_display (widget));

  g_app_info_launch_default_for_uri_async (uri, G_APP_LAUNCH_CONTEXT (context), NULL,
                                           on_file_opened, path_request_new (widget, NULL));
}

typedef struct
{
  PathRequest *request;
  GFile *folder;
} Showing;

/* With no file manager to point at the file, its folder is opened. */
static void
on_file_shown (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autofree Showing *showing = data;
  g_autoptr (GFile) folder = showing->folder;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);

  path_request_finish (showing->request, reply == NULL ? folder : NULL);
}

void
nq_compat_show_in_folder (gpointer widget, const char *path)
{
  GDBusConnection *bus = g_application_get_dbus_connection (g_application_get_default ());
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  Showing showing;

  if (bus == NULL)
    {
      nq_compat_open_file (widget, folder);
      return;
    }
  showing =
      (Showing){ path_request_new (widget, nq_compat_open_file), g_file_new_for_path (folder) };
  g_dbus_connection_call (bus, "org.freedesktop.FileManager1", "/org/freedesktop/FileManager1",
                          "org.freedesktop.FileManager1", "ShowItems",
                          g_variant_new_parsed ("([%s], '')", uri), NULL, G_DBUS_CALL_FLAGS_NONE,
                          -1, NULL, on_file_shown, g_memdup2 (&showing, sizeof showing));
}

static void
on_path_chosen (GtkFileChooser *chooser, int response, gpointer request)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  if (gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_SAVE)
    remember_folder_of (file);
  else if (gtk_file_chooser_get_action (chooser) == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER)
    remember_folder (file);

  /* Nothing else holds a native dialog while it is shown. */
  g_object_unref (chooser);
  path_request_finish (request, file);
}

static void
choose_path (gpointer widget,
             GtkFileChooserAction action,
             const char *title,
             const char *name,
             NqPathFunc func)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (widget)), action,
      action == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER ? _ ("_Save Here") : NULL, NULL);
  g_autoptr (GFile) folder = action != GTK_FILE_CHOOSER_ACTION_OPEN ? dup_last_folder () : NULL;

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_path_chosen),
                    path_request_new (widget, func));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
nq_compat_choose_save_path (gpointer widget, const char *title, const char *name, NqPathFunc func)
{
  choose_path (widget, GTK_FILE_CHOOSER_ACTION_SAVE, title, name, func);
}

void
nq_compat_choose_open_path (gpointer widget, const char *title, NqPathFunc func)
{
  choose_path (widget, GTK_FILE_CHOOSER_ACTION_OPEN, title, NULL, func);
}

void
nq_compat_choose_folder (gpointer widget, const char *title, NqPathFunc func)
{
  choose_path (widget, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, title, NULL, func);
}

static void
on_files_chosen (GtkFileChooser *chooser, int response, gpointer request)
{
  g_autoptr (GListModel) files =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL;

  g_object_unref (chooser);
  files_request_finish (request, files);
}

void
nq_compat_choose_files (gpointer widget, const char *title, gboolean are_folders, NqFilesFunc func)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (widget)),
      are_folders ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
      NULL);

  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_files_chosen),
                    files_request_new (widget, func));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

typedef struct
{
  void (*func) (gpointer data);
  gpointer data;
  GDestroyNotify free_data;
} Confirmation;

static void
on_confirmed (Confirmation *confirmation, const char *response, GtkWidget *dialog)
{
  /* GTK holds the closed dialog till the click is over, and the answer may free its parent. */
  if (GTK_IS_WINDOW (dialog))
    gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  confirmation->func (confirmation->data);
}

static void
confirmation_free (gpointer data, GClosure *closure)
{
  Confirmation *confirmation = data;

  if (confirmation->free_data != NULL)
    confirmation->free_data (confirmation->data);
  g_free (confirmation);
}

GtkWidget *
nq_compat_confirm (gpointer widget,
                   NqQuestion question,
                   void (*func) (gpointer data),
                   gpointer data,
                   GDestroyNotify free_data)
{
  Confirmation confirmation = { func, data, free_data };

#if ADW_CHECK_VERSION(1, 5, 0)
  AdwAlertDialog *dialog =
      ADW_ALERT_DIALOG (adw_alert_dialog_new (question.heading, question.body));

  adw_alert_dialog_add_responses (dialog, "close", _ ("_Cancel"), "confirm", question.verb, NULL);
  adw_alert_dialog_set_response_appearance (dialog, "confirm", question.appearance);
  adw_dialog_present (ADW_DIALOG (dialog), widget);
#else
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (widget)), question.heading, question.body));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "confirm", question.verb, NULL);
  adw_message_dialog_set_response_appearance (dialog, "confirm", question.appearance);
  gtk_window_present (GTK_WINDOW (dialog));
#endif

  g_signal_connect_data (dialog, "response::confirm", G_CALLBACK (on_confirmed),
                         g_memdup2 (&confirmation, sizeof confirmation), confirmation_free,
                         G_CONNECT_SWAPPED);
  return GTK_WIDGET (dialog);
}

void
nq_compat_dismiss (GtkWidget *dialog)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_close (ADW_DIALOG (dialog));
#else
  gtk_window_close (GTK_WINDOW (dialog));
#endif
}

void
nq_compat_stop_scrolling (gpointer view)
{
  GtkAdjustment *const both[] = { gtk_scrollable_get_hadjustment (view),
                                  gtk_scrollable_get_vadjustment (view) };

  for (gsize i = 0; i < G_N_ELEMENTS (both); i++)
    gtk_adjustment_set_value (both[i], gtk_adjustment_get_value (both[i]));
}

gboolean
nq_compat_has_pointer_moved (GtkEventController *controller)
{
  return gtk_event_controller_get_current_event_time (controller) != GDK_CURRENT_TIME;
}

GdkRGBA
nq_compat_get_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}

void
nq_compat_show_about (GtkWindow *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  AdwDialog *about = adw_about_dialog_new ();
#else
  GtkWidget *about = g_object_new (ADW_TYPE_ABOUT_WINDOW, "transient-for", parent, NULL);
#endif

  g_object_set (about, "application-name", _ ("N-Queens"), "application-icon", NQ_APP_ID, "version",
                NQ_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
                _ ("Explore, export and teach the n-queens puzzle"), "translator-credits",
                _ ("translator-credits"), NULL);
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present (about, GTK_WIDGET (parent));
#else
  gtk_window_present (GTK_WINDOW (about));
#endif
}

void
nq_compat_name_inner_buttons (GtkWidget *root)
{
  GtkWidget *button = GTK_IS_DROP_DOWN (root) || GTK_IS_MENU_BUTTON (root)
                          ? gtk_widget_get_first_child (root)
                          : NULL;
  const char *name = button != NULL ? gtk_widget_get_tooltip_text (root) : NULL;

  if (name != NULL && !GTK_CHECK_VERSION (4, 12, 0))
    {
      gtk_accessible_update_property (GTK_ACCESSIBLE (root), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    nq_compat_name_inner_buttons (child);
}
