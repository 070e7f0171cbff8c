#include "core/nq-plan.h"

#include <math.h>

/* Rows near the middle go first, since their queens attack the most squares of the other rows;
 * but a row with very few squares goes before them. The weight was found by trial. */
static double
get_rank (const NqPuzzle *puzzle, int row)
{
  return ABS (2 * row - (puzzle->size - 1)) + 10 * log2 (nq_count_columns (puzzle->allowed[row]));
}

/* @ranks has those of the plan's rows, which stay sorted by them. */
static void
add_row (NqPlan *plan, double *ranks, int row, double rank)
{
  int place = plan->n_rows++;

  for (; place > 0 && ranks[place - 1] > rank; place--)
    {
      plan->rows[place] = plan->rows[place - 1];
      ranks[place] = ranks[place - 1];
    }
  plan->rows[place] = row;
  ranks[place] = rank;
}

NqPlan
nq_plan_new (const NqPuzzle *puzzle)
{
  NqPlan plan = { .pinned.rows = puzzle->size };
  double ranks[NQ_MAX_SIZE];
  guint32 open = 0;

  for (int row = 0; row < puzzle->size; row++)
    {
      plan.pinned.columns[row] = nq_first_column (puzzle->allowed[row]);
      if (nq_count_columns (puzzle->allowed[row]) > 1)
        {
          add_row (&plan, ranks, row, get_rank (puzzle, row));
          open |= puzzle->allowed[row];
        }
    }

  for (int i = 0; open != 0; i++, open &= open - 1)
    {
      int column = nq_first_column (open);
      int bit = plan.n_rows <= NQ_NARROW_BITS ? i : column;

      plan.columns[bit] = column;
      plan.bits[column] = nq_bit (bit);
      plan.open |= nq_bit (bit);
    }

  for (int i = 0; i < plan.n_rows; i++)
    for (guint32 rest = puzzle->allowed[plan.rows[i]]; rest != 0; rest &= rest - 1)
      plan.allowed[i] |= plan.bits[nq_first_column (rest)];
  return plan;
}

/* A stable counting sort of the indexes in @from, by the columns of two rows. */
static void
sort_by_rows (const NqSolution *boards, guint length, const int *rows, const guint *from, guint *to)
{
  guint starts[NQ_MAX_SIZE * NQ_MAX_SIZE + 1] = { 0 };
  g_autofree guint16 *keys = g_new (guint16, length);

  for (guint i = 0; i < length; i++)
    {
      keys[i] = boards[i].columns[rows[0]] * NQ_MAX_SIZE + boards[i].columns[rows[1]];
      starts[keys[i] + 1]++;
    }
  for (gsize key = 1; key < G_N_ELEMENTS (starts); key++)
    starts[key] += starts[key - 1];
  for (guint i = 0; i < length; i++)
    to[starts[keys[from[i]]]++] = from[i];
}

void
nq_plan_sort_solutions (const NqPlan *plan, GArray *solutions)
{
  guint length = solutions->len;
  g_autofree NqSolution *boards = g_memdup2 (solutions->data, length * sizeof *boards);
  g_autofree guint *order = g_new (guint, length);
  int rows[NQ_MAX_SIZE];
  guint32 open_rows = 0;

  for (guint i = 0; i < length; i++)
    order[i] = i;
  for (int i = 0; i < plan->n_rows; i++)
    open_rows |= nq_bit (plan->rows[i]);
  for (int i = 0; open_rows != 0; i++, open_rows &= open_rows - 1)
    rows[i] = nq_first_column (open_rows);

  /* From the bottom up. An odd last row follows from the others. */
  for (int pair = plan->n_rows / 2 - 1; pair >= 0 && length > 1; pair--)
    {
      g_autofree guint *before = order;

      order = g_new (guint, length);
      sort_by_rows (boards, length, &rows[2 * pair], before, order);
    }

  for (guint i = 0; i < length; i++)
    g_array_index (solutions, NqSolution, i) = boards[order[i]];
}
