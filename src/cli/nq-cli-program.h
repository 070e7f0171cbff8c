/* The options that choose a search to step through. */
#pragma once

#include "trace/nq-step.h"

/* The options as they were typed. */
typedef struct
{
  char *method;
  char *bug;
  gboolean first;
} NqCliProgram;

void nq_cli_program_add_options (NqCliProgram *self, GOptionContext *context);
gboolean nq_cli_program_is_given (const NqCliProgram *self);
gboolean nq_cli_program_read (const NqCliProgram *self,
                              int size,
                              NqProgram *program,
                              GError **error);
void nq_cli_program_clear (NqCliProgram *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqCliProgram, nq_cli_program_clear)
