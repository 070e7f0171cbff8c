#include "config.h"

#include "ui/practice/nq-save-board.h"

#include "io/nq-output.h"
#include "text/nq-format.h"
#include "ui/nq-job-bar.h"

#include <glib/gi18n.h>

typedef struct
{
  char *path;
  char *grid;
} Saving;

static void
saving_free (gpointer data)
{
  Saving *saving = data;

  g_free (saving->path);
  g_free (saving->grid);
  g_free (saving);
}

static gboolean
write_grid (gpointer data, const NqJob *job, GError **error)
{
  Saving *saving = data;
  g_autoptr (NqOutput) output = nq_output_open (saving->path, job->cancellable, error);

  return output != NULL && nq_output_write (output, saving->grid, strlen (saving->grid), error) &&
         nq_output_write (output, "\n", 1, error) && nq_output_commit (output, error);
}

static void
on_saved (gpointer owner, gpointer saving, const GError *error)
{
  nq_job_report_saved (owner, ((Saving *) saving)->path, error);
}

void
nq_save_board (GtkWidget *widget, const NqPosition *position, const char *path)
{
  static const NqTaskKind kind = { "save puzzle", write_grid, on_saved, saving_free,
                                   .is_saving = TRUE };
  Saving saving = { g_strdup (path), nq_format_position (NQ_FORMAT_GRID, position) };

  nq_job_bar_run (widget, _ ("Saving the puzzle"), &kind, g_memdup2 (&saving, sizeof saving));
}
