#include "trace/nq-overview.h"

#include "core/nq-estimate.h"

/* The largest searches that get an overview: by the short cuts, and step by step. */
#define MAX_COUNTED_NODES 7e7
#define MAX_PLAIN_STEPS 20000000
#define STEPS_BETWEEN_REPORTS 0x10000

/* Sets @is_whole unless there are too many steps. */
static gboolean
step_through (NqOverview *self, gboolean *is_whole, const NqJob *job, GError **error)
{
  NqStep step = nq_step_start (self->program);

  while (step.number < MAX_PLAIN_STEPS && nq_step_advance (&step))
    {
      NqSolutionStep solution = { nq_step_count_by_queen (&step), step.costs.tests };

      if (step.kind == NQ_STEP_SOLUTION)
        g_array_append_val (self->solutions, solution);
      if (step.number % STEPS_BETWEEN_REPORTS == 0 &&
          !nq_job_advance (job, (double) step.number / MAX_PLAIN_STEPS, error))
        return FALSE;
    }
  self->costs = step.costs;
  self->by_queen = nq_step_count_by_queen (&step);
  *is_whole = step.is_last;
  return TRUE;
}

gboolean
nq_overview_make (NqProgram program, NqOverview **overview, const NqJob *job, GError **error)
{
  g_autoptr (NqOverview) self = g_new0 (NqOverview, 1);
  NqPuzzle puzzle = nq_puzzle_new (program.size);
  gboolean is_whole = FALSE;

  self->program = program;
  self->solutions = g_array_new (FALSE, FALSE, sizeof (NqSolutionStep));

  if (program.method->max_nodes > 0 && nq_estimate_nodes (&puzzle) > program.method->max_nodes)
    is_whole = FALSE;
  else if (!nq_program_is_textbook (&program) || program.stops_at_first)
    {
      if (!step_through (self, &is_whole, job, error))
        return FALSE;
    }
  else if (nq_estimate_nodes (&puzzle) < MAX_COUNTED_NODES)
    {
      if (!nq_textbook_count (program.size, &self->costs, self->solutions, job, error))
        return FALSE;
      self->by_queen = 2 * self->costs.placements + self->costs.solutions;
      is_whole = TRUE;
    }

  *overview = is_whole ? g_steal_pointer (&self) : NULL;
  return TRUE;
}

void
nq_overview_free (NqOverview *self)
{
  g_array_unref (self->solutions);
  g_free (self);
}

guint64
nq_overview_get_last_step (const NqOverview *self, const NqMethod *method)
{
  return self->by_queen + (method->test != NULL ? self->costs.tests : 0);
}

guint64
nq_overview_get_solution_step (const NqOverview *self, const NqMethod *method, guint index)
{
  const NqSolutionStep *solution = &g_array_index (self->solutions, NqSolutionStep, index);

  return solution->by_queen + (method->test != NULL ? solution->tests : 0);
}
