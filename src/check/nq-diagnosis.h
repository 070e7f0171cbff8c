/* Names the bugs that would explain an answer: those that give exactly its boards, or else one
 * whose pattern it has. Where nothing fits, it names none. */

#pragma once

#include "check/nq-check-result.h"

NqDiagnosis nq_diagnose (const NqCheck *check, GCancellable *cancellable);
