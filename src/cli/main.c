#include "config.h"

#include "cli/nq-cli.h"
#include "core/nq-kernel.h"
#include "io/nq-install.h"

#include <glib/gi18n.h>
#include <signal.h>

typedef struct
{
  const char *name;
  const char *usage;
  const char *summary;
  NqCommand *run;
} Command;

static const Command commands[] = {
  { "count", "N", N_ ("Print how many solutions there are"), nq_cli_count },
  { "list", "N", N_ ("Print the solutions, in order"), nq_cli_list },
  { "export", "N -o FILE", N_ ("Draw boards as PNG, SVG, PDF, GIF or a web page (.html)"),
    nq_cli_export },
  { "worksheet", "N --puzzles M -o FILE", N_ ("Make a PDF or a web page (.html) of puzzles"),
    nq_cli_worksheet },
  { "trace", "N", N_ ("Print the backtracking search, a step a line"), nq_cli_trace },
  { "solve", "N", N_ ("Find one solution by local search, for N up to ten million"), nq_cli_solve },
  { "check", "FILE…", N_ ("Find the wrong, repeated and missing boards of an answer"),
    nq_cli_check },
  { "convert", "FILE", N_ ("Print a file’s boards in another format"), nq_cli_convert },
};

static char *
describe_commands (void)
{
  GString *text = g_string_new (_ ("Usage: nqueens-cli COMMAND [OPTION…]"));

  g_string_append_printf (
      text, "\n\n%s\n\n",
      _ ("Place N queens on an N × N board so that none attacks another. N is 1 to 32."));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %-10s %s\n", commands[i].name, _ (commands[i].summary));
  g_string_append_printf (
      text, "\n%s\n",
      _ ("“nqueens-cli COMMAND --help” lists a command’s options; --version gives the version."));
  return g_string_free (text, FALSE);
}

static NqExit
run_command (const Command *command, char **arguments, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (command->usage);
  g_autofree char *name = g_strconcat ("nqueens-cli ", command->name, NULL);

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (command->summary));
  if (!nq_kernel_select (g_getenv ("NQUEENS_KERNEL"), error))
    return NQ_EXIT_TROUBLE;
  return command->run (context, arguments, error);
}

static NqExit
run (char **arguments, GError **error)
{
  g_autofree char *help = describe_commands ();
  const char *name = arguments[0];

  if (name == NULL)
    {
      g_printerr ("%s", help);
      return NQ_EXIT_TROUBLE;
    }
  if (g_str_equal (name, "--help") || g_str_equal (name, "-h") || g_str_equal (name, "help"))
    return nq_cli_print (help, error);
  if (g_str_equal (name, "--version"))
    return nq_cli_print ("nqueens-cli " NQ_VERSION "\n", error);

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      return run_command (&commands[i], arguments, error);

  nq_refuse (error, _ ("There is no command “%s”.\n\n%s"), name, g_strchomp (help));
  return NQ_EXIT_TROUBLE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  NqExit status;

  nq_install_set_up_locale ();
  /* Both then come back from write() as errors, which leave nothing half done. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);

  status = run (argv + 1, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE))
    return NQ_EXIT_DONE;
  if (error != NULL)
    nq_cli_complain (error->message);
  return status;
}
