/* A check's boards as lists to look through. */

#pragma once

#include "check/nq-check.h"

typedef enum
{
  NQ_FINDINGS_ALL, /* that were read */
  NQ_FINDINGS_WRONG,
  NQ_FINDINGS_REPEATS,
  NQ_FINDINGS_MISSING,
  NQ_N_FINDINGS
} NqFindings;

typedef struct
{
  NqReadBoard board;
  NqFault fault;
  gboolean is_missing;
  char *title;
  char *sentence;
} NqFinding;

/* How many there are, and how many of those can be looked at. */
guint64 nq_findings_count (const NqCheck *check, NqFindings findings);
guint nq_findings_count_kept (const NqCheck *check, NqFindings findings);

NqFinding nq_findings_get (const NqCheck *check, NqFindings findings, guint place);
void nq_finding_clear (NqFinding *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqFinding, nq_finding_clear)
