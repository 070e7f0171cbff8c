#include "config.h"

#include "ui/nq-save-text.h"

#include "io/nq-output.h"
#include "ui/nq-job-bar.h"

#include <glib/gi18n.h>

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
  g_autoptr (NqOutput) output = nq_output_open (saving->path, job->cancellable, error);

  return output != NULL && nq_output_write (output, saving->text, strlen (saving->text), error) &&
         nq_output_commit (output, error);
}

static void
on_saved (gpointer owner, gpointer saving, const GError *error)
{
  nq_job_report_saved (owner, ((Saving *) saving)->path, error);
}

void
nq_save_text (gpointer widget, char *text, const char *path)
{
  static const NqTaskKind kind = { "save text", write_text, on_saved, saving_free,
                                   .is_saving = TRUE };
  Saving saving = { g_strdup (path), text };

  nq_job_bar_run (widget, _ ("Saving"), &kind, g_memdup2 (&saving, sizeof saving));
}
