/* A vector of VECTOR_BYTES, in lanes of LANE_BITS. The compiler gives it &, |, ~ and −.
 *
 * Each instruction set's header adds a type Selection, for some of the lanes, and:
 *
 *   vector_prepare ()                    to be called before the others
 *   vector_require (a, b)                in each lane, 0 if a or b is 0, and otherwise not 0
 *   vector_select_nonzero (vector)
 *   vector_select_unless (vector, veto)  the nonzero lanes in which @veto is 0
 *   selection_count (selection)
 *   vector_store_selected (to, vector, selection)
 *                                        packs those lanes; it may write a whole vector
 *
 * For lanes of 16 bits, it also adds a type Table, with a value for each of 16 keys, and:
 *
 *   table_set (table, key, value)
 *   vector_look_up (table, key)
 */
#pragma once

#include <glib.h>

#if LANE_BITS == 16
typedef guint16 Lane;
#define FOR_LANES(intrinsic) intrinsic##16
#else
typedef guint32 Lane;
#define FOR_LANES(intrinsic) intrinsic##32
#endif

typedef Lane Vector __attribute__ ((vector_size (VECTOR_BYTES)));
typedef Vector LooseVector __attribute__ ((aligned (1)));

#define LANES (VECTOR_BYTES * 8 / LANE_BITS)

static inline Vector
vector_splat (Lane value)
{
  return (Vector){ 0 } + value;
}

static inline Vector
vector_load (const Lane *from)
{
  return *(const LooseVector *) from;
}

static inline void
vector_store (Lane *to, Vector vector)
{
  *(LooseVector *) to = vector;
}
