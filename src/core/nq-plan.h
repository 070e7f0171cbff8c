/* The part of a tightened puzzle that a kernel must search: the rows that still have a choice,
 * and the range of columns that they can use. */
#pragma once

#include "core/nq-puzzle.h"

typedef struct
{
  int n_rows; /* never 1: a last row would have no choice */
  int rows[NQ_MAX_SIZE];
  guint32 allowed[NQ_MAX_SIZE]; /* for each of @rows */
  guint32 columns;              /* those without a queen */
  int first_column;             /* is bit 0 of these masks */
  NqSolution pinned;            /* the queens of the other rows */
} NqPlan;

NqPlan nq_plan_new (const NqPuzzle *puzzle);

/* Whether its masks, and the shifts from each of its rows to the next, fit 16 bits. */
gboolean nq_plan_is_narrow (const NqPlan *plan);

/* Puts an array of the plan's solutions in order. */
void nq_plan_sort_solutions (const NqPlan *plan, GArray *solutions);
