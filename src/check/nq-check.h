/* Checks the boards of an answer against the true solutions, and diagnoses what is wrong. */

#pragma once

#include "check/nq-check-result.h"

/* Takes @reading. */
NqCheck *nq_check_new (NqReading *reading, const NqJob *job, GError **error);
