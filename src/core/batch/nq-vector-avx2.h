/* The vector operations in AVX2. It cannot compress, so it shuffles by a table. */
#pragma once

#define VECTOR_BYTES 32
#include "core/batch/nq-vector.h"

#include <immintrin.h>

/* Lanes of 16 bits cannot cross the middle of a vector, so each half is packed alone. */
typedef struct
{
  __m256i shuffle;
  int in_lower_half;
  int count;
} Selection;

/* For each choice among eight lanes, the shuffle that brings them to the front. */
static Lane shuffles[256][8] __attribute__ ((aligned (VECTOR_BYTES)));

static inline void
vector_prepare (void)
{
  static gsize ready;

  if (!g_once_init_enter (&ready))
    return;
  for (int choice = 0; choice < 256; choice++)
    for (int lane = 0, place = 0; lane < 8; lane++)
      if (choice >> lane & 1)
        shuffles[choice][place++] = LANE_BITS == 16 ? 0x0202 * lane + 0x0100 : lane;
  g_once_init_leave (&ready, 1);
}

#if LANE_BITS == 16

/* A shuffle looks up bytes, in each half of a vector alone. */
typedef struct
{
  __v32qi low, high;
} Table;

static inline void
table_set (Table *table, int key, Lane value)
{
  table->low[key] = table->low[16 + key] = (char) value;
  table->high[key] = table->high[16 + key] = (char) (value >> 8);
}

/* An index byte with its top bit set gives 0. */
static inline Vector
vector_look_up (const Table *table, Vector key)
{
  return (Vector) (_mm256_shuffle_epi8 ((__m256i) table->low, (__m256i) (key | 0x8000)) |
                   _mm256_shuffle_epi8 ((__m256i) table->high, (__m256i) (key << 8 | 0x80)));
}

static inline Selection
select_true (Vector truths)
{
  guint bits =
      _mm256_movemask_epi8 (_mm256_packs_epi16 ((__m256i) truths, _mm256_setzero_si256 ()));

  return (Selection){ _mm256_loadu2_m128i ((const __m128i *) shuffles[bits >> 16],
                                           (const __m128i *) shuffles[bits & 0xff]),
                      __builtin_popcount (bits & 0xff), __builtin_popcount (bits) };
}

static inline void
vector_store_selected (Lane *to, Vector vector, Selection selection)
{
  _mm256_storeu2_m128i ((__m128i *) (to + selection.in_lower_half), (__m128i *) to,
                        _mm256_shuffle_epi8 ((__m256i) vector, selection.shuffle));
}

#else

static inline Selection
select_true (Vector truths)
{
  guint bits = _mm256_movemask_ps ((__m256) truths);

  return (Selection){ (__m256i) vector_load (shuffles[bits]), .count = __builtin_popcount (bits) };
}

static inline void
vector_store_selected (Lane *to, Vector vector, Selection selection)
{
  vector_store (to, (Vector) _mm256_permutevar8x32_epi32 ((__m256i) vector, selection.shuffle));
}

#endif

static inline Vector
vector_require (Vector a, Vector b)
{
  return (Vector) FOR_LANES (_mm256_min_epu) ((__m256i) a, (__m256i) b);
}

static inline Selection
vector_select_nonzero (Vector vector)
{
  return select_true ((Vector) (vector != 0));
}

static inline Selection
vector_select_unless (Vector vector, Vector veto)
{
  return select_true ((Vector) ((vector != 0) & (veto == 0)));
}

static inline int
selection_count (Selection selection)
{
  return selection.count;
}
