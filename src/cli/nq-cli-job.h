/* A job that shows a progress bar with the time left, if standard error is a terminal. */
#pragma once

#include "export/nq-export.h"

typedef struct
{
  NqJob job;
  gint64 started;
  gint64 next_draw;
  gboolean shows_bar;
  gboolean drawn;
} NqCliJob;

/* A command that @prints_as_it_goes gets no bar while its output goes to the terminal too. */
void nq_cli_job_start (NqCliJob *self, int threads, gboolean prints_as_it_goes);

/* Saves @targets and wipes the bar. Meanwhile Ctrl+C stops the job, so that it can remove its
 * temporary files, and only then ends the program. */
gboolean nq_cli_job_export (NqCliJob *self,
                            const NqExportTarget *targets,
                            gsize count,
                            GError **error);

/* Wipes the bar. */
void nq_cli_job_finish (NqCliJob *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqCliJob, nq_cli_job_finish)
