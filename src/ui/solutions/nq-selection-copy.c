#include "config.h"

#include "ui/solutions/nq-selection-copy.h"

#include "ui/nq-actions.h"
#include "ui/nq-files.h"
#include "ui/nq-job-bar.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

/* The widget keeps the last copy that was too large, as the selection may change meanwhile. */
#define REFUSED_COPY "nq-refused-copy"

static void
run (gpointer widget, const NqTaskKind *kind, NqCopyRequest *request)
{
  g_autofree char *title = nq_copy_request_describe (request);

  nq_job_bar_run (widget, title, kind, request);
}

static void
on_saved (gpointer widget, gpointer request, const GError *error)
{
  nq_job_report_saved (widget, ((NqCopyRequest *) request)->path, error);
}

static void
start_saving (gpointer widget, const char *path)
{
  static const NqTaskKind kind = { "save selected solutions", (NqWorkFunc) nq_copy_request_run,
                                   on_saved, (GDestroyNotify) nq_copy_request_free,
                                   .is_saving = TRUE };

  run (widget, &kind, nq_copy_request_repeat (g_object_get_data (widget, REFUSED_COPY), path));
}

static void
choose_file (GtkWidget *widget)
{
  const NqCopyRequest *request = g_object_get_data (G_OBJECT (widget), REFUSED_COPY);

  nq_files_choose_save_path (widget, _ ("Save the Selected Solutions"), request->name,
                             start_saving);
}

/* A toast finds its button's action in the window. */
static void
offer_file (GtkWidget *widget, const NqCopyRequest *request, const char *reason)
{
  static const NqAction actions[] = { NQ_ACTION ("save", choose_file, NULL), { NULL } };

  g_object_set_data_full (G_OBJECT (widget), REFUSED_COPY, nq_copy_request_repeat (request, NULL),
                          (GDestroyNotify) nq_copy_request_free);
  nq_actions_add (nq_actions_new_group (GTK_WIDGET (gtk_widget_get_root (widget)), "refused-copy"),
                  widget, actions);
  nq_toast_with_button (widget, reason, _ ("_Save as File…"), "refused-copy.save");
}

static void
hand_over (GtkWidget *widget, const NqCopyRequest *request)
{
  g_autofree char *words = nq_copy_request_describe (request);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), request->text);
  nq_toast (widget, "%s", words);
}

static void
on_gathered (gpointer widget, gpointer request, const GError *error)
{
  if (error == NULL)
    hand_over (widget, request);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE))
    offer_file (widget, request, error->message);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    nq_job_report_failure (widget, error);
}

void
nq_selection_copy_start (gpointer widget, const NqCopyRequest *request)
{
  static const NqTaskKind kind = { "copy selected solutions", (NqWorkFunc) nq_copy_request_run,
                                   on_gathered, (GDestroyNotify) nq_copy_request_free };

  /* What is gathered already is copied even while another job has the bar. */
  if (request->text != NULL)
    hand_over (widget, request);
  else
    run (widget, &kind, nq_copy_request_repeat (request, NULL));
}
