#include "config.h"

#include "cli/nq-cli-options.h"

#include "cli/nq-cli-puzzle.h"
#include "text/nq-number.h"
#include "text/nq-ranges.h"

#include <glib/gi18n.h>

/* The common options as they were typed. */
typedef struct
{
  NqCliPuzzle puzzle;
  gboolean unique;
  gboolean symmetric;
  char *only;
  char *threads;
  char *from;
  char *limit;
} Typed;

static void
typed_clear (Typed *typed)
{
  nq_cli_puzzle_clear (&typed->puzzle);
  g_free (typed->threads);
  g_free (typed->only);
  g_free (typed->from);
  g_free (typed->limit);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Typed, typed_clear)

static void
add_options (GOptionContext *context, NqCliAccepts accepts, Typed *typed)
{
  const GOptionEntry range[] = {
    { "from", 0, 0, G_OPTION_ARG_STRING, &typed->from, N_ ("Start with number K; the first is 1"),
      "K" },
    { "limit", 0, 0, G_OPTION_ARG_STRING, &typed->limit, N_ ("Take no more than M"), "M" },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry only[] = {
    { "only", 0, 0, G_OPTION_ARG_STRING, &typed->only,
      N_ ("Take just these numbers, as in 1,5,9-12"), "LIST" },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry query[] = {
    { "unique", 0, 0, G_OPTION_ARG_NONE, &typed->unique,
      N_ ("Keep only the first of the boards that are turns or mirror images of one another") },
    { "symmetric", 0, 0, G_OPTION_ARG_NONE, &typed->symmetric,
      N_ ("Keep only the boards that a half turn leaves unchanged") },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &typed->threads,
      N_ ("Search on T threads (default: one for each core)"), "T" },
    G_OPTION_ENTRY_NULL,
  };

  if (accepts & NQ_CLI_RANGE)
    g_option_context_add_main_entries (context, range, GETTEXT_PACKAGE);
  if (accepts & NQ_CLI_ONLY)
    g_option_context_add_main_entries (context, only, GETTEXT_PACKAGE);
  if (accepts & NQ_CLI_QUERY)
    {
      nq_cli_puzzle_add_options (&typed->puzzle, context);
      g_option_context_add_main_entries (context, query, GETTEXT_PACKAGE);
    }
}

gboolean
nq_cli_refuse_no_size (GError **error)
{
  return nq_refuse (error, _ ("Give the board size, from 1 to 32, as in “%s 8”"), g_get_prgname ());
}

static gboolean
parse_size (char **operands, int *size, GError **error)
{
  if (operands[0] == NULL)
    return nq_cli_refuse_no_size (error);
  if (operands[1] != NULL)
    return nq_refuse (error, _ ("Give one board size only: “%s” is one argument too many"),
                      operands[1]);
  return nq_size_parse (operands[0], size, error);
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
      ((operands[0] != NULL ||
        (typed.puzzle.board == NULL && (!(accepts & NQ_CLI_NO_SIZE) || typed.puzzle.pins != NULL ||
                                        typed.puzzle.blocks != NULL))) &&
       !parse_size (operands, &size, error)) ||
      !nq_cli_parse_number (typed.threads, "--threads", 1, NQ_MAX_THREADS, &threads, error) ||
      !nq_cli_parse_number (typed.from, "--from", 1, G_MAXUINT64, &options->range.first, error) ||
      !nq_cli_parse_number (typed.limit, "--limit", 0, G_MAXUINT64, &options->range.limit, error) ||
      !nq_cli_puzzle_read (&typed.puzzle, size, &options->position, error))
    return FALSE;

  options->threads = (int) threads;
  options->has_from = typed.from != NULL;
  options->has_limit = typed.limit != NULL;
  options->query = (NqQuery){ .unique = typed.unique, .symmetric = typed.symmetric };
  if (options->position.size > 0)
    options->query.puzzle = nq_puzzle_from_position (&options->position);
  if (typed.only == NULL)
    return TRUE;
  if (nq_cli_check_exclusive (1 + (typed.from != NULL || typed.limit != NULL),
                              "--only, --from/--limit", error))
    options->only = nq_ranges_parse (typed.only, "--only", error);
  return options->only != NULL;
}
