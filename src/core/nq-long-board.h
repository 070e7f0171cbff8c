/* A board with one queen in every row, of a size that NqPosition cannot hold. */
#pragma once

#include "core/nq-clash.h"

#define NQ_MAX_LONG_SIZE 10000000

typedef struct
{
  int size;
  int *columns; /* from the top row down */
} NqLongBoard;

void nq_long_board_clear (NqLongBoard *self);

/* Finds the clash that nq_clashes_find() would list first, in time in step with the size. Every
 * queen must be on the board. Returns FALSE for a solution. */
gboolean nq_long_board_find_clash (const NqLongBoard *self, NqClash *clash);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqLongBoard, nq_long_board_clear)
