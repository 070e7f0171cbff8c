#include "config.h"

#include "cli/nq-cli-options.h"
#include "cli/nq-cli-picture.h"
#include "export/nq-subjects.h"

#include <glib/gi18n.h>

NqExit
nq_cli_worksheet (GOptionContext *context, char **arguments, GError **error)
{
  g_autofree char *typed_puzzles = NULL;
  g_autofree char *typed_seed = NULL;
  g_autofree char *typed_level = NULL;
  const GOptionEntry entries[] = {
    { "puzzles", 0, 0, G_OPTION_ARG_STRING, &typed_puzzles, N_ ("How many puzzles (default: 6)"),
      "M" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &typed_seed,
      N_ ("The worksheet’s number; the same one gives the same sheet (default: any)"), "S" },
    { "level", 0, 0, G_OPTION_ARG_STRING, &typed_level, N_ ("easy, medium or hard (default: any)"),
      "L" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (NqCliPicture) picture = { 0 };
  g_autoptr (NqSubject) subject = nq_worksheet_subject_new (1);
  NqWorksheetSubject *worksheet = nq_subject_as_worksheet (subject);
  guint64 seed = worksheet->seed;
  int level = NQ_LEVEL_ANY;
  NqExportOptions export;
  NqCliOptions options;

  nq_cli_picture_add_options (&picture, context, FALSE);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!nq_cli_parse (context, arguments, 0, &options, error) ||
      !nq_cli_parse_number (typed_puzzles, "--puzzles", 1, NQ_MAX_PUZZLES, &subject->range.limit,
                            error) ||
      !nq_cli_parse_number (typed_seed, "--seed", 0, G_MAXUINT32, &seed, error) ||
      !nq_cli_parse_choice (typed_level, "--level", nq_level_names, &level, error) ||
      !nq_cli_picture_apply (&picture, subject, &export, error))
    return NQ_EXIT_TROUBLE;
  worksheet->size = options.query.puzzle.size;
  worksheet->seed = seed;
  worksheet->level = level;

  return nq_cli_picture_save (&picture, subject, &export, 1, error) ? NQ_EXIT_DONE
                                                                    : NQ_EXIT_TROUBLE;
}
