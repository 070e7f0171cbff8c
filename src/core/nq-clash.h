/* Queens that attack each other. */
#pragma once

#include "core/nq-position.h"

typedef enum
{
  NQ_CLASH_ROW,
  NQ_CLASH_COLUMN,
  NQ_CLASH_FALLING, /* ↘ */
  NQ_CLASH_RISING,  /* ↗ */
  NQ_N_CLASH_KINDS
} NqClashKind;

/* Two queens on a line with none between them. @first comes first in reading order. */
typedef struct
{
  NqSquare first;
  NqSquare second;
  NqClashKind kind;
} NqClash;

/* Fills @clashes with up to @max of them, in order of their first queens, and returns how many. */
int nq_clashes_find (const NqPosition *position, NqClash *clashes, int max);

/* Bit k is set if there is a clash of kind k. It takes one pass over the rows. */
guint nq_clashes_get_kinds (const NqPosition *position);
