#include "core/nq-completion.h"

#define FIRST_BUDGET 200
#define NODES_BETWEEN_CHECKS 1024

typedef struct
{
  GRand *rand;
  GCancellable *cancellable;
  guint64 budget; /* 0 once the search has given up */
  NqSolution *solution;
} Search;

/* The open row with the fewest squares, or −1 if every row is pinned. */
static int
choose_row (const NqPuzzle *puzzle)
{
  int fewest = NQ_MAX_SIZE + 1;
  int best = -1;

  for (int row = 0; row < puzzle->size; row++)
    {
      int count = nq_count_columns (puzzle->allowed[row]);

      if (count > 1 && count < fewest)
        {
          fewest = count;
          best = row;
        }
    }
  return best;
}

/* @pinned_rows have had their attacks ruled out already. */
static gboolean
complete (Search *search, NqPuzzle puzzle, guint32 pinned_rows)
{
  int row;
  int start;

  if (search->budget % NODES_BETWEEN_CHECKS == 0 &&
      g_cancellable_is_cancelled (search->cancellable))
    search->budget = 0;
  if (search->budget == 0 || --search->budget == 0 ||
      !nq_puzzle_tighten_more (&puzzle, &pinned_rows))
    return FALSE;

  row = choose_row (&puzzle);
  if (row < 0)
    {
      search->solution->rows = puzzle.size;
      for (row = 0; row < puzzle.size; row++)
        search->solution->columns[row] = nq_first_column (puzzle.allowed[row]);
      return TRUE;
    }

  start = g_rand_int_range (search->rand, 0, puzzle.size);
  for (guint32 untried = puzzle.allowed[row]; untried != 0;)
    {
      guint32 from_start = untried & ~nq_full_row (start);

      puzzle.allowed[row] = nq_bit (nq_first_column (from_start != 0 ? from_start : untried));
      untried ^= puzzle.allowed[row];
      if (complete (search, puzzle, pinned_rows))
        return TRUE;
    }
  return FALSE;
}

static gboolean
attempt (const NqPuzzle *puzzle, Search search)
{
  *search.solution = (NqSolution){ 0 };
  return complete (&search, *puzzle, 0) || search.budget > 0;
}

gboolean
nq_completion_try (const NqPuzzle *puzzle, GRand *rand, guint budget, NqSolution *solution)
{
  return attempt (puzzle, (Search){ rand, NULL, budget, solution });
}

/* An unlucky early choice can cost a thousandfold, so it starts afresh with growing budgets. */
gboolean
nq_completion_find (const NqPuzzle *puzzle,
                    GRand *rand,
                    NqSolution *solution,
                    const NqJob *job,
                    GError **error)
{
  for (guint64 budget = FIRST_BUDGET;
       !attempt (puzzle, (Search){ rand, job->cancellable, budget, solution }); budget *= 4)
    if (g_cancellable_set_error_if_cancelled (job->cancellable, error))
      return FALSE;
  return TRUE;
}
