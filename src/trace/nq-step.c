#include "trace/nq-step.h"

gboolean
nq_program_is_textbook (const NqProgram *program)
{
  return program->bug == NQ_BUG_NONE && program->method->is_textbook;
}

gboolean
nq_program_equal (const NqProgram *a, const NqProgram *b)
{
  for (int i = 0; i < NQ_MAX_PARAMETERS; i++)
    if (a->parameters[i] != b->parameters[i])
      return FALSE;
  return a->size == b->size && a->method == b->method && a->bug == b->bug &&
         a->stops_at_first == b->stops_at_first && a->seed == b->seed && a->log == b->log &&
         a->start.rows == b->start.rows && nq_prefix_compare (&a->start, &b->start) == 0;
}

void
nq_program_hold (const NqProgram *program)
{
  if (program->log != NULL)
    nq_log_ref (program->log);
}

void
nq_program_release (const NqProgram *program)
{
  if (program->log != NULL)
    nq_log_unref ((NqLog *) program->log);
}

NqSquare
nq_program_print_square (const NqProgram *program, NqSquare square)
{
  return program->log != NULL ? nq_log_to_printed (program->log, square) : square;
}

gboolean
nq_program_fills_columns (const NqProgram *program)
{
  return program->log != NULL && (program->log->filling == NQ_FILLS_RIGHTWARDS ||
                                  program->log->filling == NQ_FILLS_LEFTWARDS);
}

NqStep
nq_step_start (NqProgram program)
{
  NqStep self = { .program = program,
                  .parts = NQ_PART_START,
                  .board.size = program.size,
                  .calls = { { .untried = nq_full_row (program.size) } },
                  .costs.profile = { 1 } };

  if (program.method->begin != NULL)
    program.method->begin (&self);
  return self;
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
nq_step_count_by_queen (const NqStep *self)
{
  return self->number - self->costs.tests;
}

gboolean
nq_step_moves_queen (const NqStep *self)
{
  return self->kind == NQ_STEP_PLACE || self->kind == NQ_STEP_REMOVE;
}

int
nq_step_get_row (const NqStep *self, int depth)
{
  return self->calls[depth].row;
}

NqPrefix
nq_step_get_node (const NqStep *self)
{
  NqPrefix node = self->path;

  if (self->kind == NQ_STEP_TEST || self->kind == NQ_STEP_REMOVE || self->kind == NQ_STEP_SKIP)
    node.columns[node.rows++] = self->square.column;
  return node;
}

gboolean
nq_step_is_on_path (const NqStep *self, NqSquare square)
{
  for (int depth = 0; depth < self->path.rows; depth++)
    if (nq_step_get_row (self, depth) == square.row)
      return self->path.columns[depth] == square.column;
  return FALSE;
}
