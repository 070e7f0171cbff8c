#include "trace/nq-textbook.h"

#include "trace/nq-backtracking.h"
#include "trace/nq-methods.h"

#define PLACEMENTS_BETWEEN_REPORTS 0x10000

typedef struct
{
  guint32 columns;
  guint32 rising;
  guint32 falling;
  guint32 untried; /* of the free squares */
  guint64 placement;
} Call;

/* How far the search has come: what the three methods' steps have in common. */
typedef struct
{
  int size;
  NqStepKind kind;
  NqPrefix node; /* as from nq_step_get_node() */
  NqCosts costs; /* apart from tests and reads */
  NqTestCosts returned;
  Call calls[NQ_MAX_SIZE + 1];
} Cursor;

gboolean
nq_textbook_covers (const NqProgram *program)
{
  return program->bug == NQ_BUG_NONE &&
         (program->method == &nq_method_scan || program->method == &nq_method_arrays ||
          program->method == &nq_method_bits);
}

/* Without a processor flag, the compiler's own population count is a function call. */
static inline guint64
count_bits (guint64 word)
{
  word -= word >> 1 & 0x5555555555555555;
  word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
  return ((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}

/* Adds the cost of testing the first @n_tested squares of @row. */
static inline void
add_tests (const Cursor *cursor, int row, int n_tested, NqTestCosts *costs)
{
  const Call *call = &cursor->calls[row];
  guint32 full = nq_full_row (cursor->size);
  guint64 going = nq_full_row (n_tested); /* the squares whose tests have met no queen yet */
  guint64 past_column = going & ~call->columns;
  guint64 scan_reads = 0;

  for (int distance = 1; distance <= row && going != 0; distance++)
    {
      guint32 queen = nq_bit (cursor->node.columns[row - distance]);
      guint64 up_left = going & ~nq_bit (cursor->node.columns[distance - 1]);
      guint64 up_right = up_left & ~(queen << distance);

      scan_reads += count_bits (going) +
                    count_bits ((up_left & full << distance) << 32 | (up_right & full >> distance));
      going = up_right & ~(queen >> distance);
    }
  costs->tests += n_tested;
  costs->scan_reads += scan_reads;
  costs->array_reads += n_tested + count_bits (past_column << 32 | (past_column & ~call->rising));
}

/* The call that a queen in @column makes. */
static inline Call
get_next_call (const Call *call, int column, int size)
{
  guint32 queen = nq_bit (column);
  Call next = { call->columns | queen, (call->rising | queen) >> 1, (call->falling | queen) << 1 };

  next.untried = nq_full_row (size) & ~(next.columns | next.rising | next.falling);
  return next;
}

static inline void
open_call (Cursor *cursor, int row, guint64 placement)
{
  int column = cursor->node.columns[row];

  cursor->calls[row].untried &= ~nq_full_row (column + 1);
  cursor->calls[row + 1] = get_next_call (&cursor->calls[row], column, cursor->size);
  cursor->calls[row + 1].placement = placement;
}

static void
read_cursor (Cursor *cursor, const NqCheckpoint *checkpoint)
{
  const NqStep *step = &checkpoint->step;

  cursor->size = step->program.size;
  cursor->kind = step->kind;
  cursor->node = nq_step_get_node (step);
  cursor->costs = step->costs;
  cursor->returned = checkpoint->returned;
  cursor->calls[0] = (Call){ .untried = nq_full_row (cursor->size) };
  for (int row = 0; row < cursor->node.rows; row++)
    open_call (cursor, row, step->calls[row + 1].placement);
}

static NqTestCosts
get_test_costs (const Cursor *cursor)
{
  NqTestCosts costs = cursor->returned;

  for (int row = 0; row < cursor->node.rows; row++)
    add_tests (cursor, row, cursor->node.columns[row] + 1, &costs);
  return costs;
}

static guint64
count_by_queen (const NqCosts *costs, int depth)
{
  guint64 removals = costs->placements - depth;

  return costs->placements + removals + costs->solutions;
}

/* Fills in what the call of @row did with its first @n_done squares. */
static void
write_call (const Cursor *cursor, int row, int n_done, NqStep *step)
{
  const Call *call = &cursor->calls[row];
  guint32 done = nq_full_row (n_done);
  NqCall *written = &step->calls[row];

  written->untried &= ~done;
  written->placed = done & ~(call->columns | call->rising | call->falling);
  written->rejected = step->program.method->test != NULL ? done & ~written->placed : 0;
  for (guint32 rest = written->placed; rest != 0 && row + 1 < cursor->size; rest &= rest - 1)
    if (get_next_call (call, nq_first_column (rest), cursor->size).untried == 0)
      written->dead_ends |= nq_bit (nq_first_column (rest));
}

/* The method itself places the queens, so that its memory comes out as stepping would leave it. */
static void
write_cursor (const Cursor *cursor, NqCheckpoint *checkpoint)
{
  NqStep *step = &checkpoint->step;
  NqTestCosts costs = get_test_costs (cursor);

  *step = nq_step_start (step->program);
  for (int row = 0; row < cursor->node.rows; row++)
    {
      NqSquare square = { row, cursor->node.columns[row] };
      NqStepKind kind = row == cursor->node.rows - 1 ? cursor->kind : NQ_STEP_PLACE;

      write_call (cursor, row, square.column + (kind == NQ_STEP_REMOVE), step);
      if (kind != NQ_STEP_TEST)
        nq_backtracking_take (step, NQ_STEP_PLACE, square);
      if (kind != NQ_STEP_PLACE)
        nq_backtracking_take (step, kind, square);
      step->calls[row + 1].placement = cursor->calls[row + 1].placement;
    }

  if (step->program.method->test == NULL)
    costs = (NqTestCosts){ 0 };
  step->costs = cursor->costs;
  step->costs.tests = costs.tests;
  step->costs.reads =
      step->program.method == &nq_method_scan ? costs.scan_reads : costs.array_reads;
  step->number = count_by_queen (&step->costs, step->path.rows) + costs.tests;
  checkpoint->returned = cursor->returned;
}

void
nq_textbook_account (NqCheckpoint *self)
{
  Cursor cursor;

  if (self->step.kind != NQ_STEP_REMOVE || self->step.square.row + 1 == self->step.program.size)
    return;
  read_cursor (&cursor, self);
  add_tests (&cursor, cursor.node.rows, cursor.size, &self->returned);
}

void
nq_textbook_convert (NqCheckpoint *self, const NqMethod *method)
{
  Cursor cursor;

  read_cursor (&cursor, self);
  self->step.program.method = method;
  write_cursor (&cursor, self);
}

/* From a placement: the row of the next one, or −1. */
static inline int
find_next_row (const Cursor *cursor)
{
  int row = cursor->node.rows;

  while (row >= 0 && cursor->calls[row].untried == 0)
    row--;
  return row;
}

/* From a placement: every call below @row returns. */
static inline void
return_to (Cursor *cursor, int row)
{
  cursor->costs.solutions += cursor->node.rows == cursor->size;
  for (int closing = MIN (cursor->node.rows, cursor->size - 1); closing > row; closing--)
    add_tests (cursor, closing, cursor->size, &cursor->returned);
}

static inline void
place_next (Cursor *cursor, int row)
{
  return_to (cursor, row);
  cursor->node.columns[row] = nq_first_column (cursor->calls[row].untried);
  cursor->node.rows = row + 1;
  cursor->costs.profile[row + 1]++;
  open_call (cursor, row, ++cursor->costs.placements);
}

/* From a placement: whether the goal may come before the next one, which is in @row. */
static inline gboolean
is_near (const Cursor *cursor, int row, const NqGoal *goal, const NqProgram *program)
{
  guint64 by_queen = count_by_queen (&cursor->costs, cursor->node.rows);
  gboolean is_solved = cursor->node.rows == cursor->size;
  int size = cursor->size;

  if (row < 0 || (is_solved && program->stops_at_first))
    return TRUE;

  switch (goal->kind)
    {
    case NQ_GOAL_STEP:
      /* The open calls have up to n tests each. */
      return by_queen + size + 2 +
                 (program->method->test != NULL ? cursor->returned.tests + (size + 1) * size : 0) >=
             goal->number;
    case NQ_GOAL_BY_QUEEN:
      return by_queen + size + 2 >= goal->number;
    case NQ_GOAL_SOLUTION:
      return is_solved && cursor->costs.solutions + 1 >= goal->number;
    case NQ_GOAL_NODE:
      return row < goal->node.rows && memcmp (cursor->node.columns, goal->node.columns, row) == 0 &&
             nq_first_column (cursor->calls[row].untried) >= goal->node.columns[row];
    case NQ_GOAL_DEPTH:
      return (guint64) row < goal->number;
    default:
      return TRUE;
    }
}

gboolean
nq_textbook_skip (NqCheckpoint *self, const NqGoal *goal, guint max_placements)
{
  guint n_placed = 0;
  Cursor cursor;

  if (self->step.kind != NQ_STEP_PLACE)
    return FALSE;

  read_cursor (&cursor, self);
  for (int row = find_next_row (&cursor);
       n_placed < max_placements && !is_near (&cursor, row, goal, &self->step.program);
       row = find_next_row (&cursor), n_placed++)
    place_next (&cursor, row);

  if (n_placed > 0)
    write_cursor (&cursor, self);
  return n_placed > 0;
}

gboolean
nq_textbook_count (int size, NqCosts *costs, GArray *solutions, const NqJob *job, GError **error)
{
  Cursor cursor = { size, NQ_STEP_PLACE, .costs.profile = { 1 },
                    .calls = { { .untried = nq_full_row (size) } } };

  for (int row = 0; row >= 0; row = find_next_row (&cursor))
    {
      place_next (&cursor, row);
      if (cursor.node.rows == size)
        {
          /* The open calls of a solution have tested 1, 2 … n squares, in some order. */
          NqSolutionStep solution = { count_by_queen (&cursor.costs, size) + 1,
                                      cursor.returned.tests + size * (size + 1) / 2 };

          g_array_append_val (solutions, solution);
        }
      if (cursor.costs.placements % PLACEMENTS_BETWEEN_REPORTS == 0 &&
          !nq_job_advance (job, (double) cursor.node.columns[0] / size, error))
        return FALSE;
    }

  return_to (&cursor, -1);
  *costs = cursor.costs;
  costs->tests = cursor.returned.tests;
  return TRUE;
}
