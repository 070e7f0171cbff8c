/* Counting and listing a query's solutions in one go, in bounded memory. */
#pragma once

#include "core/nq-pieces.h"

#define NQ_NO_LIMIT G_MAXUINT64

/* Up to @limit solutions, starting with number @first. */
typedef struct
{
  guint64 first;
  guint64 limit;
} NqRange;

#define NQ_RANGE_ALL ((NqRange){ 1, NQ_NO_LIMIT })

/* Takes the next few solutions. Returning FALSE, with @error set, fails the search. */
typedef gboolean (*NqSolutionsFunc) (const NqSolution *solutions,
                                     gsize length,
                                     gpointer data,
                                     GError **error);

/* An NqSolutionsFunc that appends to a GArray. */
gboolean nq_solutions_append (const NqSolution *solutions,
                              gsize length,
                              gpointer array,
                              GError **error);

gboolean nq_search_count (const NqQuery *query,
                          const NqStretch *stretch,
                          guint64 *count,
                          const NqJob *job,
                          GError **error);

/* Hands @func the solutions in @range, in order. They are numbered among those that
 * start with @within, or among all if that is NULL. */
gboolean nq_search_list (const NqQuery *query,
                         const NqPrefix *within,
                         NqRange range,
                         NqSolutionsFunc func,
                         gpointer data,
                         const NqJob *job,
                         GError **error);

/* The same for an array of NqRange, which rise and do not overlap. */
gboolean nq_search_list_ranges (const NqQuery *query,
                                const GArray *ranges,
                                NqSolutionsFunc func,
                                gpointer data,
                                const NqJob *job,
                                GError **error);

/* Such an array, with one range. */
GArray *nq_ranges_new (NqRange only);

/* Where a puzzle is its own mirror image, so is its list of solutions: the second half is
 * the first, flipped sideways and read backwards. Sets @until to where the first half ends,
 * or to no bound, and returns whether a second half follows. */
gboolean nq_search_find_half (const NqQuery *query, NqPrefix *until);
