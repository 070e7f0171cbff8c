#include "teach/nq-comparison.h"

#define MAX_STEPS 2500000
#define STEPS_BETWEEN_CHECKS 0x4000
#define N_TRIALS 10

/* Sets @work, or leaves it negative if that would take too long. */
static gboolean
measure (NqProgram program, double *work, const NqJob *job, GError **error)
{
  const NqTeaching *teaching = nq_program_get_teaching (&program);
  int n_trials = teaching->is_random ? N_TRIALS : 1;
  guint64 weight = teaching->weigh_step != NULL ? teaching->weigh_step (program.size) : 1;
  guint64 n_steps = 0;
  guint64 sum = 0;

  *work = -1;
  for (int n_solved = 0; n_solved < n_trials; program.seed++)
    {
      NqStep step = nq_step_start (program);

      while (nq_step_advance (&step))
        if (++n_steps * weight > MAX_STEPS)
          return TRUE;
        else if (n_steps % STEPS_BETWEEN_CHECKS == 0 && !nq_job_advance (job, 0, error))
          return FALSE;
      sum += nq_costs_get (&step.costs, teaching->work);
      n_solved += step.costs.solutions > 0;
    }
  *work = (double) sum / n_trials;
  return TRUE;
}

gboolean
nq_comparison_extend (NqComparison *self, const NqJob *job, GError **error)
{
  for (int i = 0; nq_teachings[i] != NULL; i++)
    {
      NqProgram program =
          nq_teaching_make_program (nq_teachings[i], NQ_FIRST_COMPARED + self->n_sizes);
      double *work = &self->work[i][self->n_sizes];

      if (self->lengths[i] < self->n_sizes || (!self->to_first && !nq_teachings[i]->finds_all))
        continue;
      program.stops_at_first = self->to_first;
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

  for (int i = 0; nq_teachings[i] != NULL; i++)
    goes_on |= self->lengths[i] == self->n_sizes;
  return !goes_on || NQ_FIRST_COMPARED + self->n_sizes > self->last_size;
}
