#include "cli/nq-cli-job.h"
#include "cli/nq-cli-options.h"
#include "text/nq-answer.h"

NqExit
nq_cli_list (GOptionContext *context, char **arguments, GError **error)
{
  g_autofree char *format_name = NULL;
  g_autoptr (GArray) ranges = NULL;
  g_autoptr (NqOutput) output = nq_output_open_stdout ();
  g_auto (NqCliJob) job = { 0 };
  NqCliOptions options;
  int format = NQ_FORMAT_LEETCODE;

  nq_cli_add_format_option (context, &format_name);
  if (!nq_cli_parse (context, arguments, NQ_CLI_QUERY | NQ_CLI_RANGE | NQ_CLI_ONLY, &options,
                     error))
    return NQ_EXIT_TROUBLE;
  ranges = options.only != NULL ? options.only : nq_ranges_new (options.range);
  if (!nq_cli_parse_choice (format_name, "--format", nq_format_names, &format, error))
    return NQ_EXIT_TROUBLE;

  nq_cli_job_start (&job, options.threads, TRUE);
  return nq_answer_write (&options.query, ranges, format, output, &job.job, error)
             ? NQ_EXIT_DONE
             : NQ_EXIT_TROUBLE;
}
