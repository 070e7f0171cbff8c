/* Tries moves at random, and takes a worse one by a chance that falls as the search cools. */
#include "trace/nq-local.h"
#include "trace/nq-methods.h"

#include <math.h>

/* A draw is so much coarser than exp() is exact that every machine makes the same choices. */
#define N_DRAWS (1 << 30)

static int
choose_start (NqStep *step, int row)
{
  return nq_local_draw (step, step->program.size);
}

static gboolean
choose_move (NqStep *step, NqSquare *to)
{
  const double *parameters = step->program.parameters;

  if (step->costs.moves >= NQ_ANNEALING_MOVES)
    return FALSE;
  step->counts.temperature = step->costs.moves == 0
                                 ? parameters[NQ_TEMPERATURE]
                                 : step->counts.temperature * parameters[NQ_COOLING];
  to->row = nq_local_draw (step, step->program.size);
  to->column = nq_local_draw (step, step->program.size - 1);
  to->column += to->column >= step->counts.columns[to->row];
  return TRUE;
}

static gboolean
accept (NqStep *step)
{
  NqCounts *counts = &step->counts;
  int rise = counts->offered - counts->h;

  counts->chance = rise <= 0 ? 1 : counts->temperature > 0 ? exp (-rise / counts->temperature) : 0;
  return rise <= 0 || nq_local_draw (step, N_DRAWS) < counts->chance * N_DRAWS;
}

static void
advance (NqStep *step)
{
  nq_local_advance (step, &(NqLocalRules){ choose_start, choose_move, accept });
}

const NqMethod nq_method_annealing = { "annealing", advance };
