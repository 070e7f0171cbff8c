#include "trace/nq-comparison.h"

#define MAX_STEPS 2500000
#define STEPS_BETWEEN_CHECKS 0x4000
#define N_TRIALS 10

/* A move weighs every square, and a step of backtracking about as much as this many of them. */
#define SQUARES_PER_STEP 8

NqWorkUnit
nq_comparison_get_unit (const NqMethod *method)
{
  if (method->family == NQ_FAMILY_BACKTRACKING)
    return method->test != NULL ? NQ_WORK_READS : NQ_WORK_PLACEMENTS;
  return method->family == NQ_FAMILY_LOCAL ? NQ_WORK_MOVES : NQ_WORK_CHECKS;
}

/* Sets @work, or leaves it negative if that would take too long. */
static gboolean
measure (NqProgram program, double *work, const NqJob *job, GError **error)
{
  NqWorkUnit unit = nq_comparison_get_unit (program.method);
  int n_trials = unit == NQ_WORK_MOVES ? N_TRIALS : 1;
  guint64 weight = unit == NQ_WORK_MOVES    ? program.size * program.size / SQUARES_PER_STEP
                   : unit == NQ_WORK_CHECKS ? program.size / 4
                                            : 1;
  guint64 n_steps = 0;
  guint64 sum = 0;

  *work = -1;
  for (int n_solved = 0; n_solved < n_trials; program.seed++)
    {
      NqStep step = nq_step_start (program);
      const guint64 *counts[] = { &step.costs.reads, &step.costs.placements, &step.costs.checks,
                                  &step.costs.moves };

      while (nq_step_advance (&step))
        if (++n_steps * weight > MAX_STEPS)
          return TRUE;
        else if (n_steps % STEPS_BETWEEN_CHECKS == 0 && !nq_job_advance (job, 0, error))
          return FALSE;
      sum += *counts[unit];
      n_solved += step.costs.solutions > 0;
    }
  *work = (double) sum / n_trials;
  return TRUE;
}

gboolean
nq_comparison_extend (NqComparison *self, const NqJob *job, GError **error)
{
  for (int i = 0; i < NQ_N_METHODS; i++)
    {
      NqProgram program = { NQ_FIRST_COMPARED + self->n_sizes, nq_methods[i],
                            .stops_at_first = self->to_first, .seed = NQ_FIRST_SEED };
      double *work = &self->work[i][self->n_sizes];

      if (self->lengths[i] < self->n_sizes ||
          (!self->to_first && program.method->family == NQ_FAMILY_LOCAL))
        continue;
      if (!measure (program, work, job, error))
        return FALSE;
      self->lengths[i] += *work >= 0;
    }
  self->n_sizes++;
  return TRUE;
}

gboolean
nq_comparison_is_complete (const NqComparison *self)
{
  gboolean goes_on = FALSE;

  for (int i = 0; i < NQ_N_METHODS; i++)
    goes_on |= self->lengths[i] == self->n_sizes;
  return !goes_on || NQ_FIRST_COMPARED + self->n_sizes > self->last_size;
}
