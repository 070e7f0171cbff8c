/* What the local searches say of their steps, and of many runs. */
#pragma once

#include "trace/nq-local.h"

char *nq_local_describe (const NqStep *step);
char *nq_runs_describe (const NqRuns *runs);
