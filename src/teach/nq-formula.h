/* How the three arrays and their indexes are spelled: in sentences and pictures just as in the
 * listings. */
#pragma once

#include "trace/nq-step.h"

extern const char *const nq_line_names[NQ_N_LINES];
extern const char *const nq_line_arrows[NQ_N_LINES];

/* The direction from a square @above to one @below that shares a line with it. */
NqLine nq_formula_find_line (NqSquare above, NqSquare below);

/* Such as “r + c”. */
const char *nq_formula_get (NqLine line, NqBug bug);

/* The same with the numbers of @square, and its value, @index: “2 + 1 = 3”. */
char *nq_formula_work_out (NqLine line, const NqProgram *program, NqSquare square, int index);
