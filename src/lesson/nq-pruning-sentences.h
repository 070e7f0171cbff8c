/* What the methods that look ahead say of their steps. */
#pragma once

#include "trace/nq-step.h"

/* For any step but a solution. */
char *nq_pruning_describe (const NqStep *step);
