/* Starts at random, and always makes the move that leaves the fewest attacking pairs. */
#include "trace/nq-local.h"
#include "trace/nq-methods.h"

#include <glib/gi18n.h>

static int
choose_start (NqStep *step, int row)
{
  return nq_local_draw (step, step->program.size);
}

static gboolean
choose_move (NqStep *step, NqSquare *to)
{
  const NqCounts *counts = &step->counts;
  int size = step->program.size;
  int n_best = 0;

  if (counts->best > counts->h ||
      (counts->best == counts->h && counts->n_level >= step->program.sideways))
    return FALSE;
  for (int i = 0; i < size * size; i++)
    {
      NqSquare square = { i / size, i % size };

      if (square.column != counts->columns[square.row] &&
          nq_local_score (step, square) == counts->best && nq_local_draw (step, ++n_best) == 0)
        *to = square;
    }
  return TRUE;
}

static void
advance (NqStep *step)
{
  nq_local_advance (step, &(NqLocalRules){ choose_start, choose_move });
}

const NqMethod nq_method_hill_climbing = { "hill-climbing", N_ ("Hill Climbing"), NQ_MEMORY_COUNTS,
                                           advance, .family = NQ_FAMILY_LOCAL };
