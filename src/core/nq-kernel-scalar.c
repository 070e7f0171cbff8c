/* Bitmask backtracking, one node at a time. */
#include "core/nq-kernel.h"

typedef struct
{
  const NqPuzzle *puzzle;
  guint64 budget;
  guint64 count;
  GArray *solutions;
  NqSolution board;
} Search;

static gboolean
search_row (Search *search, int row, guint32 columns, guint32 falling, guint32 rising)
{
  if (row == search->puzzle->size)
    {
      search->count++;
      if (search->solutions != NULL)
        g_array_append_val (search->solutions, search->board);
      return TRUE;
    }
  if (search->budget-- == 0)
    return FALSE;

  for (guint32 untried = search->puzzle->allowed[row] & ~(columns | falling | rising); untried != 0;
       untried &= untried - 1)
    {
      guint32 queen = untried & -untried;

      search->board.columns[row] = nq_first_column (queen);
      if (!search_row (search, row + 1, columns | queen, (falling | queen) << 1,
                       (rising | queen) >> 1))
        return FALSE;
    }
  return TRUE;
}

static gboolean
search_puzzle (const NqPuzzle *puzzle, guint64 budget, guint64 *count, GArray *solutions)
{
  Search search = { puzzle, budget, 0, solutions, { .rows = puzzle->size } };
  gboolean finished = search_row (&search, 0, 0, 0, 0);

  *count = search.count;
  return finished;
}

static gboolean
is_supported (void)
{
  return TRUE;
}

const NqKernel nq_kernel_scalar = { "scalar", is_supported, 1 << 20, search_puzzle };
