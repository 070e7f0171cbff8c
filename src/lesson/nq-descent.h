/* How min-conflicts brings the attacked queens of a very large board down to none. */
#pragma once

#include "core/nq-job.h"

#define NQ_MAX_DESCENT 1001
#define NQ_MAX_DESCENT_SIZE 1000000

typedef struct
{
  int size;
  int length;                   /* 0 until it has run */
  int attacked[NQ_MAX_DESCENT]; /* at the start, and after each move */
} NqDescent;

/* Solves a board of the descent's size. */
gboolean nq_descent_run (NqDescent *self, const NqJob *job, GError **error);
