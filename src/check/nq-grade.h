/* What a table says of one file: the checks of its sizes summed up, or why it has none. */

#pragma once

#include "check/nq-verdict.h"

typedef struct
{
  NqVerdict verdict; /* the worst of its parts' */
  int size;          /* of the last part; 0 if it was not read */
  guint64 n_read;
  guint64 n_valid; /* with the repeats */
  guint64 n_repeated;
  guint64 n_missing;
  gboolean knows_missing;
  NqDiagnosis diagnosis; /* of the first part that has one */
  char *message;         /* its first fault, or else its counts */
} NqGrade;

NqGrade nq_grade_checks (NqCheck *const *parts, guint length, gboolean complete);

/* For a file that could not be read. */
NqGrade nq_grade_error (const GError *error);

void nq_grade_clear (NqGrade *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqGrade, nq_grade_clear)
