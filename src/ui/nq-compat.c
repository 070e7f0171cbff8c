#include "config.h"

#include "ui/nq-compat.h"

#include <glib/gi18n.h>

#define STYLE_SHEET "/nqueens/window.css"

typedef struct
{
  NqChooserKind kind;
  NqChosenFunc func;
  gpointer data;
} Choosing;

/* Takes @file and @several, of which at most one is not NULL. */
static void
finish_choosing (Choosing *choosing, GFile *file, GListModel *several)
{
  g_autoslist (GFile) files = file != NULL ? g_slist_prepend (NULL, file) : NULL;

  for (guint i = several != NULL ? g_list_model_get_n_items (several) : 0; i > 0; i--)
    files = g_slist_prepend (files, g_list_model_get_item (several, i - 1));
  g_clear_object (&several);
  choosing->func (files, choosing->data);
  g_free (choosing);
}

typedef struct
{
  GFile *file;
  gboolean in_folder;
  NqLaunchedFunc func;
  gpointer data;
} Launch;

static Launch *
launch_new (const char *path, gboolean in_folder, NqLaunchedFunc func, gpointer data)
{
  Launch launch = { g_file_new_for_path (path), in_folder, func, data };

  return g_memdup2 (&launch, sizeof launch);
}

static void
finish_launch (Launch *launch, const GError *error)
{
  launch->func (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ? NULL : error,
                launch->data);
  g_object_unref (launch->file);
  g_free (launch);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkFileDialog *dialog = GTK_FILE_DIALOG (source);
  Choosing *choosing = data;
  GListModel *several = NULL;
  GFile *file = NULL;

  switch (choosing->kind)
    {
    case NQ_CHOOSER_OPEN_FILE:
      file = gtk_file_dialog_open_finish (dialog, result, NULL);
      break;
    case NQ_CHOOSER_OPEN_FILES:
      several = gtk_file_dialog_open_multiple_finish (dialog, result, NULL);
      break;
    case NQ_CHOOSER_OPEN_FOLDERS:
      several = gtk_file_dialog_select_multiple_folders_finish (dialog, result, NULL);
      break;
    case NQ_CHOOSER_SAVE_FILE:
      file = gtk_file_dialog_save_finish (dialog, result, NULL);
      break;
    default:
      file = gtk_file_dialog_select_folder_finish (dialog, result, NULL);
    }
  finish_choosing (choosing, file, several);
}

void
nq_compat_choose (gpointer widget, NqChooser chooser, NqChosenFunc func, gpointer data)
{
  static void (*const show[]) (GtkFileDialog *, GtkWindow *, GCancellable *, GAsyncReadyCallback,
                               gpointer) = {
    [NQ_CHOOSER_OPEN_FILE] = gtk_file_dialog_open,
    [NQ_CHOOSER_OPEN_FILES] = gtk_file_dialog_open_multiple,
    [NQ_CHOOSER_OPEN_FOLDERS] = gtk_file_dialog_select_multiple_folders,
    [NQ_CHOOSER_SAVE_FILE] = gtk_file_dialog_save,
    [NQ_CHOOSER_SAVE_IN_FOLDER] = gtk_file_dialog_select_folder,
  };
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();
  Choosing choosing = { chooser.kind, func, data };

  gtk_file_dialog_set_title (dialog, chooser.title);
  gtk_file_dialog_set_initial_folder (dialog, chooser.folder);
  gtk_file_dialog_set_initial_name (dialog, chooser.name);
  show[chooser.kind](dialog, GTK_WINDOW (gtk_widget_get_root (widget)), NULL, on_chosen,
                     g_memdup2 (&choosing, sizeof choosing));
}

static void
on_launched (GObject *launcher, GAsyncResult *result, gpointer data)
{
  Launch *launch = data;
  g_autoptr (GError) error = NULL;

  if (launch->in_folder)
    gtk_file_launcher_open_containing_folder_finish (GTK_FILE_LAUNCHER (launcher), result, &error);
  else
    gtk_file_launcher_launch_finish (GTK_FILE_LAUNCHER (launcher), result, &error);
  if (g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED))
    g_clear_error (&error);
  finish_launch (launch, error);
}

