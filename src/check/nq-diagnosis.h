/* Names the bugs that would explain an answer: those that give exactly its boards, or else one
 * whose marks it bears. It never names a bug whose search gives other boards. */

#pragma once

#include "check/nq-check-result.h"

NqDiagnosis nq_diagnose (const NqCheck *check, GCancellable *cancellable);

/* What the log of @reading leaves of the diagnosis @of_answer. It blames one of Learn's bugs for a
 * wrong search only where that bug's own log is the same. */
NqDiagnosis nq_diagnose_log (const NqReading *reading,
                             NqDiagnosis of_answer,
                             GCancellable *cancellable);
