/* Starts at random, and always makes the move that leaves the fewest attacking pairs. */
#include "trace/nq-local.h"
#include "trace/nq-methods.h"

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
      (counts->best == counts->h && counts->n_level >= step->program.parameters[NQ_SIDEWAYS]))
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
  int size = step->program.size;

  nq_local_advance (step, &(NqLocalRules){ choose_start, choose_move });
  step->counts.best = G_MAXINT;
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      if (column != step->counts.columns[row])
        step->counts.best =
            MIN (step->counts.best, nq_local_score (step, (NqSquare){ row, column }));
}

const NqMethod nq_method_hill_climbing = { "hill-climbing", advance };
