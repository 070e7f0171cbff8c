/* Reads a command's arguments and the values of its options. */
#pragma once

#include "cli/nq-cli.h"

/* Parses the options in @context, and returns the other @arguments. */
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

/* Fails if @option was @given without what it @needs. */
gboolean nq_cli_check_needs (gboolean given,
                             gboolean is_met,
                             const char *option,
                             const char *needs,
                             GError **error);
