#include "cli/nq-cli.h"

#include "io/nq-output.h"

NqExit
nq_cli_print (const char *text, GError **error)
{
  g_autoptr (NqOutput) output = nq_output_open_stdout ();

  return nq_output_write (output, text, strlen (text), error) ? NQ_EXIT_DONE : NQ_EXIT_TROUBLE;
}

void
nq_cli_complain (const char *message)
{
  g_autofree char *valid = g_utf8_make_valid (message, -1);

  g_printerr ("nqueens-cli: %s\n", valid);
}

gboolean
nq_cli_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return FALSE;
}
