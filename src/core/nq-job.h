/* How a long piece of work is run, watched and stopped.
 *
 * Every function that takes a job blocks until it is done, and fails with
 * G_IO_ERROR_CANCELLED when it is stopped. A zeroed job is valid. */
#pragma once

#include <gio/gio.h>

#define NQ_MAX_THREADS 1024

/* Called often, on the thread that started the work, with a fraction from 0 to 1. */
typedef void (*NqProgressFunc) (double fraction, gpointer data);

typedef struct
{
  GCancellable *cancellable;
  int threads; /* 0 for one on every core */
  NqProgressFunc progress;
  gpointer progress_data;
} NqJob;

int nq_job_get_threads (const NqJob *job);

/* Runs @func on the job's threads other than the caller's, but on no more than about
 * @pieces of them. Freeing the returned array waits for them all. */
GPtrArray *nq_job_start_helpers (const NqJob *job, double pieces, GThreadFunc func, gpointer data);

/* The same job for a part of the work whose progress means nothing to the user. */
NqJob nq_job_quiet (const NqJob *job);

/* Reports progress. Returns FALSE if the job has been stopped. */
gboolean nq_job_advance (const NqJob *job, double fraction, GError **error);

/* The time that the rest will take at the pace so far; infinite before any progress. */
double nq_seconds_left (double seconds_spent, double fraction);
