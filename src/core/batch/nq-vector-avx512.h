/* The vector operations in AVX-512. Lanes of 16 bits need its VBMI2 extension. */
#pragma once

#define VECTOR_BYTES 64
#include "core/batch/nq-vector.h"

#include <immintrin.h>

#if LANE_BITS == 16
typedef __mmask32 Selection;
#define TEST _mm512_test_epi16_mask
#define TEST_NONE _mm512_mask_testn_epi16_mask
#else
typedef __mmask16 Selection;
#define TEST _mm512_test_epi32_mask
#define TEST_NONE _mm512_mask_testn_epi32_mask
#endif

static inline void
vector_prepare (void)
{
}

static inline Vector
vector_require (Vector a, Vector b)
{
  return (Vector) FOR_LANES (_mm512_min_epu) ((__m512i) a, (__m512i) b);
}

static inline Selection
vector_select_nonzero (Vector vector)
{
  return TEST ((__m512i) vector, (__m512i) vector);
}

static inline Selection
vector_select_unless (Vector vector, Vector veto)
{
  return TEST_NONE (vector_select_nonzero (vector), (__m512i) veto, (__m512i) veto);
}

static inline int
selection_count (Selection selection)
{
  return __builtin_popcount (selection);
}

/* Compressing straight to memory is very slow on some processors. */
static inline void
vector_store_selected (Lane *to, Vector vector, Selection selection)
{
  __m512i lanes = (__m512i) vector;

  vector_store (to, (Vector) FOR_LANES (_mm512_mask_compress_epi) (lanes, selection, lanes));
}

#if LANE_BITS == 16

typedef Vector Table;

static inline void
table_set (Table *table, int key, Lane value)
{
  (*table)[key] = value;
}

static inline Vector
vector_look_up (const Table *table, Vector key)
{
  return (Vector) _mm512_permutexvar_epi16 ((__m512i) key, (__m512i) *table);
}

#endif
