/* What is wrong with one board, in words and as a kind. Squares count from 0. */

#pragma once

#include "text/read/nq-boards.h"

typedef enum
{
  NQ_FAULT_NONE,
  NQ_FAULT_SIZE,  /* a whole board, of another size */
  NQ_FAULT_SHAPE, /* rows of the wrong length or number, or a queen off the board */
  NQ_FAULT_TOO_FEW,
  NQ_FAULT_TOO_MANY,
  NQ_FAULT_ATTACK,
  NQ_FAULT_REPEAT,
  NQ_N_FAULTS
} NqFault;

/* For scripts. */
extern const char *const nq_fault_names[];

/* The first fault that a board shows on its own, which is never a repeat. */
NqFault nq_fault_find (const NqReadBoard *board, int size);

/* A sentence, or NULL if there is no fault. The board's numbers count from @base. */
char *nq_fault_describe (const NqReadBoard *board, int size, int base);
