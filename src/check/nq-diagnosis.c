#include "check/nq-diagnosis.h"

#include "core/nq-clash.h"

#include <glib/gi18n.h>

/* An answer with no more than this share of the solutions is very short. */
#define SHORT_SHARE 0.25

const char *const nq_cause_names[] = { "no-column-test",     "no-falling-test",
                                       "no-rising-test",     "neighbours-only",
                                       "never-removed",      "not-copied",
                                       "kept-across-calls",  "rows-too-long",
                                       "every-order",        "stops-at-first",
                                       "flag-never-cleared", "absolute-index",
                                       "wrong-index",        NULL };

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

static gboolean
are_all_the_same (const NqCheck *check)
{
  NqPosition first = nq_read_boards_get (check->reading->boards, 0).position;

  for (guint i = 1; i < check->n_read; i++)
    if (memcmp (nq_read_boards_get (check->reading->boards, i).position.queens, first.queens,
                sizeof first.queens) != 0)
      return FALSE;
  return TRUE;
}

/* A search that indexes a diagonal by |r − c| finds only boards on which those all differ. */
static gboolean
fits_absolute_index (const NqCheck *check)
{
  for (guint i = 0; i < check->n_read; i++)
    {
      NqPosition position = nq_read_boards_get (check->reading->boards, i).position;
      guint32 distances = 0;

      NQ_FOR_EACH_SQUARE (queen, position.queens, position.size)
        distances |= nq_bit (abs (queen.row - queen.column));
      if (distances != nq_full_row (position.size))
        return FALSE;
    }
  return TRUE;
}

static gboolean
has_every_order (const NqCheck *check)
{
  double boards = check->n_valid - check->repeats->len;

  for (int factor = 2; factor <= check->reading->size; factor++)
    boards *= factor;
  return boards == check->n_valid;
}

static void
add (GArray *causes, NqCause cause)
{
  g_array_append_val (causes, cause);
}

static void
explain_wrong (const NqCheck *check, GArray *causes)
{
  static const NqCause untested[] = { [NQ_CLASH_COLUMN] = NQ_CAUSE_NO_COLUMN_TEST,
                                      [NQ_CLASH_FALLING] = NQ_CAUSE_NO_FALLING_TEST,
                                      [NQ_CLASH_RISING] = NQ_CAUSE_NO_RISING_TEST };
  Evidence evidence = gather (check);
  guint n_wrong = check->wrong->len;

  if (evidence.n_earlier == n_wrong && check->n_valid > 0 &&
      g_array_index (check->wrong, guint, n_wrong - 1) < n_wrong)
    add (causes, NQ_CAUSE_KEPT_ACROSS_CALLS);
  else if (evidence.n_one_too_wide == n_wrong)
    add (causes, NQ_CAUSE_ROWS_TOO_LONG);
  else if (evidence.counts[NQ_FAULT_TOO_MANY] == n_wrong && check->n_valid <= 1)
    add (causes, NQ_CAUSE_NEVER_REMOVED);

  /* One wrong board is no pattern. */
  if (evidence.counts[NQ_FAULT_ATTACK] < MAX (n_wrong, 2))
    return;
  for (NqClashKind kind = NQ_CLASH_COLUMN; kind < NQ_N_CLASH_KINDS; kind++)
    if (evidence.clash_kinds == 1U << kind)
      add (causes, untested[kind]);
  if (evidence.clash_kinds == (1 << NQ_CLASH_FALLING | 1 << NQ_CLASH_RISING) &&
      !evidence.neighbours_clash)
    add (causes, NQ_CAUSE_NEIGHBOURS_ONLY);
}

static void
explain_short (const NqCheck *check, GArray *causes)
{
  gboolean is_first = check->lone_number == 1;

  /* Someone who pastes one solution has most likely just copied it. */
  if (check->lone_number > 1)
    return;
  if (is_first)
    add (causes, NQ_CAUSE_STOPS_AT_FIRST);
  else if (check->n_read > SHORT_SHARE * (double) check->total)
    return;
  else
    add (causes, NQ_CAUSE_FLAG_NEVER_CLEARED);

  if (fits_absolute_index (check))
    add (causes, NQ_CAUSE_ABSOLUTE_INDEX);
  else if (!is_first)
    add (causes, NQ_CAUSE_WRONG_INDEX);
}

GArray *
nq_diagnose (const NqCheck *check)
{
  GArray *causes = g_array_new (FALSE, FALSE, sizeof (NqCause));

  if (check->wrong->len == 0 && check->repeats->len > 0 && has_every_order (check))
    add (causes, NQ_CAUSE_EVERY_ORDER);
  else if (check->n_read > 1 && are_all_the_same (check))
    {
      NqPosition position = nq_read_boards_get (check->reading->boards, 0).position;

      add (causes, NQ_CAUSE_NOT_COPIED);
      if (nq_position_count_queens (&position) > check->reading->size)
        add (causes, NQ_CAUSE_NEVER_REMOVED);
    }
  else if (check->wrong->len > 0)
    explain_wrong (check, causes);
  else if (check->n_missing > 0 && nq_check_passes (check, FALSE))
    explain_short (check, causes);
  return causes;
}

const char *
nq_cause_describe (NqCause cause)
{
  static const char *const texts[] = {
    [NQ_CAUSE_NO_COLUMN_TEST] = N_ (
        "Queens only ever share a column. The test of the column is probably missing, or its flag is never set."),
    [NQ_CAUSE_NO_FALLING_TEST] = N_ (
        "Queens only ever share a falling diagonal (↘). The test of r − c is probably missing, or tests the other diagonal again."),
    [NQ_CAUSE_NO_RISING_TEST] = N_ (
        "Queens only ever share a rising diagonal (↗). The test of r + c is probably missing, or tests the other diagonal again."),
    [NQ_CAUSE_NEIGHBOURS_ONLY] = N_ (
        "Queens share diagonals, but never in neighbouring rows. The diagonal test probably looks only one row up."),
    [NQ_CAUSE_NEVER_REMOVED] = N_ (
        "Queens pile up. They are probably not taken off the board after the recursive call returns."),
    [NQ_CAUSE_NOT_COPIED] = N_ (
        "Every board is the same. The program probably stores the board itself, which the search goes on changing. Store a copy."),
    [NQ_CAUSE_KEPT_ACROSS_CALLS] = N_ (
        "Solutions of another size are mixed in. The list of results is probably global or static, and is not emptied between calls."),
    [NQ_CAUSE_ROWS_TOO_LONG] =
        N_ ("Every row is one square too long. The dots after the queen should number n − c − 1."),
    [NQ_CAUSE_EVERY_ORDER] = N_ (
        "Each solution comes once for every order of its queens. The search probably tries every row for each queen, where it should take only the next row."),
    [NQ_CAUSE_STOPS_AT_FIRST] = N_ (
        "Only the first solution is there. The search probably returns when it finds one, where it should record it and go on."),
    [NQ_CAUSE_FLAG_NEVER_CLEARED] = N_ (
        "Solutions go missing when a flag is never cleared: a queen that has gone still blocks her column or diagonals."),
    [NQ_CAUSE_ABSOLUTE_INDEX] = N_ (
        "A wrong diagonal index can lose solutions too: |r − c| merges two diagonals. Use r + c and n − 1 + r − c."),
    [NQ_CAUSE_WRONG_INDEX] = N_ (
        "A wrong diagonal index can lose solutions too, by ruling out safe squares. Use r + c and n − 1 + r − c."),
  };

  return _ (texts[cause]);
}
