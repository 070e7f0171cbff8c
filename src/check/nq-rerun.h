/* Runs the broken searches, to see which of them give the boards of an answer, in any order. A text
 * that is cut off must have a search's first boards, filled by rows or by columns. */

#pragma once

#include "check/nq-check-result.h"

/* A bit for each NqCause. A bug that is in neither does not give the answer. */
typedef struct
{
  guint32 matching;
  guint32 unfinished; /* there was no time to run these to their end */
} NqRerun;

NqRerun nq_rerun_bugs (const NqCheck *check, GCancellable *cancellable);
