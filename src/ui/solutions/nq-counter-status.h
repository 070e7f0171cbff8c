/* The strip under the list: an unfinished search's progress, and what can be done about it. */
#pragma once

#include "model/nq-counter.h"

#include <adwaita.h>

#define NQ_TYPE_COUNTER_STATUS (nq_counter_status_get_type ())
G_DECLARE_FINAL_TYPE (NqCounterStatus, nq_counter_status, NQ, COUNTER_STATUS, AdwBin)

void nq_counter_status_update (NqCounterStatus *self, NqCounter *counter);
