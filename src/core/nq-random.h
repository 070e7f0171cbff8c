/* Random numbers that a seed makes the same on every machine: SplitMix64. A GRand is not a value
 * that a step could hold, and its numbers depend on G_RANDOM_VERSION in the environment. */
#pragma once

#include <glib.h>

/* From 0 to @limit − 1. @state starts as the seed. */
static inline int
nq_random_below (guint64 *state, int limit)
{
  guint64 bits = *state += 0x9e3779b97f4a7c15;

  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return (int) (((bits ^ bits >> 31) >> 32) * limit >> 32);
}
