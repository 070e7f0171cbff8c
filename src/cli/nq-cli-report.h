/* A check's result, for people and for scripts. Each stays short however long the answer is. */

#pragma once

#include "check/nq-check.h"

/* One line. */
void nq_cli_report_summary (GString *text,
                            const char *name,
                            const NqCheck *check,
                            gboolean complete);

/* How it was read, the first faults and missing solutions, and the likely causes. */
void nq_cli_report_details (GString *text, const NqCheck *check, gboolean complete);

/* One line each. */
void nq_cli_report_json (GString *text, const char *name, const NqCheck *check, gboolean complete);
void nq_cli_report_json_error (GString *text, const char *name, const GError *error);
