/* What pictures need to know of the method with three arrays. */
#pragma once

#include "trace/nq-step.h"

/* The cell that @program keeps for the @line through @square. With a bug it may be negative. */
int nq_arrays_get_index (const NqProgram *program, NqLine line, NqSquare square);
