#include "config.h"

#include "ui/export/nq-export-job.h"

#include "export/nq-export.h"
#include "text/nq-number.h"
#include "ui/export/nq-printer.h"
#include "ui/nq-compat.h"
#include "ui/nq-files.h"
#include "ui/nq-job-bar.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

/* It passes through two or three steps, each of which holds a reference. */
typedef struct
{
  GtkWidget *window;
  NqSubject *subject;
  NqExportOptions options;
  char *path;
  char *key_path; /* NULL unless the answers have a file of their own */

  NqDocument *document;
  GStrv paths;
  guint n_replaced;
  const char *first_replaced;
} Export;

static void
export_clear (gpointer data)
{
  Export *export = data;

  nq_subject_free (export->subject);
  g_clear_pointer (&export->document, nq_document_free);
  g_strfreev (export->paths);
  g_free (export->path);
  g_free (export->key_path);
}

static void
export_unref (gpointer export)
{
  g_rc_box_release_full (export, export_clear);
}

static Export *
export_new (GtkWidget *window,
            const NqSubject *subject,
            const NqExportOptions *options,
            const char *path)
{
  Export export = { window, nq_subject_copy (subject), *options, g_strdup (path) };

  return g_rc_box_dup (sizeof export, &export);
}

static gboolean
prepare (gpointer data, const NqJob *job, GError **error)
{
  Export *export = data;

  export->document = nq_document_new (export->subject, &export->options, job, error);
  return export->document != NULL;
}

static gboolean
prepare_files (gpointer data, const NqJob *job, GError **error)
{
  Export *export = data;

  if (!prepare (export, job, error))
    return FALSE;

  export->paths = nq_export_list_paths (export->document, export->path);
  for (char **path = export->paths; export->document->numbered && *path != NULL; path++)
    if (g_file_test (*path, G_FILE_TEST_EXISTS) && export->n_replaced++ == 0)
      export->first_replaced = *path;
  return TRUE;
}

static gboolean
save (gpointer data, const NqJob *job, GError **error)
{
  Export *export = data;
  NqExportOptions key_options = export->document->options;
  g_autoptr (NqDocument) key = NULL;

  if (export->key_path == NULL)
    return nq_export_save (export->document, export->path, job, error);

  key_options.key = NQ_KEY_ALONE;
  if (strchr (strrchr (export->key_path, '/'), '.') != NULL &&
      !nq_export_options_take_type (&key_options, export->key_path, error))
    return FALSE;
  key = nq_document_new (export->subject, &key_options, job, error);
  return key != NULL && nq_export_save_all ((NqExportTarget[]){ { export->document, export->path },
                                                                { key, export->key_path } },
                                            2, job, error);
}

static char *
describe_saved (const Export *export)
{
  guint n_files = g_strv_length (export->paths);
  g_autofree char *name = g_filename_display_basename (export->paths[0]);

  if (export->key_path != NULL)
    return g_strdup_printf (_ ("Saved “%s” and its answer key"), name);
  if (n_files == 1)
    return g_strdup_printf (_ ("Saved “%s”"), name);
  return g_strdup_printf (
      ngettext ("Saved %s file, from “%s” on", "Saved %s files, from “%s” on", n_files),
      nq_number (n_files).text, name);
}

static void
on_saved (gpointer window, gpointer data, const GError *error)
{
  Export *export = data;
  g_autofree char *text = describe_saved (export);

  if (!nq_job_report_failure (window, error))
    nq_toast_about_file (window, text, export->paths[0],
                         (NqFileButton){ _ ("_Open"), nq_files_open },
                         (NqFileButton){ _ ("Show in _Folder"), nq_files_show_in_folder });
}

static void
start_saving (gpointer window, gpointer data)
{
  static const NqTaskKind kind = { "export", save, on_saved, export_unref, .is_saving = TRUE };
  Export *export = data;

  nq_job_bar_run (export->window, _ ("Exporting"), &kind, g_rc_box_acquire (export));
}