void
nq_compat_launch (gpointer widget,
                  const char *path,
                  gboolean in_folder,
                  NqLaunchedFunc func,
                  gpointer data)
{
  Launch *launch = launch_new (path, in_folder, func, data);
  g_autoptr (GtkFileLauncher) launcher = gtk_file_launcher_new (launch->file);
  GtkWindow *parent = GTK_WINDOW (gtk_widget_get_root (widget));

  if (in_folder)
    gtk_file_launcher_open_containing_folder (launcher, parent, NULL, on_launched, launch);
  else
    gtk_file_launcher_launch (launcher, parent, NULL, on_launched, launch);
}

#else

static void
on_chosen (GtkFileChooser *dialog, int response, gpointer choosing)
{
  GListModel *files = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (dialog) : NULL;

  /* Nothing else holds a native dialog while it is shown. */
  g_object_unref (dialog);
  finish_choosing (choosing, NULL, files);
}

void
nq_compat_choose (gpointer widget, NqChooser chooser, NqChosenFunc func, gpointer data)
{
  static const GtkFileChooserAction actions[] = {
    [NQ_CHOOSER_OPEN_FILE] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [NQ_CHOOSER_OPEN_FILES] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [NQ_CHOOSER_OPEN_FOLDERS] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    [NQ_CHOOSER_SAVE_FILE] = GTK_FILE_CHOOSER_ACTION_SAVE,
    [NQ_CHOOSER_SAVE_IN_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
  };
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      chooser.title, GTK_WINDOW (gtk_widget_get_root (widget)), actions[chooser.kind],
      chooser.kind == NQ_CHOOSER_SAVE_IN_FOLDER ? _ ("_Save Here") : NULL, NULL);
  Choosing choosing = { chooser.kind, func, data };

  if (chooser.kind == NQ_CHOOSER_OPEN_FILES || chooser.kind == NQ_CHOOSER_OPEN_FOLDERS)
    gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (dialog), TRUE);
  if (chooser.folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (dialog), chooser.folder, NULL);
  if (chooser.name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), chooser.name);
  g_signal_connect (dialog, "response", G_CALLBACK (on_chosen),
                    g_memdup2 (&choosing, sizeof choosing));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

static void
on_opened (GObject *source, GAsyncResult *result, gpointer launch)
{
  g_autoptr (GError) error = NULL;

  g_app_info_launch_default_for_uri_finish (result, &error);
  finish_launch (launch, error);
}

static void
open_file_or_folder (Launch *launch)
{
  g_autoptr (GFile) file =
      launch->in_folder ? g_file_get_parent (launch->file) : g_object_ref (launch->file);
  g_autofree char *uri = g_file_get_uri (file);
  g_autoptr (GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context (gdk_display_get_default ());

  g_app_info_launch_default_for_uri_async (uri, G_APP_LAUNCH_CONTEXT (context), NULL, on_opened,
                                           launch);
}

/* With no file manager to point at the file, its folder is opened. */
static void
on_shown (GObject *bus, GAsyncResult *result, gpointer launch)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);

  if (reply != NULL)
    finish_launch (launch, NULL);
  else
    open_file_or_folder (launch);
}

void
nq_compat_launch (gpointer widget,
                  const char *path,
                  gboolean in_folder,
                  NqLaunchedFunc func,
                  gpointer data)
{
  GDBusConnection *bus = g_application_get_dbus_connection (g_application_get_default ());
  Launch *launch = launch_new (path, in_folder, func, data);
  g_autofree char *uri = g_file_get_uri (launch->file);

  if (in_folder && bus != NULL)
    g_dbus_connection_call (bus, "org.freedesktop.FileManager1", "/org/freedesktop/FileManager1",
                            "org.freedesktop.FileManager1", "ShowItems",
                            g_variant_new_parsed ("([%s], '')", uri), NULL, G_DBUS_CALL_FLAGS_NONE,
                            -1, NULL, on_shown, launch);
  else
    open_file_or_folder (launch);
}

#endif

typedef struct
{
  NqConfirmedFunc func;
  NqConfirmedFunc rash_func;
  gpointer widget;
  gpointer data;
  GDestroyNotify free_data;
} Confirmation;

static void
on_answered (Confirmation *confirmation, const char *response, GtkWidget *dialog)
{
  if (g_str_equal (response, "close"))
    return;

  /* GTK holds the closed dialog till the click is over, and the answer may free its parent. */
  if (GTK_IS_WINDOW (dialog))
    gtk_window_set_transient_for (GTK_WINDOW (dialog), NULL);
  (g_str_equal (response, "rash") ? confirmation->rash_func
                                  : confirmation->func) (confirmation->widget, confirmation->data);
}

