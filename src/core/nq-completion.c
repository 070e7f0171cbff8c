#include "core/nq-completion.h"

#include "core/nq-deadlock.h"

#define FIRST_BUDGET 200
#define NODES_BETWEEN_CHECKS 1024

typedef struct
{
  NqOpenLine (*choose) (const NqPuzzle *puzzle);
  GRand *rand; /* or NULL, to start each line at its middle */
  GCancellable *cancellable;
  guint64 budget; /* 0 once the search has given up */
  NqSolution *solution;
} Search;

/* @pinned_rows have had their attacks ruled out already. */
static gboolean
complete (Search *search, NqPuzzle puzzle, guint32 pinned_rows)
{
  NqOpenLine line;
  int start;

  if (search->budget % NODES_BETWEEN_CHECKS == 0 &&
      g_cancellable_is_cancelled (search->cancellable))
    search->budget = 0;
  if (search->budget == 0 || --search->budget == 0 ||
      !nq_puzzle_tighten_more (&puzzle, &pinned_rows))
    return FALSE;

  line = search->choose (&puzzle);
  if (line.places == 0)
    {
      search->solution->rows = puzzle.size;
      for (int row = 0; row < puzzle.size; row++)
        search->solution->columns[row] = nq_first_column (puzzle.allowed[row]);
      return TRUE;
    }

  start = search->rand != NULL ? g_rand_int_range (search->rand, 0, puzzle.size) : puzzle.size / 2;
  for (guint32 untried = line.places; untried != 0;)
    {
      guint32 from_start = untried & ~nq_full_row (start);
      int place = nq_first_column (from_start != 0 ? from_start : untried);
      NqSquare queen = nq_open_line_get_square (line, place);
      NqPuzzle child = puzzle;

      untried ^= nq_bit (place);
      child.allowed[queen.row] = nq_bit (queen.column);
      if (complete (search, child, pinned_rows))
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
  return attempt (puzzle, (Search){ nq_puzzle_find_tightest_row, rand, NULL, budget, solution });
}

/* An unlucky early choice can cost a thousandfold, so it starts afresh with growing budgets. */
gboolean
nq_completion_find (const NqPuzzle *puzzle,
                    GRand *rand,
                    NqSolution *solution,
                    const NqJob *job,
                    GError **error)
{
  Search search = { nq_puzzle_is_plain (puzzle) ? nq_puzzle_find_tightest_row
                                                : nq_puzzle_find_tightest_line,
                    rand, job->cancellable, FIRST_BUDGET, solution };

  *solution = (NqSolution){ 0 };
  if (nq_puzzle_has_deadlock (puzzle))
    return TRUE;

  for (; !attempt (puzzle, search); search.budget *= 4)
    if (g_cancellable_set_error_if_cancelled (job->cancellable, error))
      return FALSE;
  return TRUE;
}

gboolean
nq_completion_is_ruled_out (const NqPuzzle *puzzle, guint budget)
{
  NqSolution solution;
  Search search = { nq_puzzle_find_tightest_line, NULL, NULL, budget, &solution };

  return attempt (puzzle, search) ? solution.rows == 0 : nq_puzzle_has_stuck_lines (puzzle);
}
