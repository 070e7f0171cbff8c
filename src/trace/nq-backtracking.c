#include "trace/nq-backtracking.h"

void
nq_backtracking_reject (NqStep *step, NqSquare attacker, NqLine line)
{
  step->test.result = NQ_TEST_ATTACKED;
  step->test.attacker = attacker;
  step->test.line = line;
  step->parts |= 1 << line;
}

void
nq_backtracking_read (NqStep *step, NqSquare square)
{
  step->test.reads[step->test.n_reads++] = (NqPackedSquare){ square.row, square.column };
}

static void
test (NqStep *step)
{
  NqCall *call = &step->calls[step->square.row];

  step->parts = NQ_PART_TEST;
  step->program.method->test (step);
  step->costs.tests++;
  step->costs.reads += step->test.n_reads;

  if (step->test.result == NQ_TEST_FREE)
    return;
  call->untried &= ~nq_bit (step->square.column);
  call->rejected |= nq_bit (step->square.column);
}

static void
place (NqStep *step)
{
  int row = step->square.row;
  int size = step->program.size;
  guint32 queen = nq_bit (step->square.column);

  step->parts = NQ_PART_CHOOSE | NQ_PART_RECURSE;
  step->costs.placements++;
  step->costs.profile[row + 1]++;
  step->board.queens[row] |= queen;
  step->path.columns[step->path.rows++] = step->square.column;
  step->calls[row].untried &= ~queen;
  step->calls[row].placed |= queen;
  step->calls[row + 1] = (NqCall){ .untried = row + 1 < size ? nq_full_row (size) : 0,
                                   .row = row + 1,
                                   .placement = step->costs.placements };
  if (step->program.method->place != NULL)
    step->program.method->place (step);
}

static void
undo (NqStep *step)
{
  step->parts = NQ_PART_UNDO;
  step->board.queens[step->square.row] &= ~nq_bit (step->square.column);
  step->path.rows--;
  if (step->program.method->remove != NULL)
    step->program.method->remove (step);
}

void
nq_backtracking_take (NqStep *step, NqStepKind kind, NqSquare square)
{
  const NqCall *call;
  int depth;

  step->kind = kind;
  step->square = square;
  step->test.result = NQ_TEST_FREE;
  step->test.n_reads = 0;

  if (kind == NQ_STEP_TEST)
    test (step);
  else if (kind == NQ_STEP_PLACE)
    place (step);
  else if (kind == NQ_STEP_REMOVE)
    undo (step);
  else
    {
      step->parts = NQ_PART_BASE;
      step->costs.solutions++;
    }

  depth = step->path.rows;
  call = &step->calls[depth];
  step->is_dead_end = depth < step->program.size && call->untried == 0 && call->placed == 0;
  if (step->is_dead_end && depth > 0)
    step->calls[depth - 1].dead_ends |= nq_bit (step->path.columns[depth - 1]);
  step->is_last = (depth == 0 && call->untried == 0) || step->test.result == NQ_TEST_OUT_OF_RANGE ||
                  (kind == NQ_STEP_SOLUTION && step->program.stops_at_first);
}

void
nq_backtracking_advance (NqStep *step)
{
  int depth = step->path.rows;
  guint32 untried = step->calls[depth].untried;

  if (step->kind == NQ_STEP_TEST && step->test.result == NQ_TEST_FREE)
    nq_backtracking_take (step, NQ_STEP_PLACE, step->square);
  else if (step->kind == NQ_STEP_PLACE && depth == step->program.size)
    nq_backtracking_take (step, NQ_STEP_SOLUTION, step->square);
  else if (untried != 0)
    nq_backtracking_take (step, step->program.method->test != NULL ? NQ_STEP_TEST : NQ_STEP_PLACE,
                          (NqSquare){ depth, nq_first_column (untried) });
  else
    nq_backtracking_take (step, NQ_STEP_REMOVE,
                          (NqSquare){ depth - 1, step->path.columns[depth - 1] });
}
