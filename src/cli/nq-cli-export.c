#include "config.h"

#include "cli/nq-cli-job.h"
#include "cli/nq-cli-options.h"
#include "cli/nq-cli-picture.h"
#include "cli/nq-cli-program.h"

#include <glib/gi18n.h>

/* The options that choose other pictures in place of solutions. */
typedef struct
{
  gboolean steps;
  gboolean tree;
  gboolean blank;
  gboolean unsolved;
  NqCliProgram program;
} Figures;

static void
figures_clear (Figures *figures)
{
  nq_cli_program_clear (&figures->program);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Figures, figures_clear)

static gboolean
choose_subject (const Figures *figures,
                const NqCliOptions *options,
                NqSubject *subject,
                GError **error)
{
  gboolean steps = figures->steps || nq_cli_program_is_given (&figures->program);
  gboolean tree = figures->tree || figures->blank;
  NqProgram program;

  if (!nq_cli_check_exclusive (steps + tree + figures->unsolved, "--steps, --tree, --unsolved",
                               error) ||
      !nq_cli_check_exclusive (
          (steps || tree) + (options->query.unique || !nq_position_is_empty (&options->position)),
          steps ? "--steps, --pin/--block/--board/--unique"
                : "--tree, --pin/--block/--board/--unique",
          error) ||
      !nq_cli_program_read (&figures->program, options->query.puzzle.size, &program, error))
    return FALSE;

  *subject = (NqSubject){
    .kind = steps               ? NQ_SUBJECT_STEPS
            : tree              ? NQ_SUBJECT_TREE
            : figures->unsolved ? NQ_SUBJECT_BOARD
                                : NQ_SUBJECT_SOLUTIONS,
    .range = options->range,
    .scene.position = options->position,
    .query = options->query,
    .program = program,
    .blank = figures->blank,
  };
  return TRUE;
}

NqExit
nq_cli_export (GOptionContext *context, char **arguments, GError **error)
{
  g_auto (Figures) figures = { 0 };
  const GOptionEntry entries[] = {
    { "steps", 0, 0, G_OPTION_ARG_NONE, &figures.steps,
      N_ ("Draw steps of the search; --from and --limit then count steps") },
    { "tree", 0, 0, G_OPTION_ARG_NONE, &figures.tree, N_ ("Draw the search tree, for N up to 8") },
    { "blank", 0, 0, G_OPTION_ARG_NONE, &figures.blank,
      N_ ("Leave the tree’s boards empty, for homework") },
    { "unsolved", 0, 0, G_OPTION_ARG_NONE, &figures.unsolved,
      N_ ("Draw the puzzle itself, with only its pins and blocks") },
    G_OPTION_ENTRY_NULL,
  };
  NqExportOptions export = nq_export_options_new ();
  g_auto (NqCliPicture) picture = { 0 };
  g_auto (NqCliJob) job = { 0 };
  g_autoptr (NqDocument) document = NULL;
  NqCliOptions options;
  NqSubject subject;

  nq_cli_picture_add_options (&picture, context, TRUE);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  nq_cli_program_add_options (&figures.program, context);
  if (!nq_cli_parse (context, arguments, NQ_CLI_QUERY | NQ_CLI_RANGE, &options, error) ||
      !choose_subject (&figures, &options, &subject, error))
    return NQ_EXIT_TROUBLE;

  export.captions = subject.kind == NQ_SUBJECT_STEPS;
  if (subject.kind == NQ_SUBJECT_TREE)
    {
      export.width = NQ_SHEET_PIXELS;
      export.columns = export.rows = 1;
    }
  if (!nq_cli_picture_apply (&picture, &export, error))
    return NQ_EXIT_TROUBLE;

  if (options.range.limit == 0)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                           _ ("--limit must be 1 or more: there would be nothing to draw"));
      return NQ_EXIT_TROUBLE;
    }

  if (!options.has_limit && export.type != NQ_FILE_PDF && export.layout == NQ_LAYOUT_SEPARATE)
    subject.range.limit = 1;

  nq_cli_job_start (&job, options.threads, FALSE);
  document = nq_document_new (&subject, &export, &job.job, error);
  if (document == NULL)
    return NQ_EXIT_TROUBLE;

  return nq_cli_job_export (&job, document, picture.output, error) ? NQ_EXIT_DONE : NQ_EXIT_TROUBLE;
}
