/* Names the bugs that would explain an answer. Where the evidence is mixed, it names none. */

#pragma once

#include "check/nq-check-result.h"

typedef enum
{
  NQ_CAUSE_NO_COLUMN_TEST,
  NQ_CAUSE_NO_FALLING_TEST,
  NQ_CAUSE_NO_RISING_TEST,
  NQ_CAUSE_NEIGHBOURS_ONLY,
  NQ_CAUSE_NEVER_REMOVED,
  NQ_CAUSE_NOT_COPIED,
  NQ_CAUSE_KEPT_ACROSS_CALLS,
  NQ_CAUSE_ROWS_TOO_LONG,
  NQ_CAUSE_EVERY_ORDER,

  /* These explain missing solutions, so they matter only if all were wanted. */
  NQ_CAUSE_STOPS_AT_FIRST,
  NQ_CAUSE_FLAG_NEVER_CLEARED,
  NQ_CAUSE_ABSOLUTE_INDEX,
  NQ_CAUSE_WRONG_INDEX,
} NqCause;

/* For scripts. */
extern const char *const nq_cause_names[];

/* An array of NqCause. */
GArray *nq_diagnose (const NqCheck *check);

/* The pattern, and what in a program would make it. */
const char *nq_cause_describe (NqCause cause);
