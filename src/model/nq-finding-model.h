/* One list of a check's findings, for a list view. It never changes, and it keeps the check alive.
 * Its items are blank: a row looks its finding up by position. */
#pragma once

#include "check/nq-findings.h"
#include "model/nq-submission.h"

#define NQ_TYPE_FINDING_MODEL (nq_finding_model_get_type ())
G_DECLARE_FINAL_TYPE (NqFindingModel, nq_finding_model, NQ, FINDING_MODEL, GObject)

/* @check is one of the parts of @checked. */
NqFindingModel *nq_finding_model_new (NqSubmission *checked,
                                      const NqCheck *check,
                                      NqFindings filter);

NqFinding nq_finding_model_get (NqFindingModel *self, guint position);
