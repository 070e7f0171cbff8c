#include "check/nq-rerun.h"

#include "trace/nq-bug.h"

/* A search gets about a tenth of a second, and more for a long answer. */
#define MAX_STEPS 4000000
#define STEPS_PER_BOARD 200
#define STEPS_BETWEEN_CHECKS 0x10000

typedef enum
{
  DIFFERS,
  MATCHES,
  UNFINISHED,
} Outcome;

/* Two sets of boards are compared by the sums of their hashes, so neither is kept or sorted. */
static guint64
hash_board (const NqPosition *board)
{
  guint64 hash = 1;

  for (int row = 0; row < board->size; row++)
    {
      hash = (hash ^ board->queens[row]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
      hash ^= hash >> 29;
    }
  return hash;
}

static guint64
hash_by_columns (const NqPosition *board)
{
  NqPosition swapped = { board->size };

  NQ_FOR_EACH_SQUARE (queen, board->queens, board->size)
    swapped.queens[queen.column] |= nq_bit (queen.row);
  return hash_board (&swapped);
}

static gboolean
hash_answer (const NqCheck *check, guint64 *sum)
{
  for (guint i = 0; i < check->n_read; i++)
    {
      NqReadBoard board = nq_read_boards_get (check->reading->boards, i);

      if (!nq_shape_is_whole (&board.shape, check->reading->size))
        return FALSE;
      *sum += hash_board (&board.position);
    }
  return TRUE;
}

/* A missing test only adds wrong boards, and a flag or a queen in the way only loses right ones.
 * What a cut-off text has lost is not known. */
static gboolean
could_give (const NqCheck *check, NqBug bug)
{
  gboolean is_cut_off = check->reading->cut_off_line > 0;

  if (bug == NQ_BUG_NONE || bug == NQ_BUG_NEGATIVE_INDEX)
    return FALSE;
  if (bug == NQ_BUG_FLAG_NEVER_CLEARED || bug == NQ_BUG_ABSOLUTE_INDEX)
    return !is_cut_off && check->wrong->len == 0;
  if (bug == NQ_BUG_NEVER_REMOVED || bug == NQ_BUG_NOT_COPIED)
    return !is_cut_off;
  return is_cut_off ? check->wrong->len > 1 : check->n_missing == 0;
}

static Outcome
run (const NqCheck *check, guint64 sum, NqBug bug, GCancellable *cancellable)
{
  gboolean is_cut_off = check->reading->cut_off_line > 0;
  guint64 max_steps = MAX_STEPS + (guint64) STEPS_PER_BOARD * check->n_read;
  guint64 max_boards = (guint64) check->n_read + !is_cut_off;
  NqStep step = nq_step_start (nq_bug_get_program (bug, check->reading->size));
  guint64 by_rows = 0;
  guint64 by_columns = 0;

  /* It finds every solution, and ends up with an empty board for each. */
  if (bug == NQ_BUG_NOT_COPIED)
    return check->n_read == check->total && sum == check->total * hash_board (&step.board)
               ? MATCHES
               : DIFFERS;

  while (step.costs.solutions < max_boards && nq_step_advance (&step))
    {
      if (step.kind == NQ_STEP_SOLUTION)
        {
          by_rows += hash_board (&step.board);
          by_columns += hash_by_columns (&step.board);
        }
      if (step.number % STEPS_BETWEEN_CHECKS == 0 &&
          (step.number > max_steps || g_cancellable_is_cancelled (cancellable)))
        return UNFINISHED;
    }
  return step.costs.solutions == check->n_read &&
                 (sum == by_rows || (is_cut_off && sum == by_columns))
             ? MATCHES
             : DIFFERS;
}

NqRerun
nq_rerun_bugs (const NqCheck *check, GCancellable *cancellable)
{
  guint32 causes[UNFINISHED + 1] = { 0 };
  guint64 sum = 0;

  if ((!check->knows_total && check->reading->cut_off_line == 0) || check->repeats->len > 0 ||
      !hash_answer (check, &sum))
    return (NqRerun){ 0 };
  for (NqCause cause = 0; cause < NQ_N_CAUSES; cause++)
    if (could_give (check, nq_cause_get_bug (cause)))
      causes[run (check, sum, nq_cause_get_bug (cause), cancellable)] |= nq_bit (cause);
  return (NqRerun){ causes[MATCHES], causes[UNFINISHED] };
}
