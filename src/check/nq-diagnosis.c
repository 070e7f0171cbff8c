#include "check/nq-diagnosis.h"

#include "check/nq-rerun.h"
#include "core/nq-symmetry.h"
#include "trace/nq-bug.h"

#define NO_CAUSE 0

/* Below this size, right and broken searches give much the same answer. */
#define MIN_TELLING_SIZE 4

static NqPosition
get_position (const NqCheck *check, guint index)
{
  return nq_read_boards_get (check->reading->boards, index).position;
}

/* Whether the wrong boards come first, and are all solutions of other sizes. */
static gboolean
keeps_earlier_results (const NqCheck *check)
{
  for (guint i = 0; i < check->wrong->len; i++)
    {
      NqReadBoard board = nq_read_boards_get (check->reading->boards, i);

      if (g_array_index (check->wrong, guint, i) != i || !nq_read_board_is_solution (&board))
        return FALSE;
    }
  return check->wrong->len > 0 && (check->n_valid > 0 || (check->knows_total && check->total == 0));
}

static gboolean
has_rows_too_long (const NqCheck *check)
{
  int size = check->reading->size;

  for (guint i = 0; i < check->n_read; i++)
    {
      const NqShape *shape = nq_read_boards_get_shape (check->reading->boards, i);

      if (shape->fault != NQ_SHAPE_FAULT_NONE || shape->height != size || shape->width != size + 1)
        return FALSE;
    }
  return check->n_read > 0;
}

static gboolean
has_every_order (const NqCheck *check)
{
  double boards = check->n_valid - check->repeats->len;

  for (int factor = 2; factor <= check->reading->size; factor++)
    boards *= factor;
  return check->wrong->len == 0 && check->n_missing == 0 && check->repeats->len > 0 &&
         boards == check->n_valid;
}

/* A program that searches rightly, and only stores its boards wrongly, has one for each solution.
 */
static guint32
explain_storing (const NqCheck *check, NqPatternKind pattern)
{
  NqPosition first = get_position (check, 0);
  gboolean has_one_each = check->reading->cut_off_line > 0
                              ? !check->knows_total || check->n_read <= check->total
                              : check->knows_total && check->n_read == check->total;

  if (!has_one_each)
    return NO_CAUSE;
  if (pattern == NQ_PATTERN_PILE)
    return nq_bit (NQ_CAUSE_PILED_UP);
  return nq_bit (NQ_CAUSE_NOT_COPIED) |
         (nq_position_count_queens (&first) > check->reading->size ? nq_bit (NQ_CAUSE_PILED_UP)
                                                                   : NO_CAUSE);
}

typedef int (*IndexFunc) (NqSquare square, int size);

static int
index_by_distance (NqSquare square, int size)
{
  return abs (square.row - square.column);
}

static int
wrap_falling (NqSquare square, int size)
{
  return (size + square.row - square.column) % size;
}

static int
wrap_rising (NqSquare square, int size)
{
  return (square.row + square.column) % size;
}

static gboolean
all_indexes_differ (const NqPosition *board, IndexFunc index)
{
  guint32 seen = 0;

  NQ_FOR_EACH_SQUARE (queen, board->queens, board->size)
    seen |= nq_bit (index (queen, board->size));
  return seen == nq_full_row (board->size);
}

/* Whether a search that finds a diagonal's flag by @index would keep these boards and no others. */
static gboolean
fits_index (const NqCheck *check, IndexFunc index)
{
  for (guint i = 0; i < check->n_read + check->missing->len; i++)
    {
      NqPosition board =
          i < check->n_read
              ? get_position (check, i)
              : nq_position_from_solution (
                    &g_array_index (check->missing, NqMissing, i - check->n_read).solution);

      if (all_indexes_differ (&board, index) != (i < check->n_read))
        return FALSE;
    }
  return TRUE;
}

/* Whether no two boards are images of one another, and their images are all the solutions. */
static gboolean
has_only_fundamental (const NqCheck *check)
{
  g_autoptr (GHashTable) leaders =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  guint64 n_images = 0;

  for (guint i = 0; i < check->n_read && n_images <= check->total; i++)
    {
      NqPosition position = get_position (check, i);
      NqSolution solution, leader;
      int n_same = 1;

      nq_position_to_columns (&position, &solution);
      leader = solution;
      for (NqSymmetry symmetry = NQ_SYMMETRY_TURN_RIGHT; symmetry < NQ_N_SYMMETRIES; symmetry++)
        {
          NqSolution image = nq_symmetry_map_solution (symmetry, &solution);

          n_same += nq_prefix_compare (&image, &solution) == 0;
          leader = nq_prefix_compare (&image, &leader) < 0 ? image : leader;
        }
      if (!g_hash_table_add (leaders, g_bytes_new (leader.columns, leader.rows)))
        return FALSE;
      n_images += NQ_N_SYMMETRIES / n_same;
    }
  return n_images == check->total && g_hash_table_size (leaders) == check->n_read;
}

