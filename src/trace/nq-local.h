/* What the local searches share: a queen in every row, counts of the queens on each line, and
 * random numbers. */
#pragma once

#include "core/nq-job.h"
#include "trace/nq-step.h"

#define NQ_MAX_RUNS 10000000

/* The 8 × 8 board with h = 17 in Russell and Norvig's textbook, turned to have a queen a row. */
extern const NqPrefix nq_local_textbook_start;

/* How many times the queens of other rows share a line with @square. */
int nq_local_count_conflicts (const NqStep *step, NqSquare square);

/* What h would be if the queen of its row moved to @square. */
int nq_local_score (const NqStep *step, NqSquare square);

/* A mask of the rows whose queens are attacked. */
guint32 nq_local_find_attacked (const NqStep *step);

/* The h that the board had after move @number, which must be among the last NQ_HISTORY. */
int nq_local_recall (const NqStep *step, guint64 number);

/* From 0 to @n − 1. A seed gives the same numbers on every machine. */
int nq_local_draw (NqStep *step, int n);

/* What a method decides. */
typedef struct
{
  /* The column of the queen in @row, when those above have theirs. */
  int (*choose_start) (NqStep *step, int row);

  /* Returns FALSE if it is stuck. */
  gboolean (*choose_move) (NqStep *step, NqSquare *to);

  /* Whether to make the move to the step's square. If it is NULL, every move is made. */
  gboolean (*accept) (NqStep *step);
} NqLocalRules;

void nq_local_advance (NqStep *step, const NqLocalRules *rules);

typedef struct
{
  guint64 runs;
  guint64 solved;
  guint64 moves_when_solved; /* in all */
  guint64 moves_when_stuck;
} NqRuns;

/* Runs @program to its end @n times, with its seed and those that follow. */
gboolean nq_local_run (NqProgram program,
                       guint64 n,
                       NqRuns *runs,
                       const NqJob *job,
                       GError **error);
