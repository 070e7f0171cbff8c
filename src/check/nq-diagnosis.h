/* Names the bugs that would explain an answer: those that give exactly its boards, or else one
 * whose marks it bears. It never names a bug whose search gives other boards. */

#pragma once

#include "check/nq-check-result.h"

NqDiagnosis nq_diagnose (const NqCheck *check, GCancellable *cancellable);
