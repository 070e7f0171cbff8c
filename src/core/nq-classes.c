/* By Burnside's lemma, the classes number the average, over the eight symmetries, of the
 * solutions that each leaves unchanged. The flips leave none. */

#include "core/nq-classes.h"

#include "core/nq-search.h"
#include "core/nq-symmetry.h"

/* Counts each solution once for each of the three turns that leaves it unchanged. */
static gboolean
count_turns (const NqSolution *solutions, gsize length, gpointer fixed, GError **error)
{
  for (gsize i = 0; i < length; i++)
    *(guint64 *) fixed +=
        nq_solution_find_symmetry (&solutions[i]) == NQ_SYMMETRY_TURN_RIGHT ? 3 : 1;
  return TRUE;
}

gboolean
nq_classes_count (int size, guint64 total, guint64 *classes, const NqJob *job, GError **error)
{
  NqJob quiet = nq_job_quiet (job);
  guint64 fixed = 0;

  if (!nq_search_list (&(NqQuery){ nq_puzzle_new (size), .symmetric = TRUE }, NULL, NQ_RANGE_ALL,
                       count_turns, &fixed, &quiet, error))
    return FALSE;
  *classes = size == 1 ? total : (total + fixed) / NQ_N_SYMMETRIES;
  return nq_job_advance (job, 1, error);
}
