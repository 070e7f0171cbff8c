#include "cli/nq-cli-job.h"
#include "cli/nq-cli-options.h"
#include "core/nq-total.h"

NqExit
nq_cli_count (GOptionContext *context, char **arguments, GError **error)
{
  g_auto (NqCliJob) job = { 0 };
  g_autofree char *line = NULL;
  NqCliOptions options;
  guint64 count;

  if (!nq_cli_parse (context, arguments, NQ_CLI_QUERY, &options, error))
    return NQ_EXIT_TROUBLE;

  nq_cli_job_start (&job, options.threads, FALSE);
  if (!nq_total_count (&options.query, &count, &job.job, error))
    return NQ_EXIT_TROUBLE;
  nq_cli_job_finish (&job);

  line = g_strdup_printf ("%" G_GUINT64_FORMAT "\n", count);
  return nq_cli_print (line, error);
}
