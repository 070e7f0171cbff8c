/* The options that choose a search to step through. */
#pragma once

#include "teach/nq-teachings.h"

/* The options as they were typed. */
typedef struct
{
  char *method;
  char *bug;
  char *start;
  char *seed;
  char *parameters[NQ_MAX_TEACHINGS][NQ_MAX_PARAMETERS]; /* by place in the table */
  gboolean first;
  char *method_help;
} NqCliProgram;

void nq_cli_program_add_options (NqCliProgram *self, GOptionContext *context);
gboolean nq_cli_program_is_given (const NqCliProgram *self);
gboolean nq_cli_program_read (const NqCliProgram *self,
                              int size,
                              NqProgram *program,
                              GError **error);

/* Reads a list such as 1,3 into the empty @columns, which take no more than @size of its @count. */
gboolean nq_cli_parse_columns (const char *text,
                               const char *option,
                               int size,
                               NqPrefix *columns,
                               int *count,
                               GError **error);

/* Fails if @option was given as @text, but @program is not random. */
gboolean nq_cli_program_check_random (const NqProgram *program,
                                      const char *text,
                                      const char *option,
                                      GError **error);

void nq_cli_program_clear (NqCliProgram *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqCliProgram, nq_cli_program_clear)
