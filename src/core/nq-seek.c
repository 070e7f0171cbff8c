/* Most of the way is covered by a bitmask search that goes from placement to placement,
 * and works out what a whole row's tests cost at once. Plain steps do the rest. */
#include "core/nq-seek.h"

#include "core/nq-estimate.h"

#define PLACEMENTS_BETWEEN_REPORTS 0xffff
#define MAX_SURVEY_NODES 7e7

/* One open call of the search. */
typedef struct
{
  guint32 columns;
  guint32 rising;
  guint32 falling;
  guint32 untried;
  int tested;
} Call;

typedef struct
{
  NqTrace *trace;
  const NqGoal *goal;
  int floor;
  Call calls[NQ_MAX_SIZE + 1];
} Sprint;

/* Without a processor flag, the compiler's own population count is a function call. */
static inline guint64
count_bits (guint64 word)
{
  word -= word >> 1 & 0x5555555555555555;
  word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
  return ((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}

/* Adds, times @sign, the reads that testing the first @n_tested squares of @row takes. */
static void
account_reads (Sprint *sprint, int row, int n_tested, guint64 sign)
{
  NqTrace *trace = sprint->trace;
  const Call *call = &sprint->calls[row];
  guint32 full = nq_full_row (trace->size);
  guint64 going = nq_full_row (n_tested); /* the squares whose tests have met no queen yet */
  guint64 past_column = going & ~call->columns;
  guint64 reads = 0;

  trace->costs.reads[NQ_METHOD_ARRAYS] +=
      sign * (n_tested + count_bits (past_column << 32 | (past_column & ~call->rising)));

  for (int distance = 1; distance <= row && going != 0; distance++)
    {
      guint32 queen = nq_bit (trace->queens.columns[row - distance]);
      guint64 up_left = going & ~nq_bit (trace->queens.columns[distance - 1]);
      guint64 up_right = up_left & ~(queen << distance);

      reads += count_bits (going) +
               count_bits ((up_left & full << distance) << 32 | (up_right & full >> distance));
      going = up_right & ~(queen >> distance);
    }
  trace->costs.reads[NQ_METHOD_SCAN] += sign * reads;
}

static inline void
open_call (Sprint *sprint, int row, int column)
{
  Call *call = &sprint->calls[row];
  Call *next = call + 1;
  guint32 queen = nq_bit (column);

  call->untried &= ~nq_full_row (column + 1);
  call->tested = column + 1;
  *next =
      (Call){ call->columns | queen, (call->rising | queen) >> 1, (call->falling | queen) << 1 };
  next->untried =
      nq_full_row (sprint->trace->size) & ~(next->columns | next->rising | next->falling);
}

/* At a placement: whether the goal may come before the next one. */
static inline gboolean
is_near (const Sprint *sprint)
{
  const NqTrace *trace = sprint->trace;
  const NqGoal *goal = sprint->goal;

  if (goal->kind == NQ_GOAL_STEP)
    return nq_trace_get_step (trace) + (trace->size + 1) * (trace->size + 2) >= goal->number;
  if (goal->kind == NQ_GOAL_SOLUTION)
    return trace->queens.rows == trace->size && trace->costs.solutions + 1 >= goal->number;
  return goal->kind == NQ_GOAL_NODE && trace->queens.rows == goal->node.rows &&
         nq_prefix_compare (&trace->queens, &goal->node) >= 0;
}

/* From a placement to the next; or else to the removal that takes the search down to its floor. */
static inline void
place_next (Sprint *sprint)
{
  NqTrace *trace = sprint->trace;
  int row = trace->queens.rows;
  int column;

  trace->costs.solutions += row == trace->size;
  for (; sprint->calls[row].untried == 0; row--)
    {
      /* Every square of row 0 is free, so its last test comes before its last placement. */
      if (row < trace->size && row > 0)
        {
          trace->costs.tests += trace->size - sprint->calls[row].tested;
          account_reads (sprint, row, trace->size, 1);
        }
      if (row <= sprint->floor)
        {
          trace->kind = NQ_STEP_REMOVE;
          trace->queens.rows = MAX (row - 1, 0);
          trace->square =
              (NqSquare){ trace->queens.rows, trace->queens.columns[trace->queens.rows] };
          return;
        }
    }

  column = nq_first_column (sprint->calls[row].untried);
  trace->costs.tests += column + 1 - sprint->calls[row].tested;
  trace->costs.placements++;
  trace->costs.profile[row + 1]++;
  trace->queens.columns[row] = column;
  trace->queens.rows = row + 1;
  trace->square = (NqSquare){ row, column };
  open_call (sprint, row, column);
}

static double
guess_fraction (const NqTrace *trace, const NqGoal *goal)
{
  double by_column =
      (trace->queens.columns[0] + (double) trace->queens.columns[1] / trace->size) / trace->size;

  return goal->kind == NQ_GOAL_STEP
             ? MAX ((double) nq_trace_get_step (trace) / (double) goal->number, by_column)
             : 0;
}

/* Starts at a placement. The reads of calls that are still open are kept out of the costs
 * meanwhile. */
static gboolean
sprint_towards (NqTrace *trace, const NqGoal *goal, int floor, const NqJob *job, GError **error)
{
  Sprint sprint = { trace, goal, floor, { { .untried = nq_full_row (trace->size) } } };

  for (int row = 0; row < trace->queens.rows; row++)
    {
      open_call (&sprint, row, trace->queens.columns[row]);
      account_reads (&sprint, row, sprint.calls[row].tested, -1);
    }

  while (trace->kind == NQ_STEP_PLACE && !is_near (&sprint))
    {
      place_next (&sprint);
      if ((trace->costs.placements & PLACEMENTS_BETWEEN_REPORTS) == 0 &&
          !nq_job_advance (job, guess_fraction (trace, goal), error))
        return FALSE;
    }

  for (int row = 0; row <= trace->square.row; row++)
    account_reads (&sprint, row, sprint.calls[row].tested, 1);
  return TRUE;
}

static gboolean
has_arrived (const NqTrace *trace, const NqGoal *goal, int floor)
{
  switch (goal->kind)
    {
    case NQ_GOAL_STEP:
      return nq_trace_get_step (trace) == goal->number;
    case NQ_GOAL_SOLUTION:
      return trace->costs.solutions == goal->number;
    case NQ_GOAL_NODE:
      return trace->queens.rows == goal->node.rows &&
             nq_prefix_compare (&trace->queens, &goal->node) == 0;
    case NQ_GOAL_SUBTREE_END:
      return trace->queens.rows < floor;
    default:
      return nq_trace_is_at_dead_end (trace);
    }
}

/* Takes @trace back to a place before the goal, unless it is there already. */
static void
rewind_for (NqTrace *trace, const NqGoal *goal)
{
  NqPrefix reached = trace->queens;
  gboolean is_past = FALSE;

  if (trace->kind == NQ_STEP_TEST || trace->kind == NQ_STEP_REMOVE)
    reached.columns[reached.rows++] = trace->square.column;

  if (goal->kind == NQ_GOAL_STEP)
    is_past = goal->number < nq_trace_get_step (trace);
  else if (goal->kind == NQ_GOAL_SOLUTION)
    is_past = goal->number <= trace->costs.solutions;
  else if (goal->kind == NQ_GOAL_NODE)
    is_past = nq_prefix_compare (&goal->node, &reached) <= 0;
  else if (goal->kind == NQ_GOAL_DEAD_END)
    nq_trace_forward (trace);

  if (is_past)
    *trace = nq_trace_new (trace->size, trace->method);
}

gboolean
nq_trace_seek (NqTrace *trace, NqGoal goal, const NqJob *job, GError **error)
{
  NqTrace cursor = *trace;
  int floor = goal.kind == NQ_GOAL_SUBTREE_END ? trace->queens.rows : 0;

  rewind_for (&cursor, &goal);
  while (!has_arrived (&cursor, &goal, floor) && !nq_trace_is_at_end (&cursor))
    {
      guint64 step = nq_trace_get_step (&cursor);

      if (cursor.kind == NQ_STEP_PLACE && goal.kind != NQ_GOAL_DEAD_END &&
          !sprint_towards (&cursor, &goal, floor, job, error))
        return FALSE;
      if (nq_trace_get_step (&cursor) == step)
        nq_trace_forward (&cursor);
    }
  *trace = cursor;
  return TRUE;
}

gboolean
nq_survey_is_within_reach (int size)
{
  NqPuzzle puzzle = nq_puzzle_new (size);

  return nq_estimate_nodes (&puzzle) < MAX_SURVEY_NODES;
}

NqSurvey *
nq_survey_new (int size, const NqJob *job, GError **error)
{
  g_autoptr (NqSurvey) self = g_new0 (NqSurvey, 1);
  NqTrace *trace = &self->end;

  *trace = nq_trace_new (size, NQ_METHOD_BITS);
  for (gsize i = 0; i < G_N_ELEMENTS (self->solution_steps); i++)
    self->solution_steps[i] = g_array_new (FALSE, FALSE, sizeof (guint64));

  while (
      nq_trace_seek (trace, (NqGoal){ NQ_GOAL_SOLUTION, trace->costs.solutions + 1 }, job, error))
    {
      guint64 steps[] = { nq_trace_get_step (trace) + trace->costs.tests,
                          nq_trace_get_step (trace) };

      if (nq_trace_is_at_end (trace))
        return g_steal_pointer (&self);
      for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
        g_array_append_val (self->solution_steps[i], steps[i]);
    }
  return NULL;
}

void
nq_survey_free (NqSurvey *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->solution_steps); i++)
    g_array_unref (self->solution_steps[i]);
  g_free (self);
}
