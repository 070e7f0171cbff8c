/* What the commands share: their common options, and printing. */
#pragma once

#include "cli/nq-cli.h"
#include "core/nq-search.h"

typedef enum
{
  NQ_CLI_QUERY = 1 << 0, /* a puzzle, --unique and --threads */
  NQ_CLI_RANGE = 1 << 1, /* --from and --limit */
} NqCliAccepts;

typedef struct
{
  NqPosition position; /* the pins and blocks */
  NqQuery query;
  int threads;
  NqRange range;
  gboolean has_limit;
} NqCliOptions;

/* Parses @arguments, with the options that the command has added to @context and the
 * common ones that it @accepts. */
gboolean nq_cli_parse (GOptionContext *context,
                       char **arguments,
                       NqCliAccepts accepts,
                       NqCliOptions *options,
                       GError **error);

/* The same for a command whose arguments are not a size. Returns those that are no options. */
GStrv nq_cli_parse_operands (GOptionContext *context, char **arguments, GError **error);

void nq_cli_add_format_option (GOptionContext *context, char **name);

/* Reads the value of @option, but leaves @value alone if @text is NULL. */
gboolean nq_cli_parse_number (const char *text,
                              const char *option,
                              guint64 min,
                              guint64 max,
                              guint64 *value,
                              GError **error);
gboolean nq_cli_parse_choice (const char *text,
                              const char *option,
                              const char *const *names,
                              int *value,
                              GError **error);

/* Reads two whole numbers with a match of the pattern @separator between them. */
gboolean nq_cli_split_pair (const char *text, const char *separator, int *first, int *second);

/* Fails if more than one of the options in @names was @given. */
gboolean nq_cli_check_exclusive (int given, const char *names, GError **error);

/* Prints @text on standard output as UTF-8, and notices if that fails. */
NqExit nq_cli_print (const char *text, GError **error);
void nq_cli_complain (const GError *error);
