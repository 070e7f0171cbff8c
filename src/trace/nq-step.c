#include "trace/nq-step.h"

NqStep
nq_step_start (NqProgram program)
{
  return (NqStep){ .program = program,
                   .parts = NQ_PART_START,
                   .board.size = program.size,
                   .calls = { { .untried = nq_full_row (program.size) } },
                   .costs.profile = { 1 } };
}

gboolean
nq_step_advance (NqStep *self)
{
  if (self->is_last)
    return FALSE;
  self->program.method->advance (self);
  self->number++;
  return TRUE;
}

guint64
nq_step_count_moves (const NqStep *self)
{
  return self->number - self->costs.tests;
}

NqPrefix
nq_step_get_node (const NqStep *self)
{
  NqPrefix node = self->path;

  if (self->kind == NQ_STEP_TEST || self->kind == NQ_STEP_REMOVE)
    node.columns[node.rows++] = self->square.column;
  return node;
}

gboolean
nq_step_is_on_path (const NqStep *self, NqSquare square)
{
  return square.row < self->path.rows && self->path.columns[square.row] == square.column;
}
