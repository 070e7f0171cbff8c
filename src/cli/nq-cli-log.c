#include "cli/nq-cli-log.h"

#include "cli/nq-cli-input.h"
#include "cli/nq-cli-job.h"
#include "io/nq-input.h"
#include "text/read/nq-log-reader.h"
#include "trace/methods/nq-replay.h"

#include <glib/gi18n.h>

static NqLog *
read_log (const char *path, int size, const NqJob *job, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = nq_input_read (path, job->cancellable, error);
  g_autoptr (GPtrArray) readings = NULL;
  const NqReading *reading;

  if (bytes == NULL)
    {
      g_prefix_error (error, "%s: ", name);
      return NULL;
    }
  readings = nq_read_with_logs (bytes, &(NqReadOptions){ name, .size = size }, job, error);
  if (readings == NULL)
    {
      nq_cli_ask_for_size (error, "--size");
      return NULL;
    }

  reading = g_ptr_array_index (readings, 0);
  if (readings->len > 1)
    nq_refuse (error, _ ("%s has several sizes. Keep the log of just one."), name);
  else if (reading->log == NULL)
    nq_refuse (error, _ ("%s is no log: it has no line such as “place 0,2”"), name);
  else
    return nq_log_ref (reading->log);
  return NULL;
}

NqTimeline *
nq_cli_log_read (const char *path,
                 const char *typed_size,
                 const NqCliOptions *options,
                 GError **error)
{
  guint64 size = options->position.size;
  g_auto (NqCliJob) job = { 0 };
  g_autoptr (NqLog) log = NULL;
  g_autoptr (NqTimeline) timeline = NULL;

  if (!nq_cli_check_exclusive ((size > 0) + (typed_size != NULL), "N, --size", error) ||
      !nq_cli_parse_number (typed_size, _ ("The board size"), 1, NQ_MAX_SIZE, &size, error))
    return NULL;
  nq_cli_job_start (&job, options->threads, FALSE);
  log = read_log (path, (int) size, &job.job, error);
  if (log == NULL)
    return NULL;
  timeline = nq_timeline_new (nq_replay_get_program (log));
  return nq_timeline_seek (timeline, nq_replay_get_departure (log), &job.job, error)
             ? g_steal_pointer (&timeline)
             : NULL;
}
