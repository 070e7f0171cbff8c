/* Where Learn shows a right program doing what a student's gets wrong. */

#pragma once

#include "core/nq-seek.h"
#include "text/check/nq-diagnosis.h"

#define NQ_REMEDY_SIZE 4
#define NQ_REMEDY_METHOD NQ_METHOD_ARRAYS

/* The first step of that search that bears on @cause. */
NqGoal nq_remedy_find (NqCause cause);
