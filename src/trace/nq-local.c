#include "trace/nq-local.h"

#include "core/nq-random.h"

const NqPrefix nq_local_textbook_start = { 8, { 4, 5, 6, 3, 4, 5, 6, 5 } };

/* Adds @change to the count of each line through @square. Returns the sum of the three. */
static int
count (NqStep *step, NqSquare square, int change)
{
  NqCounts *counts = &step->counts;

  return (counts->lines[NQ_LINE_COLUMN][square.column] += change) +
         (counts->lines[NQ_LINE_RISING][square.row + square.column] += change) +
         (counts->lines[NQ_LINE_FALLING][step->program.size - 1 + square.row - square.column] +=
          change);
}

int
nq_local_count_conflicts (const NqStep *step, NqSquare square)
{
  const NqCounts *counts = &step->counts;

  return counts->lines[NQ_LINE_COLUMN][square.column] +
         counts->lines[NQ_LINE_RISING][square.row + square.column] +
         counts->lines[NQ_LINE_FALLING][step->program.size - 1 + square.row - square.column] -
         (nq_position_has_queen (&step->board, square) ? NQ_N_LINES : 0);
}

static NqSquare
find_queen (const NqStep *step, int row)
{
  return (NqSquare){ row, step->counts.columns[row] };
}

int
nq_local_score (const NqStep *step, NqSquare square)
{
  return step->counts.h - nq_local_count_conflicts (step, find_queen (step, square.row)) +
         nq_local_count_conflicts (step, square);
}

guint32
nq_local_find_attacked (const NqStep *step)
{
  guint32 rows = 0;

  for (int row = 0; row < step->program.size; row++)
    if (step->board.queens[row] != 0 && nq_local_count_conflicts (step, find_queen (step, row)) > 0)
      rows |= nq_bit (row);
  return rows;
}

int
nq_local_recall (const NqStep *step, guint64 number)
{
  return step->counts.history[number % NQ_HISTORY];
}

int
nq_local_draw (NqStep *step, int n)
{
  return nq_random_below (&step->counts.random, n);
}

static void
put (NqStep *step, NqSquare square)
{
  step->counts.h += count (step, square, 1) - NQ_N_LINES;
  step->counts.columns[square.row] = square.column;
  step->board.queens[square.row] = nq_bit (square.column);
}

static void
remember_h (NqStep *step)
{
  step->counts.history[step->costs.moves % NQ_HISTORY] = step->counts.h;
}

static void
set_out (NqStep *step, const NqLocalRules *rules)
{
  const NqPrefix *start = &step->program.start;

  step->kind = NQ_STEP_SET_OUT;
  step->parts = NQ_PART_SET_OUT;
  step->counts.random = step->program.seed;
  for (int row = 0; row < step->program.size; row++)
    put (step,
         (NqSquare){ row, start->rows == step->program.size ? start->columns[row]
                                                            : rules->choose_start (step, row) });
  remember_h (step);
}

static void
move (NqStep *step, NqSquare to, const NqLocalRules *rules)
{
  NqCounts *counts = &step->counts;

  step->kind = NQ_STEP_REFUSE;
  step->parts = NQ_PART_PICK | NQ_PART_TEST;
  step->square = to;
  step->costs.moves++;
  counts->from = counts->columns[to.row];
  counts->offered = nq_local_score (step, to);
  if (rules->accept == NULL || rules->accept (step))
    {
      step->kind = NQ_STEP_MOVE;
      step->parts |= NQ_PART_MOVE;
      counts->n_level = counts->offered == counts->h ? counts->n_level + 1 : 0;
      counts->h -= count (step, find_queen (step, to.row), -1);
      put (step, to);
    }
  remember_h (step);
}

void
nq_local_advance (NqStep *step, const NqLocalRules *rules)
{
  gboolean is_solved = step->counts.h == 0;
  NqSquare to;

  if (step->kind == NQ_STEP_START)
    set_out (step, rules);
  else if (!is_solved && rules->choose_move (step, &to))
    move (step, to, rules);
  else
    {
      step->kind = is_solved ? NQ_STEP_SOLUTION : NQ_STEP_STUCK;
      step->parts = is_solved ? NQ_PART_DONE : NQ_PART_STUCK;
      step->costs.solutions = is_solved;
      step->is_last = TRUE;
    }
}

gboolean
nq_local_run (NqProgram program, guint64 n, NqRuns *runs, const NqJob *job, GError **error)
{
  for (*runs = (NqRuns){ 0 }; runs->runs < n; runs->runs++, program.seed++)
    {
      NqStep step = nq_step_start (program);

      if (!nq_job_advance (job, (double) runs->runs / (double) n, error))
        return FALSE;
      while (nq_step_advance (&step))
        ;
      runs->solved += step.costs.solutions;
      *(step.costs.solutions > 0 ? &runs->moves_when_solved : &runs->moves_when_stuck) +=
          step.costs.moves;
    }
  return TRUE;
}
