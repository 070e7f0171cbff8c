/* The batched search. nq-batch.c is compiled once for each instruction set and lane width. */
#pragma once

#include "core/nq-plan.h"

/* As nq_kernel_search(), for a plan that has rows, except that @solutions come in no order. */
typedef gboolean NqBatchSearch (const NqPlan *plan,
                                gint64 budget,
                                guint64 *count,
                                GArray *solutions);

NqBatchSearch nq_batch_avx512_16;
NqBatchSearch nq_batch_avx512_32;
NqBatchSearch nq_batch_avx2_16;
NqBatchSearch nq_batch_avx2_32;
NqBatchSearch nq_batch_portable_16;
NqBatchSearch nq_batch_portable_32;
