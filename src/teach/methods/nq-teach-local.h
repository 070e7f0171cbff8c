/* What the local searches say and show alike. */
#pragma once

#include "teach/nq-teaching.h"
#include "trace/nq-local.h"

#define NQ_LIKE_LOCAL_SEARCH                                                                       \
  .group = N_ ("Local Search"), .color = NQ_LINE_COLUMN, .is_random = TRUE,                        \
  .is_only_python = TRUE, .totals = 1 << NQ_COST_MOVES

typedef struct
{
  char *(*set_out) (const NqStep *step); /* where the first board is no solution */
  char *(*move) (const NqStep *step);    /* made or refused */
  char *(*stuck) (const NqStep *step);   /* on a board that has solutions */
} NqLocalSentences;

char *nq_local_describe (const NqStep *step, const NqLocalSentences *sentences);

/* The queens' columns, with h. */
void nq_local_fill_columns (NqMemory *memory, const NqStep *step);

/* A chart for h over @span moves from @first on, whose one series has yet to be filled. */
NqSeries *nq_local_start_chart (NqChart *chart, int first, int span);

/* The columns, over a chart of the last moves. */
void nq_local_fill_memory (NqMemory *memory, const NqStep *step);

/* The clashes and the step's square. Returns FALSE at a step that shows neither. */
gboolean nq_local_mark (NqScene *scene, const NqStep *step);
