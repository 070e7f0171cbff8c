/* The strip at the foot of the window that runs one long job at a time, such as a save,
 * with its progress and a Stop button. A quick job ends before the strip shows. */
#pragma once

#include "model/nq-task.h"

#include <adwaita.h>

#define NQ_TYPE_JOB_BAR (nq_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (NqJobBar, nq_job_bar, NQ, JOB_BAR, AdwBin)

/* Runs the job in the bar of the window that holds @owner, a widget, which the kind's done function
 * gets. While another job runs, it says so and frees @data instead, and returns FALSE. */
gboolean nq_job_bar_run (gpointer owner, const char *title, const NqTaskKind *kind, gpointer data);

/* Returns whether a job was running. */
gboolean nq_job_bar_stop (NqJobBar *self);

/* If a file is being saved, asks whether to quit all the same, and returns TRUE. */
gboolean nq_job_bar_ask_to_quit (NqJobBar *self);

/* For done functions: tells the user of a failure or a stop, and returns whether there was one. */
gboolean nq_job_report_failure (gpointer widget, const GError *error);

/* The same, and says so if the file at @path was saved. */
void nq_job_report_saved (gpointer widget, const char *path, const GError *error);
