/* The strip under the list: an unfinished search's progress, and what can be done about it. */
#pragma once

#include "ui/solutions/nq-solutions-part.h"

#define NQ_TYPE_COUNTER_STATUS (nq_counter_status_get_type ())
G_DECLARE_FINAL_TYPE (NqCounterStatus, nq_counter_status, NQ, COUNTER_STATUS, NqSolutionsPart)
