/* Runs the broken searches, to see which of them give the boards of an answer, in any order. */

#pragma once

#include "check/nq-check-result.h"

/* Its certainty is firm or possible. It has no cause if no search was seen to give those boards. */
NqDiagnosis nq_rerun_bugs (const NqCheck *check, GCancellable *cancellable);
