/* What is wrong with a long list of columns. Squares count from 0. */

#pragma once

#include "check/nq-fault.h"
#include "text/read/nq-reading.h"

typedef struct
{
  NqFault kind;
  int row; /* that has no queen, or a number off the board */
  NqClash clash;
} NqLongFault;

NqLongFault nq_long_fault_find (const NqReading *reading);

/* A sentence, or NULL if there is no fault. */
char *nq_long_fault_describe (const NqLongFault *self, const NqReading *reading);
