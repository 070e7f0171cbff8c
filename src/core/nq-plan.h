/* The part of a tightened puzzle that a kernel must search: the rows that still have a choice, in
 * the order in which to fill them, and the columns that they can use. */
#pragma once

#include "core/nq-puzzle.h"

/* A plan with no more rows than this is narrow: its masks have a bit for each open column only. */
#define NQ_NARROW_BITS 16

typedef struct
{
  int n_rows; /* never 1: a last row would have no choice */
  int rows[NQ_MAX_SIZE];
  guint32 allowed[NQ_MAX_SIZE]; /* for each of @rows */
  guint32 open;                 /* all of those together */
  guint8 columns[NQ_MAX_SIZE];  /* what each bit of these masks stands for */
  guint32 bits[NQ_MAX_SIZE];    /* and each column's bit, or 0 */
  NqSolution pinned;            /* the queens of the other rows */
} NqPlan;

NqPlan nq_plan_new (const NqPuzzle *puzzle);

/* What a queen on @bit attacks in a row at @distance from hers. */
static inline guint32
nq_plan_get_attacks (const NqPlan *plan, int bit, int distance)
{
  int column = plan->columns[bit];

  return plan->bits[column] | (column >= distance ? plan->bits[column - distance] : 0) |
         (column + distance < NQ_MAX_SIZE ? plan->bits[column + distance] : 0);
}

/* Puts an array of the plan's solutions in order. */
void nq_plan_sort_solutions (const NqPlan *plan, GArray *solutions);
