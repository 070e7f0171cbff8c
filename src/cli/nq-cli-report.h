/* A check's result for people. It stays short however long the answer is. */

#pragma once

#include "check/nq-marking.h"

/* One line. Unless it @is_brief, each size also has how it was read, its first faults and missing
 * solutions, and the likely causes. */
void nq_cli_append_report (GString *text,
                           const char *name,
                           const NqMarking *marking,
                           gboolean complete,
                           gboolean is_brief);
