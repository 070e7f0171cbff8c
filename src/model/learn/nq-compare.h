/* The chart of the methods' work, which fills in while it is on show. It closes when the player
 * moves. Its properties are listed at the end of nq-compare.c. */
#pragma once

#include "model/learn/nq-player.h"
#include "trace/nq-comparison.h"

#define NQ_TYPE_COMPARE (nq_compare_get_type ())
G_DECLARE_FINAL_TYPE (NqCompare, nq_compare, NQ, COMPARE, NqModel)

NqCompare *nq_compare_new (NqPlayer *player);

/* NULL unless it is open. */
const NqComparison *nq_compare_get_comparison (NqCompare *self);

/* Opening it again carries on after a stop. */
void nq_compare_open (NqCompare *self);
void nq_compare_close (NqCompare *self);

void nq_compare_stop (NqCompare *self);
