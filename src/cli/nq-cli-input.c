#include "config.h"

#include "cli/nq-cli-input.h"

#include "cli/nq-cli-arguments.h"

#include <glib/gi18n.h>

GStrv
nq_cli_parse_files (GOptionContext *context,
                    char **arguments,
                    NqReadOptions *options,
                    GError **error)
{
  g_autofree char *typed_size = NULL;
  const GOptionEntry entries[] = {
    { "size", 0, 0, G_OPTION_ARG_STRING, &typed_size,
      N_ ("The board size (default: what the text shows)"), "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) files = NULL;
  guint64 size = 0;

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  files = nq_cli_parse_operands (context, arguments, error);
  if (files == NULL || !nq_cli_parse_number (
                           typed_size, _ ("The board size"), 1,
                           options->takes_long_list ? NQ_MAX_LONG_SIZE : NQ_MAX_SIZE, &size, error))
    return NULL;
  options->size = (int) size;
  if (files[0] != NULL)
    return g_steal_pointer (&files);

  nq_refuse (error, _ ("Name the file to read, or - for standard input"));
  return NULL;
}

void
nq_cli_ask_for_size (GError **error, const char *size_argument)
{
  g_autoptr (GError) cause = NULL;

  if (!g_error_matches (*error, NQ_READ_ERROR, NQ_READ_ERROR_NEEDS_SIZE))
    return;
  cause = g_steal_pointer (error);
  /* Translators: a sentence without its full stop, and an argument such as “--size”. */
  g_set_error (error, cause->domain, cause->code, _ ("%s. Give the size with %s."), cause->message,
               size_argument);
}

NqReading *
nq_cli_read (const char *path,
             const NqReadOptions *options,
             const char *size_argument,
             const NqJob *job,
             GError **error)
{
  NqReading *reading = nq_read_file (path, options, job, error);

  nq_cli_ask_for_size (error, size_argument);
  return reading;
}
