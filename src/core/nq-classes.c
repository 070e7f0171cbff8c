/* By Burnside's lemma, the classes number the average, over the eight symmetries, of the
 * solutions that each leaves unchanged. The flips leave none. */

#include "core/nq-classes.h"

#include "core/nq-symmetry.h"

#define ROWS_BETWEEN_CHECKS 8

/* Places each queen of the top half together with her image under a half turn. */
typedef struct
{
  NqSolution board;
  GCancellable *cancellable;
  guint64 fixed; /* solutions, once for each of the three turns that leaves them unchanged */
} Search;

/* Bit n − 1 − r + c of @falling and bit r + c of @rising stand for the lines through (r, c). */
static void
place_pair (Search *search, int row, guint32 columns, guint64 falling, guint64 rising)
{
  int last = search->board.rows - 1;

  if (2 * row >= last)
    {
      search->fixed += nq_solution_find_symmetry (&search->board) == NQ_SYMMETRY_TURN_RIGHT ? 3 : 1;
      return;
    }
  if (last - 2 * row > ROWS_BETWEEN_CHECKS && g_cancellable_is_cancelled (search->cancellable))
    return;

  for (guint32 open = nq_full_row (last + 1) & ~(columns | falling >> (last - row) | rising >> row);
       open != 0; open &= open - 1)
    {
      int column = nq_first_column (open);
      guint64 one = 1;

      search->board.columns[row] = column;
      search->board.columns[last - row] = last - column;
      place_pair (search, row + 1, columns | nq_bit (column) | nq_bit (last - column),
                  falling | one << (last - row + column) | one << (last + row - column),
                  rising | one << (row + column) | one << (2 * last - row - column));
    }
}

gboolean
nq_classes_count (int size, guint64 total, guint64 *classes, const NqJob *job, GError **error)
{
  Search search = { { .rows = size }, job->cancellable };

  /* A pair on a long diagonal would attack each other. An odd board has a queen in its centre. */
  guint64 long_diagonal = G_GUINT64_CONSTANT (1) << (size - 1);

  search.board.columns[size / 2] = size / 2;
  place_pair (&search, 0, size % 2 == 1 ? nq_bit (size / 2) : 0, long_diagonal, long_diagonal);
  *classes = size == 1 ? total : (total + search.fixed) / NQ_N_SYMMETRIES;
  return nq_job_advance (job, 1, error);
}
