#include "config.h"

#include "ui/nq-files.h"

#include "io/nq-output.h"
#include "io/nq-portal.h"
#include "ui/nq-compat.h"
#include "ui/nq-job-bar.h"
#include "ui/nq-settings.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

/* A question to the user or to another application, which may outlast its widget. */
typedef struct
{
  GWeakRef widget;
  NqChooserKind kind;
  NqPathFunc path_func;
  NqFilesFunc files_func;
} Request;

static Request *
request_new (gpointer widget, Request fields)
{
  Request *request = g_memdup2 (&fields, sizeof fields);

  g_weak_ref_init (&request->widget, widget);
  return request;
}

/* Returns a reference to the widget, or NULL if that has left its window. */
static GtkWidget *
take_widget (Request *request)
{
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&request->widget);

  g_weak_ref_clear (&request->widget);
  return widget != NULL && gtk_widget_get_root (widget) != NULL ? g_steal_pointer (&widget) : NULL;
}

static gboolean
is_for_saving (NqChooserKind kind)
{
  return kind == NQ_CHOOSER_SAVE_FILE || kind == NQ_CHOOSER_SAVE_IN_FOLDER;
}

/* A sandbox's own folder for a file is no place to start from: what is saved there is thrown away.
 */
static void
remember_folder (GFile *chosen, NqChooserKind kind)
{
  g_autofree char *path = g_file_peek_path (chosen) != NULL
                              ? nq_portal_find_real_path (g_file_peek_path (chosen))
                              : NULL;
  g_autofree char *folder =
      path != NULL && kind == NQ_CHOOSER_SAVE_FILE ? g_path_get_dirname (path) : g_strdup (path);
  g_autofree char *uri = folder != NULL ? g_filename_to_uri (folder, NULL, NULL) : NULL;

  if (uri != NULL)
    g_settings_set_string (nq_settings_get_export (), "folder", uri);
}

static void
on_chosen (const GSList *files, gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (GtkWidget) widget = take_widget (request);

  if (files == NULL || widget == NULL)
    return;
  if (is_for_saving (request->kind))
    remember_folder (files->data, request->kind);

  if (request->files_func != NULL)
    request->files_func (widget, files);
  else if (g_file_peek_path (files->data) != NULL)
    request->path_func (widget, g_file_peek_path (files->data));
  else
    nq_toast (widget, _ ("That place is not a folder on this computer. Choose another."));
}

static void
choose (gpointer widget, const char *title, const char *name, Request request)
{
  g_autofree char *uri = g_settings_get_string (nq_settings_get_export (), "folder");
  g_autoptr (GFile) folder =
      is_for_saving (request.kind) && *uri != '\0' ? g_file_new_for_uri (uri) : NULL;

  nq_compat_choose (widget, (NqChooser){ request.kind, title, folder, name }, on_chosen,
                    request_new (widget, request));
}

void
nq_files_choose_save_path (gpointer widget, const char *title, const char *name, NqPathFunc func)
{
  choose (widget, title, name, (Request){ .kind = NQ_CHOOSER_SAVE_FILE, .path_func = func });
}

void
nq_files_choose_save_folder (gpointer widget, const char *title, NqPathFunc func)
{
  choose (widget, title, NULL, (Request){ .kind = NQ_CHOOSER_SAVE_IN_FOLDER, .path_func = func });
}

void
nq_files_choose_open_path (gpointer widget, const char *title, NqPathFunc func)
{
  choose (widget, title, NULL, (Request){ .kind = NQ_CHOOSER_OPEN_FILE, .path_func = func });
}

void
nq_files_choose_several (gpointer widget, const char *title, gboolean are_folders, NqFilesFunc func)
{
  NqChooserKind kind = are_folders ? NQ_CHOOSER_OPEN_FOLDERS : NQ_CHOOSER_OPEN_FILES;

  choose (widget, title, NULL, (Request){ .kind = kind, .files_func = func });
}

static void
on_launched (const GError *error, gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (GtkWidget) widget = take_widget (request);

  if (error != NULL && widget != NULL)
    nq_toast (widget, _ ("Cannot open it: %s"), error->message);
}

void
nq_files_open (gpointer widget, const char *path)
{
  nq_compat_launch (widget, path, FALSE, on_launched, request_new (widget, (Request){ 0 }));
}

void
nq_files_show_in_folder (gpointer widget, const char *path)
{
  nq_compat_launch (widget, path, TRUE, on_launched, request_new (widget, (Request){ 0 }));
}

typedef struct
{
  char *path;
  char *text;
} Saving;

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  g_free (saving->path);
  g_free (saving->text);
  g_free (saving);
}

static gboolean
write_text (gpointer data, const NqJob *job, GError **error)
{
  Saving *saving = data;

  return nq_output_save_text (saving->path, saving->text, job->cancellable, error);
}

static void
on_saved (gpointer owner, gpointer saving, const GError *error)
{
  nq_job_report_saved (owner, ((Saving *) saving)->path, error);
}

void
nq_files_save_text (gpointer widget, char *text, const char *path)
{
  static const NqTaskKind kind = { "save text", write_text, on_saved, saving_free,
                                   .is_saving = TRUE };
  Saving saving = { g_strdup (path), text };

  nq_job_bar_run (widget, _ ("Saving"), &kind, g_memdup2 (&saving, sizeof saving));
}
