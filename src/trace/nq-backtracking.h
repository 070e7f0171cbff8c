/* The search that fills the rows from the top, and tries each row's squares from the left.
 * Its methods differ only in what they remember, and in how they test a square. */
#pragma once

#include "trace/nq-step.h"

void nq_backtracking_advance (NqStep *step);

/* Makes @step one of that @kind, whether or not that would come next. */
void nq_backtracking_take (NqStep *step, NqStepKind kind, NqSquare square);

/* For a method's test: it is stopped by @attacker, along @line. */
void nq_backtracking_reject (NqStep *step, NqSquare attacker, NqLine line);

/* For a method's test: it looks at @square. */
void nq_backtracking_read (NqStep *step, NqSquare square);
