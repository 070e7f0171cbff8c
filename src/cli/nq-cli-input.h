/* What the commands that read boards share. */

#pragma once

#include "text/read/nq-reader.h"

/* Parses @arguments with --size as well. Returns the files, of which there is at least one. */
GStrv nq_cli_parse_files (GOptionContext *context,
                          char **arguments,
                          NqReadOptions *options,
                          GError **error);

/* Where the file needs a size, the error says to give it as @size_argument. */
NqReading *nq_cli_read (const char *path,
                        const NqReadOptions *options,
                        const char *size_argument,
                        const NqJob *job,
                        GError **error);

/* If @error is for want of a size, adds how to give one. */
void nq_cli_ask_for_size (GError **error, const char *size_argument);
