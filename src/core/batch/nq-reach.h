/* What a vector of queens attacks in a row at some distance from theirs. */
#pragma once

#include "core/nq-plan.h"

#include NQ_VECTOR_HEADER

#if LANE_BITS == 16

/* A narrow plan leaves the taken columns out, so a diagonal is no shift there. */
typedef Table Reach;

/* Times this, each of 16 bits leaves a different key in the top four. */
#define DE_BRUIJN 0x09af

static inline void
reach_init (Reach *reach, const NqPlan *plan, int distance)
{
  for (int bit = 0; bit < LANE_BITS; bit++)
    table_set (reach, (Lane) (DE_BRUIJN << bit) >> 12, nq_plan_get_attacks (plan, bit, distance));
}

static inline Vector
reach_attack (const Reach *reach, Vector queen)
{
  return vector_look_up (reach, queen * DE_BRUIJN >> 12);
}

#else

typedef int Reach;

static inline void
reach_init (Reach *reach, const NqPlan *plan, int distance)
{
  *reach = distance;
}

static inline Vector
reach_attack (const Reach *reach, Vector queen)
{
  return queen | queen << *reach | queen >> *reach;
}

#endif