static void
on_files_prepared (gpointer window, gpointer data, const GError *error)
{
  Export *export = data;
  g_autofree char *heading = NULL;
  g_autofree char *name = NULL;
  g_autofree char *body = NULL;

  if (nq_job_report_failure (window, error))
    return;
  if (export->n_replaced == 0)
    {
      start_saving (window, export);
      return;
    }

  name = g_filename_display_basename (export->first_replaced);
  heading = g_strdup_printf (ngettext ("Replace %s File?", "Replace %s Files?", export->n_replaced),
                             nq_number (export->n_replaced).text);
  body =
      g_strdup_printf (export->n_replaced == 1 ? _ ("“%s” is already in that folder.")
                                               : _ ("“%s” and others are already in that folder."),
                       name);
  nq_compat_confirm (window,
                     (NqQuestion){ heading, body, _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE },
                     start_saving, g_rc_box_acquire (export), export_unref);
}

static void
start_preparing (Export *export)
{
  static const NqTaskKind kind = { "prepare export", prepare_files, on_files_prepared, export_unref,
                                   .is_saving = TRUE };

  nq_job_bar_run (export->window, _ ("Finding the boards"), &kind, export);
}

void
nq_export_job_save_with_key (GtkWidget *window,
                             const NqSubject *subject,
                             const NqExportOptions *options,
                             const char *path,
                             const char *key_path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GError) error = NULL;
  NqExportOptions typed = *options;

  if (strchr (name, '.') != NULL && !nq_export_options_take_type (&typed, path, &error))
    nq_job_report_failure (window, error);
  else if (nq_export_is_batch (subject, &typed))
    nq_toast (
        window,
        _ ("Only a PDF holds several pages. For numbered files, choose PNG or SVG in Export."));
  else
    {
      Export *export = export_new (window, subject, &typed, path);

      export->key_path = g_strdup (key_path);
      start_preparing (export);
    }
}

void
nq_export_job_save (GtkWidget *window,
                    const NqSubject *subject,
                    const NqExportOptions *options,
                    const char *path)
{
  nq_export_job_save_with_key (window, subject, options, path, NULL);
}

void
nq_export_job_save_batch (GtkWidget *window,
                          const NqSubject *subject,
                          const NqExportOptions *options,
                          const char *folder)
{
  g_autofree char *stem = nq_subject_suggest_name (subject);
  g_autofree char *path =
      g_strdup_printf ("%s/%s.%s", folder, stem, nq_file_type_names[options->type]);

  start_preparing (export_new (window, subject, options, path));
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, Export *export)
{
  g_auto (NqCanvas) canvas =
      nq_canvas_begin (gtk_print_context_get_cairo_context (context), &export->options.look, 0);
  NqRect paper = { 0, 0, gtk_print_context_get_width (context),
                   gtk_print_context_get_height (context) };

  nq_document_paint (export->document, page, &canvas, paper, &(NqJob){ 0 }, NULL);
}

static void
on_print_done (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *window)
{
  g_autoptr (GError) error = NULL;

  if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
    return;
  gtk_print_operation_get_error (operation, &error);
  nq_toast (window, _ ("Cannot print: %s"), error->message);
}

static void
on_print_prepared (gpointer window, gpointer data, const GError *error)
{
  Export *export = data;
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autofree char *name = nq_subject_suggest_name (export->subject);

  if (nq_job_report_failure (window, error))
    return;

  nq_printer_set_up (operation, name, export->options.paper,
                     export->document->width > export->document->height);
  g_object_set (operation, "n-pages", export->document->n_pages, "use-full-page", TRUE, "unit",
                GTK_UNIT_POINTS, "show-progress", TRUE, "allow-async", TRUE, NULL);
  g_object_set_data_full (G_OBJECT (operation), "export", g_rc_box_acquire (export), export_unref);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), export);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_print_done), window, 0);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, NULL);
}

void
nq_export_job_print (GtkWidget *window, const NqSubject *subject, const NqExportOptions *options)
{
  static const NqTaskKind kind = { "prepare print", prepare, on_print_prepared, export_unref,
                                   .is_saving = TRUE };

  nq_job_bar_run (window, _ ("Finding the boards"), &kind,
                  export_new (window, subject, options, NULL));
}
