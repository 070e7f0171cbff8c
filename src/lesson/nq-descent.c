#include "lesson/nq-descent.h"

#include "core/nq-solve.h"

static void
record (const NqSolveState *state, gpointer data)
{
  NqDescent *self = data;

  if (state->placed < self->size || state->moves >= NQ_MAX_DESCENT)
    return;
  self->attacked[state->moves] = state->attacked;
  self->length = state->moves + 1;
}

gboolean
nq_descent_run (NqDescent *self, const NqJob *job, GError **error)
{
  g_auto (NqLongBoard) solution = { 0 };

  return nq_solve (self->size, 1, record, self, &solution, job, error);
}
