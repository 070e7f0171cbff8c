#include "check/nq-diagnosis.h"

#include "check/nq-rerun.h"
#include "core/nq-clash.h"
#include "core/nq-symmetry.h"

#define NO_CAUSE 0
#define DIAGONALS (1 << NQ_CLASH_FALLING | 1 << NQ_CLASH_RISING)

/* What the wrong boards have in common. */
typedef struct
{
  guint counts[NQ_N_FAULTS];
  guint clash_kinds;
  gboolean neighbours_clash; /* on a diagonal */
  guint n_earlier;           /* solutions of other sizes */
  guint n_one_too_wide;
} Evidence;

static Evidence
gather (const NqCheck *check)
{
  int size = check->reading->size;
  Evidence evidence = { 0 };

  for (guint i = 0; i < check->wrong->len; i++)
    {
      NqReadBoard board =
          nq_read_boards_get (check->reading->boards, g_array_index (check->wrong, guint, i));
      const guint32 *queens = board.position.queens;

      evidence.counts[nq_fault_find (&board, size)]++;
      evidence.clash_kinds |= nq_clashes_get_kinds (&board.position);
      evidence.n_earlier += nq_read_board_is_solution (&board);
      evidence.n_one_too_wide += board.shape.flaw == NQ_FLAW_NONE && board.shape.height == size &&
                                 board.shape.width == size + 1;
      for (int row = 1; row < board.position.size; row++)
        evidence.neighbours_clash |=
            (queens[row] & (queens[row - 1] << 1 | queens[row - 1] >> 1)) != 0;
    }
  return evidence;
}

static NqPosition
get_position (const NqCheck *check, guint index)
{
  return nq_read_boards_get (check->reading->boards, index).position;
}

/* Whether each board has all the queens of the one before it and, with @only_those, no others. */
static gboolean
keeps_queens (const NqCheck *check, gboolean only_those)
{
  for (guint i = 1; i < check->n_read; i++)
    {
      NqPosition before = get_position (check, i - 1);
      NqPosition after = get_position (check, i);

      for (int row = 0; row < MAX (before.size, after.size); row++)
        if (before.queens[row] !=
            (after.queens[row] & (only_those ? G_MAXUINT32 : before.queens[row])))
          return FALSE;
    }
  return check->n_read > 1;
}

static gboolean
has_every_order (const NqCheck *check)
{
  double boards = check->n_valid - check->repeats->len;

  for (int factor = 2; factor <= check->reading->size; factor++)
    boards *= factor;
  return boards == check->n_valid;
}

/* With no test of the diagonals, a search starts with every queen on the long one. */
static gboolean
starts_on_the_diagonal (const NqCheck *check)
{
  NqPosition first = get_position (check, 0);

  for (int row = 0; row < first.size; row++)
    if (first.queens[row] != nq_bit (row))
      return FALSE;
  return TRUE;
}

/* A pattern takes two wrong boards or more. A missing test loses no solution, so none may be
 * missing unless the text is cut off. */
static guint32
explain_attacks (const NqCheck *check, const Evidence *evidence)
{
  gboolean is_cut_off = check->reading->cut_off_line > 0;

  if (evidence->counts[NQ_FAULT_ATTACK] < MAX (check->wrong->len, 2) ||
      (check->n_missing > 0 && !is_cut_off))
    return NO_CAUSE;
  switch (evidence->clash_kinds)
    {
    case 1 << NQ_CLASH_COLUMN:
      return nq_bit (NQ_CAUSE_NO_COLUMN_TEST);
    case 1 << NQ_CLASH_FALLING:
      return nq_bit (NQ_CAUSE_NO_FALLING_TEST);
    case 1 << NQ_CLASH_RISING:
      return nq_bit (NQ_CAUSE_NO_RISING_TEST);
    case DIAGONALS:
      if (!evidence->neighbours_clash)
        return nq_bit (NQ_CAUSE_NEIGHBOURS_ONLY);
      return is_cut_off && starts_on_the_diagonal (check) ? nq_bit (NQ_CAUSE_NO_DIAGONAL_TEST)
                                                          : NO_CAUSE;
    default:
      return NO_CAUSE;
    }
}

static guint32
explain_wrong (const NqCheck *check)
{
  Evidence evidence = gather (check);
  guint n_wrong = check->wrong->len;

  if (evidence.n_earlier == n_wrong && g_array_index (check->wrong, guint, n_wrong - 1) < n_wrong &&
      (check->n_valid > 0 || (check->knows_total && check->total == 0)))
    return nq_bit (NQ_CAUSE_KEPT_ACROSS_CALLS);
  if (evidence.n_one_too_wide == n_wrong)
    return nq_bit (NQ_CAUSE_ROWS_TOO_LONG);
  if (evidence.counts[NQ_FAULT_TOO_MANY] == n_wrong && keeps_queens (check, FALSE))
    return nq_bit (NQ_CAUSE_NEVER_REMOVED);
  return explain_attacks (check, &evidence);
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
has_one_of_each_class (const NqCheck *check)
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
explain_short (const NqCheck *check)
{
  if (check->n_read < 2)
    return check->lone_number == 1 ? nq_bit (NQ_CAUSE_STOPS_AT_FIRST) : NO_CAUSE;
  if (has_one_of_each_class (check))
    return nq_bit (NQ_CAUSE_ONE_PER_CLASS);
  if (fits_index (check, index_by_distance))
    return nq_bit (NQ_CAUSE_ABSOLUTE_INDEX);
  return fits_index (check, wrap_falling) || fits_index (check, wrap_rising)
             ? nq_bit (NQ_CAUSE_WRONG_INDEX)
             : NO_CAUSE;
}

static guint32
find_pattern (const NqCheck *check)
{
  if (check->wrong->len == 0 && check->repeats->len > 0 && has_every_order (check))
    return nq_bit (NQ_CAUSE_EVERY_ORDER);
  if (keeps_queens (check, TRUE))
    {
      NqPosition position = get_position (check, 0);

      return nq_bit (NQ_CAUSE_NOT_COPIED) |
             (nq_position_count_queens (&position) > check->reading->size
                  ? nq_bit (NQ_CAUSE_NEVER_REMOVED)
                  : NO_CAUSE);
    }
  if (check->wrong->len > 0)
    return explain_wrong (check);
  return check->n_missing > 0 && nq_check_passes (check, FALSE) ? explain_short (check) : NO_CAUSE;
}

NqDiagnosis
nq_diagnose (const NqCheck *check, GCancellable *cancellable)
{
  NqDiagnosis exact = { 0 };

  if (nq_check_passes (check, check->knows_total))
    return exact;
  exact = nq_rerun_bugs (check, cancellable);
  return exact.causes != 0 ? exact : (NqDiagnosis){ find_pattern (check), NQ_CERTAINTY_PROBABLE };
}
