/* How the three arrays and their indexes are spelled: in sentences and pictures just as in the
 * listings. */
#pragma once

#include "trace/nq-step.h"

extern const char *const nq_line_names[NQ_N_LINES];

/* Such as “r + c”. */
const char *nq_formula_get (NqLine line, NqBug bug);

/* The same with the numbers of @square, and its value, @index: “2 + 1 = 3”. */
char *nq_formula_work_out (NqLine line, const NqProgram *program, NqSquare square, int index);
