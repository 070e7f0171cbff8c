#include "config.h"

#include "ui/nq-job-bar.h"

#include "text/nq-number.h"
#include "ui/nq-compat.h"
#include "ui/nq-progress.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

#define REFRESH_MS 200

#define WINDOWS_BAR "nq-job-bar"

struct _NqJobBar
{
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkLabel *title;
  GtkLabel *time_left;
  GtkProgressBar *progress;

  NqTask *task;
  gboolean is_saving;
  guint refresh_source;
  GtkWidget *question; /* whether to quit, while it is open */
};

G_DEFINE_FINAL_TYPE (NqJobBar, nq_job_bar, ADW_TYPE_BIN)

static void
forget_question (NqJobBar *self)
{
  g_clear_weak_pointer (&self->question);
}

static gboolean
refresh (gpointer data)
{
  NqJobBar *self = data;
  g_autofree char *left = NULL;
  double fraction;

  gtk_revealer_set_reveal_child (self->revealer, self->task != NULL);
  if (self->task == NULL)
    {
      if (self->question != NULL)
        nq_compat_dismiss (self->question);
      self->refresh_source = 0;
      return G_SOURCE_REMOVE;
    }

  fraction = nq_task_get_fraction (self->task);
  left = nq_duration_describe_left (nq_seconds_left (nq_task_get_seconds (self->task), fraction));
  gtk_label_set_text (self->time_left, left);
  nq_progress_show (self->progress, fraction);
  return G_SOURCE_CONTINUE;
}

gboolean
nq_job_bar_run (gpointer owner, const char *title, const NqTaskKind *kind, gpointer data)
{
  NqJobBar *self = g_object_get_data (G_OBJECT (gtk_widget_get_root (owner)), WINDOWS_BAR);

  if (self->task != NULL)
    {
      nq_toast (self, _ ("Another job is still running. Wait for it, or stop it first."));
      kind->free_data (data);
      return FALSE;
    }

  gtk_label_set_text (self->title, title);
  self->is_saving = kind->is_saving;
  nq_task_start (&self->task, kind, owner, data);
  g_clear_handle_id (&self->refresh_source, g_source_remove);
  self->refresh_source = g_timeout_add (REFRESH_MS, refresh, self);
  return TRUE;
}

gboolean
nq_job_bar_stop (NqJobBar *self)
{
  if (self->task != NULL)
    nq_task_stop (self->task);
  return self->task != NULL;
}

static void
quit (gpointer bar, gpointer data)
{
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (bar)));
}

gboolean
nq_job_bar_ask_to_quit (NqJobBar *self)
{
  NqQuestion question = {
    _ ("Quit Without Finishing?"),
    _ ("N-Queens is still exporting or saving. If you quit now, nothing is saved, and no file is changed."),
    _ ("_Quit"), ADW_RESPONSE_DESTRUCTIVE
  };

  if (self->task == NULL || !self->is_saving)
    return FALSE;
  if (self->question == NULL)
    {
      g_set_weak_pointer (&self->question, nq_compat_confirm (self, question, quit, NULL, NULL));
      g_signal_connect_object (self->question, "response", G_CALLBACK (forget_question), self,
                               G_CONNECT_SWAPPED);
    }
  return TRUE;
}

gboolean
nq_job_report_failure (gpointer widget, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    nq_toast (widget, _ ("Stopped. No file was changed."));
  else if (error != NULL)
    nq_toast (widget, "%s", error->message);
  return error != NULL;
}

void
nq_job_report_saved (gpointer widget, const char *path, const GError *error)
{
  g_autofree char *name = g_filename_display_basename (path);

  if (!nq_job_report_failure (widget, error))
    nq_toast (widget, _ ("Saved “%s”"), name);
}

/* The job is abandoned here, because the widget that it reports to is about to be freed. */
static void
nq_job_bar_unrealize (GtkWidget *widget)
{
  NqJobBar *self = NQ_JOB_BAR (widget);

  nq_task_abandon (&self->task);
  forget_question (self);
  g_clear_handle_id (&self->refresh_source, g_source_remove);
  GTK_WIDGET_CLASS (nq_job_bar_parent_class)->unrealize (widget);
}

static void
nq_job_bar_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nq_job_bar_parent_class)->root (widget);
  g_object_set_data (G_OBJECT (gtk_widget_get_root (widget)), WINDOWS_BAR, widget);
}

static void
nq_job_bar_class_init (NqJobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->root = nq_job_bar_root;
  widget_class->unrealize = nq_job_bar_unrealize;

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/nq-job-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, NqJobBar, revealer);
  gtk_widget_class_bind_template_child (widget_class, NqJobBar, title);
  gtk_widget_class_bind_template_child (widget_class, NqJobBar, time_left);
  gtk_widget_class_bind_template_child (widget_class, NqJobBar, progress);
  gtk_widget_class_bind_template_callback (widget_class, nq_job_bar_stop);
}

static void
nq_job_bar_init (NqJobBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
