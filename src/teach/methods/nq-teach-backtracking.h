/* What the searches that place a queen at a time, and back up, say and show alike. */
#pragma once

#include "teach/nq-teaching.h"

/* The fields that the ways of plain backtracking share. */
#define NQ_LIKE_BACKTRACKING                                                                       \
  .group = N_ ("Backtracking"), .color = NQ_LINE_RISING, .has_tree = TRUE, .finds_all = TRUE,      \
  .row_rule = NQ_ROWS_IN_ORDER,                                                                    \
  .totals = 1 << NQ_COST_TESTS | 1 << NQ_COST_READS | 1 << NQ_COST_PLACEMENTS

#define NQ_ROWS_IN_ORDER N_ ("The search fills the rows from the top, and is now at row %d.")

typedef char *(*NqSentenceFunc) (const NqStep *step);

typedef struct
{
  NqSentenceFunc free, rejected, place, remove;
} NqSentences;

char *nq_backtracking_describe (const NqStep *step, const NqSentences *sentences);

/* For a test. It takes @reason, which ends with a full stop. */
char *nq_backtracking_give_verdict (const NqStep *step, char *reason);
char *nq_backtracking_say_first_row (const NqStep *step);

/* For a method whose undo only takes the queen off, or that has a solution to record. */
char *nq_backtracking_say_removal (const NqStep *step);
char *nq_backtracking_say_solution (const NqStep *step);

char *nq_backtracking_describe_call (const NqStep *step, int depth);

/* The sums, the step's square, what its row has rejected, and the verdict of a test with its lines.
 */
void nq_backtracking_mark (NqScene *scene, const NqStep *step, NqStepView view);

/* The same, but for the line that stopped a test, which the caller draws. */
void nq_backtracking_mark_square (NqScene *scene, const NqStep *step, NqStepView view);
