/* What the methods that look ahead say of their steps. */
#pragma once

#include "trace/nq-step.h"

/* NULL for a solution, of which there is nothing special to say. */
char *nq_pruning_describe (const NqStep *step);
