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
