/* A student's log, for a command that draws it. */
#pragma once

#include "cli/nq-cli-options.h"
#include "trace/nq-timeline.h"

/* Reads the one log in the file at @path, and goes to the step where it first goes wrong. The size
 * is @typed_size, or else that of @options, or else the text's own. */
NqTimeline *nq_cli_log_read (const char *path,
                             const char *typed_size,
                             const NqCliOptions *options,
                             GError **error);
