/* A check's result for scripts. It stays short however long the answer is. */

#pragma once

#include "check/nq-marking.h"

/* One line. */
void nq_cli_append_json (GString *text,
                         const char *name,
                         const NqMarking *marking,
                         gboolean complete);
