#include "teach/nq-comparison.h"

/* At these sizes, backtracking takes millions of steps. */
#define LAST_SIZE_FOR_FIRST 20
#define LAST_SIZE_FOR_ALL 12

#define STEPS_BETWEEN_CHECKS 0x4000

int
nq_comparison_get_last_size (const NqComparison *self)
{
  return MIN (self->max_size, self->to_first ? LAST_SIZE_FOR_FIRST : LAST_SIZE_FOR_ALL);
}

gboolean
nq_comparison_includes (const NqComparison *self, const NqTeaching *teaching)
{
  return self->to_first || teaching->finds_all;
}

static int
count_queens_put_down (const NqStep *step)
{
  if (step->kind == NQ_STEP_SET_OUT)
    return step->program.size;
  /* A queen's best square may be the one that she is on. */
  if (step->kind == NQ_STEP_MOVE)
    return step->square.column != step->counts.from;
  return step->kind == NQ_STEP_PLACE;
}

static gboolean
measure (NqProgram program, NqWork *work, const NqJob *job, GError **error)
{
  const NqTeaching *teaching = nq_program_get_teaching (&program);
  int n_searches = teaching->is_random ? NQ_COMPARED_SEARCHES : 1;
  guint64 n_steps = 0;
  guint64 n_queens = 0;
  NqStep step = { 0 };

  for (int n_solved = 0; n_solved < n_searches; program.seed++)
    {
      for (step = nq_step_start (program); nq_step_advance (&step);)
        {
          n_queens += count_queens_put_down (&step);
          if (++n_steps % STEPS_BETWEEN_CHECKS == 0 && !nq_job_advance (job, 0, error))
            return FALSE;
        }
      n_solved += step.costs.solutions > 0;
    }
  work->queens = (double) n_queens / n_searches;
  work->reads = step.costs.tests > 0 ? (double) step.costs.reads / (double) step.costs.tests
                                     : (double) teaching->reads_for_row / program.size;
  return TRUE;
}

gboolean
nq_comparison_extend (NqComparison *self, const NqJob *job, GError **error)
{
  for (int i = 0; nq_teachings[i] != NULL; i++)
    {
      NqProgram program =
          nq_teaching_make_program (nq_teachings[i], NQ_FIRST_COMPARED + self->n_sizes);

      program.stops_at_first = self->to_first;
      if (nq_comparison_includes (self, nq_teachings[i]) &&
          !measure (program, &self->work[i][self->n_sizes], job, error))
        return FALSE;
    }
  self->n_sizes++;
  return TRUE;
}

gboolean
nq_comparison_is_complete (const NqComparison *self)
{
  return NQ_FIRST_COMPARED + self->n_sizes > nq_comparison_get_last_size (self);
}
