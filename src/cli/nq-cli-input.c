#include "config.h"

#include "cli/nq-cli-input.h"

#include "cli/nq-cli-arguments.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

GStrv
nq_cli_parse_files (GOptionContext *context, char **arguments, int *size, GError **error)
{
  g_autofree char *typed_size = NULL;
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &typed_size,
      N_ ("The board size (default: what the text shows)"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) files = NULL;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  files = nq_cli_parse_operands (context, arguments, error);
  if (files == NULL || (typed_size != NULL && !nq_size_parse (typed_size, size, error)))
    return NULL;
  if (files[0] != NULL)
    return g_steal_pointer (&files);

  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                       _ ("Name the file to read, or - for standard input"));
  return NULL;
}

NqReading *
nq_cli_read (const char *path,
             const NqReadOptions *options,
             const char *size_argument,
             const NqJob *job,
             GError **error)
{
  g_autoptr (GError) cause = NULL;
  NqReading *reading = nq_read_file (path, options, job, &cause);

  if (g_error_matches (cause, NQ_READ_ERROR, NQ_READ_ERROR_NEEDS_SIZE))
    /* Translators: a sentence without its full stop, and an argument such as “--size”. */
    g_set_error (error, cause->domain, cause->code, _ ("%s. Give the size with %s."),
                 cause->message, size_argument);
  else if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  return reading;
}
