#include "teach/nq-teaching.h"

NqProgram
nq_teaching_make_program (const NqTeaching *self, int size)
{
  NqProgram program = { size, self->method, .seed = NQ_FIRST_SEED };

  for (int i = 0; i < NQ_MAX_PARAMETERS; i++)
    program.parameters[i] = self->parameters[i].usual;
  return program;
}

int
nq_teaching_find_parameter (const NqTeaching *self, const char *name)
{
  for (int i = 0; i < NQ_MAX_PARAMETERS; i++)
    if (g_strcmp0 (self->parameters[i].name, name) == 0)
      return i;
  return -1;
}

gboolean
nq_parameter_allows (const NqParameter *self, double value)
{
  return value >= self->min && value <= self->max && (!self->is_whole || value == (int) value);
}

guint64
nq_costs_get (const NqCosts *costs, NqCost cost)
{
  const guint64 counts[NQ_N_COSTS] = { costs->tests, costs->reads, costs->checks, costs->placements,
                                       costs->moves };

  return counts[cost];
}
