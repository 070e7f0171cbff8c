/* Every way to search. The table of them is in teach/nq-teachings.c. */
#pragma once

#include "trace/nq-step.h"

extern const NqMethod nq_method_scan, nq_method_columns, nq_method_arrays, nq_method_bits;
extern const NqMethod nq_method_forward_checking, nq_method_mrv;
extern const NqMethod nq_method_hill_climbing, nq_method_min_conflicts, nq_method_annealing;
extern const NqMethod nq_method_replay;

/* The places of a method's own parameters in a program. */
enum
{
  NQ_SIDEWAYS, /* how many level moves hill climbing may make in a row */
};
enum
{
  NQ_TEMPERATURE, /* at which annealing starts */
  NQ_COOLING,     /* by which that is multiplied after each move */
};

#define NQ_ANNEALING_MOVES 5000
