#include "config.h"

#include "cli/nq-cli-job.h"
#include "cli/nq-cli-options.h"
#include "cli/nq-cli-picture.h"
#include "draw/nq-export.h"

#include <glib/gi18n.h>

NqExit
nq_cli_export (GOptionContext *context, char **arguments, GError **error)
{
  NqExportOptions export = nq_export_options_new ();
  g_auto (NqCliPicture) picture = { 0 };
  g_auto (NqCliJob) job = { 0 };
  g_autoptr (NqDocument) document = NULL;
  NqSubject subject = { NQ_SUBJECT_SOLUTIONS };
  NqCliOptions options;

  nq_cli_picture_add_options (&picture, context, TRUE);
  if (!nq_cli_parse (context, arguments, NQ_CLI_QUERY | NQ_CLI_RANGE, &options, error) ||
      !nq_cli_picture_apply (&picture, &export, error))
    return NQ_EXIT_TROUBLE;

  if (options.range.limit == 0)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           _ ("--limit must be 1 or more: there would be nothing to draw"));
      return NQ_EXIT_TROUBLE;
    }

  subject.query = options.query;
  subject.range = options.range;
  if (!options.has_limit && export.type != NQ_FILE_PDF && export.layout == NQ_LAYOUT_SEPARATE)
    subject.range.limit = 1;

  nq_cli_job_start (&job, options.threads, FALSE);
  document = nq_document_new (&subject, &export, &job.job, error);
  if (document == NULL)
    return NQ_EXIT_TROUBLE;

  nq_cli_job_catch_interrupts (&job);
  return nq_export_save (document, picture.output, &job.job, error) ? NQ_EXIT_DONE
                                                                    : NQ_EXIT_TROUBLE;
}