static void
confirmation_free (gpointer data, GClosure *closure)
{
  Confirmation *confirmation = data;

  if (confirmation->free_data != NULL)
    confirmation->free_data (confirmation->data);
  g_free (confirmation);
}

typedef struct
{
  const char *id;
  const char *label;
  AdwResponseAppearance appearance;
} Response;

GtkWidget *
nq_compat_confirm (gpointer widget,
                   NqQuestion question,
                   NqConfirmedFunc func,
                   gpointer data,
                   GDestroyNotify free_data)
{
  Confirmation confirmation = { func, question.rash_func, widget, data, free_data };
  const Response responses[] = {
    { "close", question.verb != NULL ? _ ("_Cancel") : _ ("_Close"), ADW_RESPONSE_DEFAULT },
    { "rash", question.rash_verb, ADW_RESPONSE_DESTRUCTIVE },
    { "confirm", question.verb, question.appearance },
  };
  const char *by_enter = question.rash_verb != NULL ? "confirm" : "close";

#if ADW_CHECK_VERSION(1, 5, 0)
  AdwAlertDialog *dialog =
      ADW_ALERT_DIALOG (adw_alert_dialog_new (question.heading, question.body));

  for (const Response *each = responses; each < responses + G_N_ELEMENTS (responses); each++)
    if (each->label != NULL)
      {
        adw_alert_dialog_add_response (dialog, each->id, each->label);
        adw_alert_dialog_set_response_appearance (dialog, each->id, each->appearance);
      }
  adw_alert_dialog_set_default_response (dialog, by_enter);
  adw_dialog_present (ADW_DIALOG (dialog), widget);
#else
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
      GTK_WINDOW (gtk_widget_get_root (widget)), question.heading, question.body));

  for (const Response *each = responses; each < responses + G_N_ELEMENTS (responses); each++)
    if (each->label != NULL)
      {
        adw_message_dialog_add_response (dialog, each->id, each->label);
        adw_message_dialog_set_response_appearance (dialog, each->id, each->appearance);
      }
  adw_message_dialog_set_default_response (dialog, by_enter);
  gtk_window_present (GTK_WINDOW (dialog));
#endif

  g_signal_connect_data (dialog, "response", G_CALLBACK (on_answered),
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

void
nq_compat_set_rows (GtkColumnView *view, GtkSelectionModel *rows, gboolean takes_focus)
{
  gboolean selects_on_hover = gtk_column_view_get_single_click_activate (view);

  if (takes_focus)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (view)), NULL);

  /* As the old rows go, the pointer may enter one of them, which would select itself and crash. */
  gtk_column_view_set_single_click_activate (view, FALSE);
  gtk_column_view_set_model (view, rows);
  gtk_column_view_set_single_click_activate (view, selects_on_hover);
  if (takes_focus)
    gtk_widget_child_focus (GTK_WIDGET (view), GTK_DIR_TAB_FORWARD);
}

void
nq_compat_sort_by_column (GtkColumnView *view, GtkColumnViewColumn *column, GtkSortType direction)
{
  gtk_column_view_sort_by_column (view, NULL, GTK_SORT_ASCENDING);
  gtk_column_view_sort_by_column (view, column, direction);
}

#if !ADW_CHECK_VERSION(1, 7, 0)

