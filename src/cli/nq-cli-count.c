#include "cli/nq-cli-job.h"
#include "cli/nq-cli-options.h"

NqExit
nq_cli_count (GOptionContext *context, char **arguments, GError **error)
{
  g_auto (NqCliJob) job = { 0 };
  g_autofree char *line = NULL;
  NqCliOptions options;
  NqStretch half = { 0 };
  guint64 count;
  gboolean mirrored;

  if (!nq_cli_parse (context, arguments, NQ_CLI_QUERY, &options, error))
    return NQ_EXIT_TROUBLE;

  nq_cli_job_start (&job, options.threads, FALSE);
  mirrored = nq_search_find_half (&options.query, &half.until);
  if (!nq_search_count (&options.query, &half, &count, &job.job, error))
    return NQ_EXIT_TROUBLE;
  nq_cli_job_finish (&job);

  line = g_strdup_printf ("%" G_GUINT64_FORMAT "\n", mirrored ? 2 * count : count);
  return nq_cli_print (line, error);
}
