/* A temporary folder for one test, and running the programs under test. */
#pragma once

#include "support/contains.h"

#include <gio/gio.h>

typedef struct
{
  char *folder;
  GPtrArray *strings;
} Scratch;

Scratch *scratch_new (void);
void scratch_free (Scratch *self);

/* The strings that these return belong to the scratch. */
const char *scratch_path (Scratch *self, const char *name);
const char *scratch_write (Scratch *self, const char *name, const char *contents);
const char *scratch_read (Scratch *self, const char *name);

/* The names in the folder, hidden ones too, sorted and joined by spaces. */
const char *scratch_list (Scratch *self);

/* Whether @process, a number or "self", has a file open in the folder, with a name or without. */
gboolean scratch_is_in_use (Scratch *self, const char *process);

typedef struct
{
  int status;
  const char *out;
  const char *err;
} Outcome;

/* Runs a line of shell in the folder, for no longer than any wait. There `cli` is nqueens-cli, and
 * `await_file PROCESS` waits until scratch_is_in_use() would hold. */
Outcome scratch_run (Scratch *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The line must succeed, print just @expected, and say nothing on standard error. */
void scratch_expect (Scratch *self, const char *line, const char *expected);

/* The line must exit with 2, print nothing, and have @cause in its message. */
void scratch_expect_refusal (Scratch *self, const char *line, const char *cause);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Scratch, scratch_free)