/* Spells the colours as before GTK 4.16, and adds the class that was then called dim-label. */
static void
load_old_style (AdwStyleManager *manager, GParamSpec *pspec, GtkCssProvider *provider)
{
  static const char *const spellings[][2] = {
    { "var\\(--border-color\\)", "@borders" },
    { "var\\(--(\\w+)-(\\w+)\\)", "@\\1_\\2" },
    { "var\\(--(\\w+)-(\\w+)-(\\w+)\\)", "@\\1_\\2_\\3" },
    { "color-mix\\(in srgb, (\\S+) (\\d+)%, transparent\\)", "alpha(\\1, \\2e-2)" },
  };
  g_autoptr (GBytes) sheet = g_resources_lookup_data (STYLE_SHEET, 0, NULL);
  g_autofree char *css = g_strdup_printf (
      ".dimmed { opacity: %s; } %s", adw_style_manager_get_high_contrast (manager) ? "0.9" : "0.55",
      (const char *) g_bytes_get_data (sheet, NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autoptr (GRegex) regex = g_regex_new (spellings[i][0], 0, 0, NULL);
      g_autofree char *before = css;

      css = g_regex_replace (regex, before, -1, 0, spellings[i][1], 0, NULL);
    }
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_css_provider_load_from_string (provider, css);
#else
  gtk_css_provider_load_from_data (provider, css, -1);
#endif
}

#endif

void
nq_compat_add_style (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

#if ADW_CHECK_VERSION(1, 7, 0)
  gtk_css_provider_load_from_resource (provider, STYLE_SHEET);
#else
  load_old_style (adw_style_manager_get_default (), NULL, provider);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (load_old_style), provider, 0);
#endif
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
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

#if ADW_CHECK_VERSION(1, 8, 0)

void
nq_compat_show_shortcuts (GtkWindow *parent, const NqKeySection *sections)
{
  AdwDialog *dialog = adw_shortcuts_dialog_new ();
  AdwShortcutsSection *group = NULL;

  for (const NqKeySection *section = sections; section->title != NULL; section++)
    for (const NqKey *key = section->keys; key->trigger != NULL; key++)
      if (*key->trigger == '\0')
        {
          g_autofree char *title = g_strconcat (section->title, " · ", _ (key->title), NULL);

          group = adw_shortcuts_section_new (title);
          adw_shortcuts_dialog_add (ADW_SHORTCUTS_DIALOG (dialog), group);
        }
      else if (key->title != NULL)
        {
          g_autofree char *listed = g_strndup (key->trigger, strcspn (key->trigger, "|"));

          adw_shortcuts_section_add (group, adw_shortcuts_item_new (_ (key->title), listed));
        }
  adw_dialog_present (dialog, GTK_WIDGET (parent));
}

#else

/* Before GTK 4.14, a shortcuts window takes parts only as it would from a builder. It lays a part
 * out, and indexes it for searching, as it takes it. So @part must be complete. */
static void
add_shortcuts_part (gpointer parent, gpointer part)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new ();

  GTK_BUILDABLE_GET_IFACE (parent)->add_child (parent, builder, part, NULL);
}

static gpointer
make_shortcuts_group (const NqKey *heading)
{
  gpointer group = g_object_new (GTK_TYPE_SHORTCUTS_GROUP, "title", _ (heading->title), NULL);

  for (const NqKey *key = heading + 1; key->trigger != NULL && *key->trigger != '\0'; key++)
    {
      g_autofree char *listed = g_strndup (key->trigger, strcspn (key->trigger, "|"));

      if (key->title != NULL)
        add_shortcuts_part (group, g_object_new (GTK_TYPE_SHORTCUTS_SHORTCUT, "title",
                                                 _ (key->title), "accelerator", listed, NULL));
    }
  return group;
}

void
nq_compat_show_shortcuts (GtkWindow *parent, const NqKeySection *sections)
{
  GtkWindow *window = g_object_new (GTK_TYPE_SHORTCUTS_WINDOW, "transient-for", parent, "modal",
                                    TRUE, "destroy-with-parent", TRUE, NULL);

  for (const NqKeySection *section = sections; section->title != NULL; section++)
    {
      gpointer page = g_object_new (GTK_TYPE_SHORTCUTS_SECTION, "title", section->title,
                                    "section-name", section->title, "max-height", 15, NULL);

      for (const NqKey *key = section->keys; key->trigger != NULL; key++)
        if (*key->trigger == '\0')
          add_shortcuts_part (page, make_shortcuts_group (key));
      add_shortcuts_part (window, page);
    }
  g_object_set (window, "section-name", sections->title, NULL);
  gtk_window_present (window);
}

#endif

void
nq_compat_show_about (GtkWindow *parent, const char *first_property, ...)
{
  va_list values;

  va_start (values, first_property);
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present (
      ADW_DIALOG (g_object_new_valist (ADW_TYPE_ABOUT_DIALOG, first_property, values)),
      GTK_WIDGET (parent));
#else
  GtkWindow *about =
      GTK_WINDOW (g_object_new_valist (ADW_TYPE_ABOUT_WINDOW, first_property, values));

  gtk_window_set_transient_for (about, parent);
  gtk_window_present (about);
#endif
  va_end (values);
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
