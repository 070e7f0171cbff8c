/* The board size and the options that several commands take. */
#pragma once

#include "cli/nq-cli-arguments.h"
#include "core/nq-search.h"

typedef enum
{
  NQ_CLI_QUERY = 1 << 0,   /* a puzzle, --unique, --symmetric and --threads */
  NQ_CLI_RANGE = 1 << 1,   /* --from and --limit */
  NQ_CLI_ONLY = 1 << 2,    /* --only, in their place */
  NQ_CLI_NO_SIZE = 1 << 3, /* the size may be left out, and is then 0 */
} NqCliAccepts;

typedef struct
{
  NqPosition position; /* the pins and blocks */
  NqQuery query;
  int threads;
  NqRange range;
  gboolean has_from;
  gboolean has_limit;
  GArray *only; /* of NqRange; NULL unless it was given. The caller frees it. */
} NqCliOptions;

/* Says that the size is missing, and returns FALSE. */
gboolean nq_cli_refuse_no_size (GError **error);

/* Parses @arguments, with the options that the command has added to @context and the
 * common ones that it @accepts. */
gboolean nq_cli_parse (GOptionContext *context,
                       char **arguments,
                       NqCliAccepts accepts,
                       NqCliOptions *options,
                       GError **error);
