#include "config.h"

#include "cli/nq-cli-arguments.h"
#include "cli/nq-cli-job.h"
#include "core/nq-solve.h"
#include "text/nq-long-format.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

typedef struct
{
  guint64 size;
  guint64 seed;
  int format;
} Options;

static gboolean
parse (GOptionContext *context, char **arguments, Options *options, GError **error)
{
  g_autofree char *seed = NULL;
  g_autofree char *format = NULL;
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed,
      N_ ("The same seed gives the same solution (default: 1)"), "S" },
    { "format", 0, 0, G_OPTION_ARG_STRING, &format,
      N_ ("columns (default), leetcode, grid, fen, algebraic or tikz"), "F" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) operands = NULL;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  operands = nq_cli_parse_operands (context, arguments, error);
  if (operands == NULL)
    return FALSE;
  if (g_strv_length (operands) != 1)
    return nq_refuse (error, _ ("Give one board size, from 1 to %s, as in “%s 1000”"),
                      nq_number (NQ_MAX_LONG_SIZE).text, g_get_prgname ());
  if (!nq_number_parse (operands[0], _ ("The board size"), 1, NQ_MAX_LONG_SIZE, &options->size,
                        error) ||
      !nq_cli_parse_number (seed, "--seed", 0, G_MAXUINT32, &options->seed, error) ||
      !nq_cli_parse_choice (format, "--format", nq_format_names, &options->format, error))
    return FALSE;
  if (options->format == NQ_FORMAT_COLUMNS || options->size <= NQ_MAX_FORMATTED_SIZE)
    return TRUE;

  return nq_refuse (error,
                    _ ("The format “%s” takes sizes up to %s. Use “columns” for a larger board."),
                    nq_format_names[options->format], nq_number (NQ_MAX_FORMATTED_SIZE).text);
}

NqExit
nq_cli_solve (GOptionContext *context, char **arguments, GError **error)
{
  g_autoptr (NqOutput) output = nq_output_open_stdout ();
  g_auto (NqLongBoard) solution = { 0 };
  g_auto (NqCliJob) job = { 0 };
  Options options = { .seed = 1, .format = NQ_FORMAT_COLUMNS };

  if (!parse (context, arguments, &options, error))
    return NQ_EXIT_TROUBLE;

  nq_cli_job_start (&job, 1, FALSE);
  if (!nq_solve ((int) options.size, options.seed, NULL, NULL, &solution, &job.job, error))
    return NQ_EXIT_TROUBLE;
  nq_cli_job_finish (&job);

  if (solution.size == 0)
    {
      g_autofree char *why = g_strdup_printf (
          _ ("There is no solution for n = %d: however the queens stand, two of them share a line."),
          (int) options.size);

      nq_cli_complain (why);
      return NQ_EXIT_DONE;
    }
  return nq_long_format_write (&solution, options.format, output, error) ? NQ_EXIT_DONE
                                                                         : NQ_EXIT_TROUBLE;
}
