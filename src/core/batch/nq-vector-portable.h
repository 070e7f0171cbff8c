/* The vector operations in plain GNU C, for any processor. */
#pragma once

#define VECTOR_BYTES 16
#include "core/batch/nq-vector.h"

/* Where each lane goes. One that is left out goes where the next will overwrite it. */
typedef struct
{
  gsize places[LANES + 1];
} Selection;

static inline void
vector_prepare (void)
{
}

static inline Vector
vector_require (Vector a, Vector b)
{
  return a & (Vector) (b != 0);
}

static inline Selection
vector_select_nonzero (Vector vector)
{
  Selection selection = { { 0 } };

  for (int lane = 0; lane < LANES; lane++)
    selection.places[lane + 1] = selection.places[lane] + (vector[lane] != 0);
  return selection;
}

static inline Selection
vector_select_unless (Vector vector, Vector veto)
{
  return vector_select_nonzero (vector & (Vector) (veto == 0));
}

static inline int
selection_count (Selection selection)
{
  return (int) selection.places[LANES];
}

static inline void
vector_store_selected (Lane *to, Vector vector, Selection selection)
{
  for (int lane = 0; lane < LANES; lane++)
    to[selection.places[lane]] = vector[lane];
}

#if LANE_BITS == 16

typedef struct
{
  Lane values[16];
} Table;

static inline void
table_set (Table *table, int key, Lane value)
{
  table->values[key] = value;
}

static inline Vector
vector_look_up (const Table *table, Vector key)
{
  Vector values = { 0 };

  for (int lane = 0; lane < LANES; lane++)
    values[lane] = table->values[key[lane]];
  return values;
}

#endif
