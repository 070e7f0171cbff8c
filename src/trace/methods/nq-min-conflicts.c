/* Picks an attacked queen at random, and moves her to the least attacked square of her row. */
#include "trace/nq-local.h"
#include "trace/nq-methods.h"

#define MAX_MOVES 1000

static int
choose_column (NqStep *step, int row)
{
  int fewest = G_MAXINT;
  int n_fewest = 0;
  int chosen = 0;

  for (int column = 0; column < step->program.size; column++)
    {
      int conflicts = nq_local_count_conflicts (step, (NqSquare){ row, column });

      if (conflicts < fewest)
        n_fewest = 0;
      fewest = MIN (fewest, conflicts);
      if (conflicts == fewest && nq_local_draw (step, ++n_fewest) == 0)
        chosen = column;
    }
  return chosen;
}

static gboolean
choose_move (NqStep *step, NqSquare *to)
{
  guint32 attacked = nq_local_find_attacked (step);

  if (step->costs.moves >= MAX_MOVES)
    return FALSE;
  for (int n_passed = nq_local_draw (step, nq_count_columns (attacked)); n_passed > 0; n_passed--)
    attacked &= attacked - 1;
  to->row = nq_first_column (attacked);
  to->column = choose_column (step, to->row);
  return TRUE;
}

static void
advance (NqStep *step)
{
  nq_local_advance (step, &(NqLocalRules){ choose_column, choose_move });
}

const NqMethod nq_method_min_conflicts = { "min-conflicts", advance };