/* Someone who pastes one solution that is not the first has most likely just copied it. */
static guint32
explain_short (const NqCheck *check, NqRerun rerun)
{
  if (check->n_read < 2)
    return check->lone_number == 1 ? nq_bit (NQ_CAUSE_STOPS_AT_FIRST) : NO_CAUSE;
  if (has_only_fundamental (check))
    return nq_bit (NQ_CAUSE_ONLY_FUNDAMENTAL);
  if (rerun.unfinished & nq_bit (NQ_CAUSE_ABSOLUTE_INDEX) && fits_index (check, index_by_distance))
    return nq_bit (NQ_CAUSE_ABSOLUTE_INDEX);
  return fits_index (check, wrap_falling) || fits_index (check, wrap_rising)
             ? nq_bit (NQ_CAUSE_WRONG_INDEX)
             : NO_CAUSE;
}

/* For an answer that no broken search was seen to give. */
static guint32
guess (const NqCheck *check, NqPatternKind pattern, NqRerun rerun)
{
  if (has_every_order (check))
    return nq_bit (NQ_CAUSE_EVERY_ORDER);
  if (has_rows_too_long (check))
    return nq_bit (NQ_CAUSE_ROWS_TOO_LONG);
  if (pattern == NQ_PATTERN_SAME || pattern == NQ_PATTERN_PILE)
    return explain_storing (check, pattern);
  return check->n_missing > 0 && nq_check_passes (check, FALSE) ? explain_short (check, rerun)
                                                                : NO_CAUSE;
}

NqDiagnosis
nq_diagnose (const NqCheck *check, GCancellable *cancellable)
{
  NqDiagnosis self = { NO_CAUSE, NQ_CERTAINTY_PROBABLE };
  NqRerun rerun;

  if (nq_check_passes (check, check->knows_total))
    return self;
  self.pattern = nq_pattern_find (check->reading->boards, check->wrong, check->reading->size);
  if (keeps_earlier_results (check))
    self.causes = nq_bit (NQ_CAUSE_KEPT_ACROSS_CALLS);
  if (self.causes != NO_CAUSE || check->reading->size < MIN_TELLING_SIZE)
    return self;

  rerun = nq_rerun_bugs (check, cancellable);
  if (rerun.matching == NO_CAUSE)
    {
      self.causes = guess (check, self.pattern.kind, rerun);
      return self;
    }

  self.causes = rerun.matching | (check->lone_number == 1 ? nq_bit (NQ_CAUSE_STOPS_AT_FIRST) : 0);
  if (nq_count_columns (self.causes) > 1 || check->n_read == 0)
    self.certainty = NQ_CERTAINTY_POSSIBLE;
  else if (check->reading->cut_off_line == 0)
    self.certainty = NQ_CERTAINTY_FIRM;
  return self;
}

static gboolean
makes_same_log (NqBug bug, const NqReading *reading, GCancellable *cancellable)
{
  const NqLog *log = reading->log;
  NqStep step = nq_step_start (nq_bug_get_program (bug, log->size));
  guint made = 0;

  while (nq_step_advance (&step) && !g_cancellable_is_cancelled (cancellable))
    if (step.kind == NQ_STEP_PLACE &&
        (made == log->placements->len ||
         !nq_square_equal (step.square, nq_log_get_square (log, made++))))
      return FALSE;
  return made == log->placements->len &&
         (step.test.result == NQ_TEST_OUT_OF_RANGE) == nq_read_error_is_crash (reading->trouble);
}

NqDiagnosis
nq_diagnose_log (const NqReading *reading, NqDiagnosis of_answer, GCancellable *cancellable)
{
  const NqLog *log = reading->log;
  guint32 of_storing = nq_bit (NQ_CAUSE_NOT_COPIED) | nq_bit (NQ_CAUSE_KEPT_ACROSS_CALLS) |
                       nq_bit (NQ_CAUSE_ROWS_TOO_LONG) | nq_bit (NQ_CAUSE_ONLY_FUNDAMENTAL);
  guint32 causes = 0;

  if (log->departure.kind == NQ_DEPARTS_NOWHERE)
    return (NqDiagnosis){ reading->notation != NQ_NOTATION_LOG ? of_answer.causes & of_storing : 0,
                          of_answer.certainty };

  for (NqCause cause = 0; cause < NQ_N_CAUSES && log->filling == NQ_FILLS_DOWNWARDS && !log->is_cut;
       cause++)
    if (cause != NQ_CAUSE_PILED_UP && nq_cause_get_bug (cause) != NQ_BUG_NONE &&
        makes_same_log (nq_cause_get_bug (cause), reading, cancellable))
      causes |= nq_bit (cause);
  if (log->departure.kind == NQ_DEPARTS_ENDS_EARLY && reading->trouble == NULL &&
      nq_log_find_clues (log).n_solutions == 1 &&
      nq_log_get_square (log, log->placements->len - 1).row == log->size - 1)
    causes |= nq_bit (NQ_CAUSE_STOPS_AT_FIRST);
  return (NqDiagnosis){ causes,
                        (causes & (causes - 1)) == 0 ? NQ_CERTAINTY_FIRM : NQ_CERTAINTY_POSSIBLE };
}
