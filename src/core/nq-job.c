#include "core/nq-job.h"

#include <math.h>

int
nq_job_get_threads (const NqJob *job)
{
  return job->threads > 0 ? job->threads : (int) g_get_num_processors ();
}

static void
join_thread (gpointer thread)
{
  g_thread_join (thread);
}

GPtrArray *
nq_job_start_helpers (const NqJob *job, double pieces, GThreadFunc func, gpointer data)
{
  GPtrArray *helpers = g_ptr_array_new_with_free_func (join_thread);

  for (int i = 1; i < nq_job_get_threads (job) && i < pieces; i++)
    {
      GThread *thread = g_thread_try_new ("search", func, data, NULL);

      /* Where the system has no more threads to give, fewer do the same work. */
      if (thread == NULL)
        break;
      g_ptr_array_add (helpers, thread);
    }
  return helpers;
}

NqJob
nq_job_quiet (const NqJob *job)
{
  return (NqJob){ .cancellable = job->cancellable, .threads = job->threads };
}

gboolean
nq_job_advance (const NqJob *job, double fraction, GError **error)
{
  if (job->progress != NULL)
    job->progress (MIN (fraction, 1), job->progress_data);
  return !g_cancellable_set_error_if_cancelled (job->cancellable, error);
}

double
nq_seconds_left (double seconds_spent, double fraction)
{
  return fraction > 0 ? seconds_spent * MAX (1 - fraction, 0) / fraction : INFINITY;
}
