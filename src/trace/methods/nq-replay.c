#include "trace/methods/nq-replay.h"

#include "trace/nq-methods.h"

#define MAX_COUNTED_ROWS 8

/* The squares of the next row that none of the @queens attacks. */
static guint32
find_safe (int size, const NqPrefix *queens)
{
  guint32 safe = queens->rows < size ? nq_full_row (size) : 0;

  for (int row = 0; row < queens->rows && safe != 0; row++)
    safe &= ~nq_square_attacks_in_row ((NqSquare){ row, queens->columns[row] }, queens->rows);
  return safe;
}

static gboolean
has_more (const NqStep *step)
{
  return step->costs.placements < step->program.log->placements->len;
}

/* The log's next placement. After the last it is above the board, so every queen comes off. */
static NqSquare
peek (const NqStep *step)
{
  return has_more (step) ? nq_log_get_square (step->program.log, step->costs.placements)
                         : (NqSquare){ -1, 0 };
}

static void
place (NqStep *step, NqSquare square)
{
  NqCall *call = &step->calls[square.row];
  guint32 queen = nq_bit (square.column);

  step->kind = NQ_STEP_PLACE;
  step->square = square;
  step->departure = call->untried & queen  ? NQ_DEPARTS_NOWHERE
                    : call->placed & queen ? NQ_DEPARTS_REPEATED
                                           : NQ_DEPARTS_ATTACKED;
  step->costs.placements++;
  step->costs.profile[square.row + 1]++;
  step->path.columns[step->path.rows++] = square.column;
  call->wrong |= queen & ~call->untried;
  call->untried &= ~queen;
  call->placed |= queen;
  call->dead_ends &= ~queen;
  call[1] = (NqCall){ .untried = find_safe (step->program.size, &step->path),
                      .row = square.row + 1,
                      .placement = step->costs.placements };

  /* A wrong program may go on where there is no room. */
  step->is_dead_end =
      step->path.rows < step->program.size && call[1].untried == 0 && peek (step).row <= square.row;
  call->dead_ends |= step->is_dead_end ? queen : 0;
}

static void
skip (NqStep *step)
{
  NqCall *call = &step->calls[step->path.rows];

  step->kind = NQ_STEP_SKIP;
  step->square = (NqSquare){ step->path.rows, nq_first_column (call->untried) };
  step->departure = has_more (step) ? NQ_DEPARTS_SKIPPED : NQ_DEPARTS_ENDS_EARLY;
  call->skipped = call->untried;
  call->untried = 0;
}

static void
stray (NqStep *step, NqSquare square)
{
  step->kind = NQ_STEP_STRAY;
  step->square = square;
  step->departure =
      nq_square_on_board (square, step->program.size) ? NQ_DEPARTS_JUMPED : NQ_DEPARTS_OFF_BOARD;
}

static gboolean
has_filled_board (const NqStep *step)
{
  return step->kind == NQ_STEP_PLACE && step->path.rows == step->program.size;
}

static void
advance (NqStep *step)
{
  const NqLog *log = step->program.log;
  NqSquare next = peek (step);
  int depth = step->path.rows;
  gboolean strays = has_more (step) && (!nq_square_on_board (next, log->size) || next.row > depth);

  step->departure = NQ_DEPARTS_NOWHERE;
  step->is_dead_end = FALSE;
  if (has_filled_board (step))
    {
      step->kind = NQ_STEP_SOLUTION;
      step->costs.solutions++;
    }
  else if (strays && MAX (next.row, 0) >= depth)
    stray (step, next);
  else if (next.row == depth)
    place (step, next);
  else if (!strays && step->calls[depth].untried != 0)
    skip (step);
  else
    {
      step->kind = NQ_STEP_REMOVE;
      step->square = (NqSquare){ depth - 1, step->path.columns[--step->path.rows] };
    }

  step->board = nq_log_get_position (log, &step->path);
  step->is_last = step->kind == NQ_STEP_STRAY ||
                  (!has_more (step) && !has_filled_board (step) &&
                   (log->is_cut || (step->path.rows == 0 && step->calls[0].untried == 0)));
}

const NqMethod nq_method_replay = { "log", advance };

NqProgram
nq_replay_get_program (const NqLog *log)
{
  return (NqProgram){ log->size, &nq_method_replay, .log = log };
}

NqGoal
nq_replay_get_departure (const NqLog *log)
{
  const NqDeparture *at = &log->departure;

  if (at->kind == NQ_DEPARTS_NOWHERE)
    return (NqGoal){ NQ_GOAL_STEP, 0 };
  if (at->kind == NQ_DEPARTS_REPEATED || at->kind == NQ_DEPARTS_ATTACKED)
    return (NqGoal){ NQ_GOAL_PLACEMENT, at->placement };
  return (NqGoal){ NQ_GOAL_LAPSE, at->placement - (at->kind < NQ_DEPARTS_SKIPPED), at->above };
}

NqDeparture
nq_replay_judge (const NqStep *step)
{
  NqDeparture event = { step->departure, step->costs.placements + (step->kind == NQ_STEP_STRAY),
                        step->square, step->path };

  event.above.rows -= step->kind == NQ_STEP_PLACE;
  return event;
}

NqGoal
nq_replay_find_node (const NqStep *step, const NqPrefix *node)
{
  const NqLog *log = step->program.log;
  int depth = 0;
  guint made;

  while (depth < MIN (node->rows, step->path.rows) &&
         node->columns[depth] == step->path.columns[depth])
    depth++;
  for (made = step->calls[depth].placement; depth < node->rows; made++)
    {
      NqSquare next = made < log->placements->len ? nq_log_get_square (log, made) : NQ_NO_SQUARE;

      if (next.row < depth)
        return (NqGoal){ NQ_GOAL_LAPSE, made, { depth } };
      depth += nq_square_equal (next, (NqSquare){ depth, node->columns[depth] });
    }
  return (NqGoal){ NQ_GOAL_PLACEMENT, made };
}

static int
count_below (int size, NqPrefix *queens)
{
  int count = queens->rows == size;

  for (guint32 safe = find_safe (size, queens); safe != 0; safe &= safe - 1)
    {
      queens->columns[queens->rows++] = nq_first_column (safe);
      count += count_below (size, queens);
      queens->rows--;
    }
  return count;
}

int
nq_replay_count_solutions (int size, const NqPrefix *queens)
{
  NqPrefix above = *queens;

  for (above.rows = 0; above.rows < queens->rows; above.rows++)
    if ((find_safe (size, &above) & nq_bit (above.columns[above.rows])) == 0)
      return 0;
  return size - above.rows <= MAX_COUNTED_ROWS ? count_below (size, &above) : -1;
}
