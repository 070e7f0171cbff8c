/* What each method says of its own steps. */
#pragma once

#include "trace/nq-step.h"

char *nq_sentences_describe (const NqStep *step);
