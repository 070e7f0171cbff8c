/* Keeps the columns that are left to each row, and crosses out what each new queen attacks.
 * MRV is the same, but fills the row with the fewest columns left first. */
#include "trace/nq-methods.h"

#define MAX_NODES 6e6

typedef int (*PickRow) (const NqStep *step);

static int
pick_next_row (const NqStep *step)
{
  return step->path.rows;
}

static int
pick_row_with_fewest (const NqStep *step)
{
  const guint32 *left = step->domains.left;
  int picked = -1;

  for (int row = 0; row < step->program.size; row++)
    if (step->board.queens[row] == 0 &&
        (picked < 0 || nq_count_columns (left[row]) < nq_count_columns (left[picked])))
      picked = row;
  return picked;
}

static void
begin (NqStep *step)
{
  for (int row = 0; row < step->program.size; row++)
    step->domains.left[row] = nq_full_row (step->program.size);
}

static void
place (NqStep *step)
{
  int depth = step->path.rows;
  NqCall *call = &step->calls[depth];
  NqSquare square = { nq_step_get_row (step, depth), nq_first_column (call->untried) };

  step->kind = NQ_STEP_PLACE;
  step->parts = NQ_PART_CHOOSE;
  step->square = square;
  step->costs.placements++;
  step->costs.profile[depth + 1]++;
  step->board.queens[square.row] = nq_bit (square.column);
  step->path.columns[step->path.rows++] = square.column;
  call->untried &= ~nq_bit (square.column);
  call->placed |= nq_bit (square.column);
  call[1] = (NqCall){ .row = depth + 1, .placement = step->costs.placements };
}

static void
prune (NqStep *step, PickRow pick_row)
{
  NqDomains *domains = &step->domains;
  NqCall *call = &step->calls[step->path.rows];

  for (int row = 0; row < step->program.size; row++)
    {
      if (step->board.queens[row] != 0)
        continue;
      step->costs.checks += nq_count_columns (domains->left[row]);
      domains->struck[row] = domains->left[row] & nq_square_attacks_in_row (step->square, row);
      domains->left[row] &= ~domains->struck[row];
      domains->n_struck += nq_count_columns (domains->struck[row]);
      if (domains->left[row] != 0)
        continue;

      step->kind = NQ_STEP_WIPEOUT;
      step->parts = NQ_PART_PRUNE | NQ_PART_WIPEOUT;
      step->is_dead_end = TRUE;
      domains->wiped_row = row;
      call[-1].dead_ends |= nq_bit (step->square.column);
      return;
    }

  step->kind = NQ_STEP_PRUNE;
  step->parts = NQ_PART_PRUNE | NQ_PART_RECURSE | NQ_PART_PICK;
  call->row = pick_row (step);
  call->untried = domains->left[call->row];
}

/* The listing's calls each have their own copy. Here that is worked out again, to keep a step
 * small. */
static void
undo (NqStep *step)
{
  NqDomains *domains = &step->domains;
  int depth = --step->path.rows;

  step->kind = NQ_STEP_REMOVE;
  step->parts = NQ_PART_UNDO;
  step->square = (NqSquare){ nq_step_get_row (step, depth), step->path.columns[depth] };
  step->board.queens[step->square.row] = 0;
  for (int row = 0; row < step->program.size; row++)
    {
      guint32 left = nq_full_row (step->program.size);

      if (step->board.queens[row] != 0)
        continue;
      for (int i = 0; i < depth; i++)
        left &= ~nq_square_attacks_in_row (
            (NqSquare){ nq_step_get_row (step, i), step->path.columns[i] }, row);
      domains->struck[row] = left & ~domains->left[row];
      domains->n_struck += nq_count_columns (domains->struck[row]);
      domains->left[row] = left;
    }
  step->is_last = depth == 0 && step->calls[0].untried == 0;
}

static void
advance (NqStep *step, PickRow pick_row)
{
  memset (step->domains.struck, 0, sizeof step->domains.struck);
  step->domains.n_struck = 0;
  step->is_dead_end = FALSE;

  if (step->kind == NQ_STEP_PLACE && step->path.rows == step->program.size)
    {
      step->kind = NQ_STEP_SOLUTION;
      step->parts = NQ_PART_BASE;
      step->costs.solutions++;
      step->is_last = step->program.stops_at_first;
    }
  else if (step->kind == NQ_STEP_PLACE)
    prune (step, pick_row);
  else if (step->calls[step->path.rows].untried != 0)
    place (step);
  else
    undo (step);
}

static void
advance_in_order (NqStep *step)
{
  advance (step, pick_next_row);
}

static void
advance_to_fewest (NqStep *step)
{
  advance (step, pick_row_with_fewest);
}

const NqMethod nq_method_forward_checking = { "forward-checking", advance_in_order, .begin = begin,
                                              .max_nodes = MAX_NODES };
const NqMethod nq_method_mrv = { "mrv", advance_to_fewest, .begin = begin, .max_nodes = MAX_NODES };
