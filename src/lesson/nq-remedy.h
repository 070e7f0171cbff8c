/* Where Learn shows a right program doing what a student's gets wrong, for the causes that have no
 * broken search to show. */

#pragma once

#include "check/nq-cause.h"
#include "trace/nq-goal.h"
#include "trace/nq-methods.h"

#define NQ_REMEDY_SIZE 4
#define NQ_REMEDY_METHOD (&nq_method_arrays)

/* The first step of that search that bears on @cause. */
NqGoal nq_remedy_find (NqCause cause);
