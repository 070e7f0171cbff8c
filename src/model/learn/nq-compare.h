/* The charts of the methods' work, which fill in a size at a time. Its properties are listed at the
 * end of nq-compare.c. */
#pragma once

#include "model/nq-model.h"
#include "teach/nq-comparison.h"

#define NQ_TYPE_COMPARE (nq_compare_get_type ())
G_DECLARE_FINAL_TYPE (NqCompare, nq_compare, NQ, COMPARE, NqModel)

const NqComparison *nq_compare_get_comparison (NqCompare *self);

/* It carries on from where it was stopped. */
void nq_compare_start (NqCompare *self);
void nq_compare_stop (NqCompare *self);
