/* The bugs that an answer can be traced to, and how sure that is. */

#pragma once

#include "check/nq-pattern.h"
#include "trace/nq-step.h"

typedef enum
{
  NQ_CAUSE_NO_COLUMN_TEST,
  NQ_CAUSE_NO_FALLING_TEST,
  NQ_CAUSE_NO_RISING_TEST,
  NQ_CAUSE_NO_DIAGONAL_TEST,
  NQ_CAUSE_NEIGHBOURS_ONLY,
  NQ_CAUSE_NOT_COPIED,
  NQ_CAUSE_KEPT_ACROSS_CALLS,
  NQ_CAUSE_ROWS_TOO_LONG,
  NQ_CAUSE_EVERY_ORDER,
  NQ_CAUSE_STOPS_AT_FIRST,
  NQ_CAUSE_FLAG_NEVER_CLEARED,
  NQ_CAUSE_NEVER_REMOVED,
  NQ_CAUSE_PILED_UP, /* the same bug, in a program that tests flags and not the board */
  NQ_CAUSE_ABSOLUTE_INDEX,
  NQ_CAUSE_WRONG_INDEX,
  NQ_CAUSE_NEGATIVE_INDEX,
  NQ_CAUSE_ONLY_FUNDAMENTAL,
  NQ_N_CAUSES
} NqCause;

typedef enum
{
  NQ_CERTAINTY_PROBABLE, /* the answer bears its marks, or is how its answer starts */
  NQ_CERTAINTY_POSSIBLE, /* each gives this very answer, and so may others */
  NQ_CERTAINTY_FIRM,     /* one bug does */
} NqCertainty;

typedef struct
{
  guint32 causes; /* a bit for each NqCause */
  NqCertainty certainty;
  NqPattern pattern;
  int telling_size; /* at which possible causes would differ; or 0 */
} NqDiagnosis;

#define NQ_FOR_EACH_CAUSE(cause, diagnosis)                                                        \
  for (NqCause cause = 0; (cause) < NQ_N_CAUSES; (cause)++)                                        \
    if ((diagnosis).causes >> (cause) &1)

/* For scripts. */
extern const char *const nq_certainty_names[];
const char *nq_cause_get_name (NqCause cause);

/* For actions. It is the name, unless two causes share that. */
const char *nq_cause_get_id (NqCause cause);
gboolean nq_cause_find (const char *id, NqCause *cause);

/* The broken search that shows it, or NQ_BUG_NONE. */
NqBug nq_cause_get_bug (NqCause cause);

/* As in “probably no column test” or “no undo or a wrong index”; "" if there is no cause. */
char *nq_diagnosis_label (NqDiagnosis diagnosis);

/* Sentences, a line each, on what is wrong with the program. With no cause, they say what the
 * boards have in common, and are "" if that is nothing. */
char *nq_diagnosis_describe (NqDiagnosis diagnosis);
