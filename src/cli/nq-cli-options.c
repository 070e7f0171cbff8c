#include "config.h"

#include "cli/nq-cli-options.h"

#include "cli/nq-cli-puzzle.h"
#include "io/nq-output.h"
#include "text/nq-choice.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

/* The common options as they were typed. */
typedef struct
{
  NqCliPuzzle puzzle;
  gboolean unique;
  char *threads;
  char *from;
  char *limit;
} Typed;

static void
typed_clear (Typed *typed)
{
  nq_cli_puzzle_clear (&typed->puzzle);
  g_free (typed->threads);
  g_free (typed->from);
  g_free (typed->limit);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Typed, typed_clear)

gboolean
nq_cli_parse_number (const char *text,
                     const char *option,
                     guint64 min,
                     guint64 max,
                     guint64 *value,
                     GError **error)
{
  return text == NULL || nq_number_parse (text, option, min, max, value, error);
}

gboolean
nq_cli_parse_choice (const char *text,
                     const char *option,
                     const char *const *names,
                     int *value,
                     GError **error)
{
  return text == NULL || nq_choice_parse (names, text, option, value, error);
}

gboolean
nq_cli_split_pair (const char *text, const char *separator, int *first, int *second)
{
  g_autofree char *pattern =
      g_strdup_printf ("^\\s*(-?[0-9]{1,9})\\s*%s\\s*(-?[0-9]{1,9})\\s*$", separator);
  g_auto (GStrv) parts = g_regex_split_simple (pattern, text, 0, 0);

  /* A match splits into the two groups, with nothing before or after them. */
  if (g_strv_length (parts) < 3)
    return FALSE;
  *first = (int) g_ascii_strtoll (parts[1], NULL, 10);
  *second = (int) g_ascii_strtoll (parts[2], NULL, 10);
  return TRUE;
}

gboolean
nq_cli_check_exclusive (int given, const char *names, GError **error)
{
  if (given > 1)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Give only one of %s"), names);
  return given <= 1;
}

void
nq_cli_add_format_option (GOptionContext *context, char **name)
{
  const GOptionEntry entries[] = {
    { "format", 0, 0, G_OPTION_ARG_STRING, name,
      N_ ("leetcode (default), columns, grid, fen, algebraic or tikz"), "F" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

static void
add_options (GOptionContext *context, NqCliAccepts accepts, Typed *typed)
{
  const GOptionEntry range[] = {
    { "from", 0, 0, G_OPTION_ARG_STRING, &typed->from, N_ ("Start with number K; the first is 1"),
      "K" },
    { "limit", 0, 0, G_OPTION_ARG_STRING, &typed->limit, N_ ("Take no more than M"), "M" },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry query[] = {
    { "unique", 0, 0, G_OPTION_ARG_NONE, &typed->unique,
      N_ ("Keep only the first of the boards that are turns or mirror images of one another") },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &typed->threads,
      N_ ("Search on T threads (default: one for each core)"), "T" },
    G_OPTION_ENTRY_NULL,
  };

  if (accepts & NQ_CLI_RANGE)
    g_option_context_add_main_entries (context, range, GETTEXT_PACKAGE);
  if (accepts & NQ_CLI_QUERY)
    {
      nq_cli_puzzle_add_options (&typed->puzzle, context);
      g_option_context_add_main_entries (context, query, GETTEXT_PACKAGE);
    }
}

GStrv
nq_cli_parse_operands (GOptionContext *context, char **arguments, GError **error)
{
  g_auto (GStrv) rest = g_strdupv (arguments);
  g_autoptr (GStrvBuilder) operands = g_strv_builder_new ();
  gboolean after_dashes = FALSE;

  /* Unknown options come back to us, so that “-3” can be refused as a size. */
  g_option_context_set_ignore_unknown_options (context, TRUE);
  if (!g_option_context_parse_strv (context, &rest, error))
    return NULL;

  for (char **next = rest + 1; *next != NULL; next++)
    {
      const char *word = *next;

      if (!after_dashes && g_str_equal (word, "--"))
        after_dashes = TRUE;
      else if (after_dashes || word[0] != '-' || word[1] == '\0' || g_ascii_isdigit (word[1]))
        g_strv_builder_add (operands, word);
      else
        {
          g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_UNKNOWN_OPTION,
                       _ ("There is no option %s; “%s --help” lists them"), word, g_get_prgname ());
          return NULL;
        }
    }
  return g_strv_builder_end (operands);
}

static gboolean
parse_size (char **operands, int *size, GError **error)
{
  if (operands[0] == NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 _ ("Give the board size, from 1 to 32, as in “%s 8”"), g_get_prgname ());
  else if (operands[1] != NULL)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 _ ("Give one board size only: “%s” is one argument too many"), operands[1]);
  else
    return nq_size_parse (operands[0], size, error);
  return FALSE;
}

gboolean
nq_cli_parse (GOptionContext *context,
              char **arguments,
              NqCliAccepts accepts,
              NqCliOptions *options,
              GError **error)
{
  g_auto (Typed) typed = { 0 };
  g_auto (GStrv) operands = NULL;
  guint64 threads = 0;
  int size = 0;

  *options = (NqCliOptions){ .range = NQ_RANGE_ALL };
  add_options (context, accepts, &typed);
  operands = nq_cli_parse_operands (context, arguments, error);
  if (operands == NULL ||
      ((operands[0] != NULL || typed.puzzle.board == NULL) &&
       !parse_size (operands, &size, error)) ||
      !nq_cli_parse_number (typed.threads, "--threads", 1, NQ_MAX_THREADS, &threads, error) ||
      !nq_cli_parse_number (typed.from, "--from", 1, G_MAXUINT64, &options->range.first, error) ||
      !nq_cli_parse_number (typed.limit, "--limit", 0, G_MAXUINT64, &options->range.limit, error) ||
      !nq_cli_puzzle_read (&typed.puzzle, size, &options->position, error))
    return FALSE;

  options->threads = (int) threads;
  options->has_limit = typed.limit != NULL;
  options->query = (NqQuery){ nq_puzzle_from_position (&options->position), typed.unique };
  return TRUE;
}

NqExit
nq_cli_print (const char *text, GError **error)
{
  g_autoptr (NqOutput) output = nq_output_open_stdout ();

  return nq_output_write (output, text, strlen (text), error) ? NQ_EXIT_DONE : NQ_EXIT_TROUBLE;
}

void
nq_cli_complain (const GError *error)
{
  g_autofree char *message = g_utf8_make_valid (error->message, -1);

  g_printerr ("nqueens-cli: %s\n", message);
}
