#include "config.h"

#include "ui/export/nq-export-job.h"

#include "model/export/nq-export-request.h"
#include "text/nq-number.h"
#include "ui/export/nq-printer.h"
#include "ui/nq-compat.h"
#include "ui/nq-files.h"
#include "ui/nq-job-bar.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

static void
on_saved (gpointer window, gpointer data, const GError *error)
{
  NqExportRequest *request = data;
  g_autofree char *text = nq_export_request_describe_saved (request);

  if (!nq_job_report_failure (window, error))
    nq_toast_about_file (window, text, request->paths[0],
                         (NqFileButton){ _ ("_Open"), nq_files_open },
                         (NqFileButton){ _ ("Show in _Folder"), nq_files_show_in_folder });
}

static void
start_saving (gpointer window, gpointer request)
{
  static const NqTaskKind kind = { "export", (NqWorkFunc) nq_export_request_save, on_saved,
                                   (GDestroyNotify) nq_export_request_unref, .is_saving = TRUE };

  nq_job_bar_run (window, _ ("Exporting"), &kind, nq_export_request_ref (request));
}

static void
ask_to_replace (GtkWidget *window, NqExportRequest *request)
{
  guint count = request->n_replaced;
  g_autofree char *heading = g_strdup_printf (
      ngettext ("Replace %s File?", "Replace %s Files?", count), nq_number (count).text);
  g_autofree char *body = nq_export_request_describe_replaced (request);

  nq_compat_confirm (
      window, (NqQuestion){ heading, body, _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE }, start_saving,
      nq_export_request_ref (request), (GDestroyNotify) nq_export_request_unref);
}

static void
on_prepared (gpointer window, gpointer data, const GError *error)
{
  NqExportRequest *request = data;

  if (nq_job_report_failure (window, error))
    return;
  if (request->path == NULL)
    nq_printer_print (window, request);
  else if (request->n_replaced > 0)
    ask_to_replace (window, request);
  else
    start_saving (window, request);
}

/* Takes @request. */
static void
start (GtkWidget *window, NqExportRequest *request)
{
  static const NqTaskKind kind = { "prepare export", (NqWorkFunc) nq_export_request_prepare,
                                   on_prepared, (GDestroyNotify) nq_export_request_unref,
                                   .is_saving = TRUE };

  nq_job_bar_run (window, _ ("Finding the boards"), &kind, request);
}

void
nq_export_job_save (GtkWidget *window,
                    const NqSubject *subject,
                    const NqExportOptions *options,
                    const char *path,
                    const char *key_path)
{
  g_autoptr (GError) error = NULL;
  NqExportRequest *request =
      nq_export_request_new_for_file (subject, options, path, key_path, &error);

  if (!nq_job_report_failure (window, error))
    start (window, request);
}

void
nq_export_job_save_batch (GtkWidget *window,
                          const NqSubject *subject,
                          const NqExportOptions *options,
                          const char *folder)
{
  start (window, nq_export_request_new_for_folder (subject, options, folder));
}

void
nq_export_job_print (GtkWidget *window, const NqSubject *subject, const NqExportOptions *options)
{
  start (window, nq_export_request_new_for_printer (subject, options));
}
