/* Checks the boards of an answer against the true solutions, and diagnoses what is wrong. */

#pragma once

#include "check/nq-check-result.h"

/* Takes @reading. */
NqCheck *nq_check_new (NqReading *reading, const NqJob *job, GError **error);

/* The same for each of @readings, which it leaves empty. */
GPtrArray *nq_check_parts (GPtrArray *readings, const NqJob *job, GError **error);
