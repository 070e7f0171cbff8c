#include "core/nq-plan.h"

#define NARROW_BITS 16

NqPlan
nq_plan_new (const NqPuzzle *puzzle)
{
  NqPlan plan = { .pinned.rows = puzzle->size };

  for (int row = 0; row < puzzle->size; row++)
    {
      guint32 allowed = puzzle->allowed[row];

      plan.pinned.columns[row] = nq_first_column (allowed);
      if ((allowed & (allowed - 1)) == 0)
        continue;
      plan.rows[plan.n_rows++] = row;
      plan.columns |= allowed;
    }

  plan.first_column = plan.columns != 0 ? nq_first_column (plan.columns) : 0;
  plan.columns >>= plan.first_column;
  for (int i = 0; i < plan.n_rows; i++)
    plan.allowed[i] = puzzle->allowed[plan.rows[i]] >> plan.first_column;
  return plan;
}

gboolean
nq_plan_is_narrow (const NqPlan *plan)
{
  for (int i = 1; i < plan->n_rows; i++)
    if (plan->rows[i] - plan->rows[i - 1] >= NARROW_BITS)
      return FALSE;
  return plan->columns >> NARROW_BITS == 0;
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

  for (guint i = 0; i < length; i++)
    order[i] = i;

  /* From the bottom up. An odd last row follows from the others. */
  for (int pair = plan->n_rows / 2 - 1; pair >= 0 && length > 1; pair--)
    {
      g_autofree guint *before = order;

      order = g_new (guint, length);
      sort_by_rows (boards, length, &plan->rows[2 * pair], before, order);
    }

  for (guint i = 0; i < length; i++)
    g_array_index (solutions, NqSolution, i) = boards[order[i]];
}
