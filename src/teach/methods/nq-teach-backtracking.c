#include "config.h"

#include "teach/methods/nq-teach-backtracking.h"

#include "teach/nq-indexes.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

/* A broken test proves nothing, so it never calls a square safe or attacked. */
char *
nq_backtracking_give_verdict (const NqStep *step, char *reason)
{
  g_autofree char *owned = reason;
  gboolean is_free = step->test.result == NQ_TEST_FREE;

  if (step->program.bug == NQ_BUG_NONE)
    /* Translators: %s is the reason, which ends with a full stop. */
    return g_strdup_printf (is_free ? _ ("Row %d, column %d is safe: %s")
                                    : _ ("Row %d, column %d is attacked: %s"),
                            step->square.row, step->square.column, owned);
  return g_strdup_printf (is_free ? _ ("Row %d, column %d passes the test: %s")
                                  : _ ("Row %d, column %d fails the test: %s"),
                          step->square.row, step->square.column, owned);
}

char *
nq_backtracking_say_first_row (const NqStep *step)
{
  return nq_backtracking_give_verdict (step, g_strdup (_ ("there is no queen above it.")));
}

char *
nq_backtracking_say_removal (const NqStep *step)
{
  return g_strdup_printf (nq_position_has_queen (&step->board, step->square)
                              ? _ ("Back up to row %d, but the queen stays in column %d.")
                              : _ ("Back up to row %d, and take the queen off column %d."),
                          step->square.row, step->square.column);
}

char *
nq_backtracking_say_solution (const NqStep *step)
{
  return g_strdup_printf (
      step->program.bug == NQ_BUG_NONE
          ? _ ("Every row has a queen: this is solution %s. Record it, and return.")
          : _ ("Every row has a queen, so the program records this as solution %s."),
      nq_number (step->costs.solutions).text);
}

char *
nq_backtracking_describe (const NqStep *step, const NqSentences *sentences)
{
  switch (step->kind)
    {
    case NQ_STEP_START:
      return g_strdup (_ (
          "The board is empty. The search starts by calling solve(0), which looks for a square in row 0."));
    case NQ_STEP_TEST:
      return step->test.result == NQ_TEST_FREE ? sentences->free (step)
                                               : sentences->rejected (step);
    case NQ_STEP_PLACE:
      return sentences->place (step);
    case NQ_STEP_REMOVE:
      return sentences->remove (step);
    default:
      return nq_backtracking_say_solution (step);
    }
}

char *
nq_backtracking_describe_call (const NqStep *step, int depth)
{
  NqPrefix node = nq_step_get_node (step);

  return depth < node.rows ? g_strdup_printf ("solve(r = %d)  c = %d", depth, node.columns[depth])
                           : g_strdup_printf ("solve(r = %d)", depth);
}

static void
mark_test (NqScene *scene, const NqStep *step)
{
  const NqTest *test = &step->test;
  gboolean is_free = test->result == NQ_TEST_FREE;

  nq_scene_mark (scene, is_free ? NQ_MARK_TICK : NQ_MARK_CROSS, step->square);
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    if (is_free || line != test->line)
      nq_scene_add_line (scene, line, step->square, TRUE);
  if (test->result == NQ_TEST_ATTACKED && !nq_position_has_queen (&step->board, test->attacker))
    nq_scene_mark (scene, NQ_MARK_GHOST, test->attacker);
}

void
nq_backtracking_mark_square (NqScene *scene, const NqStep *step, NqStepView view)
{
  NqSquare square = step->square;

  if (view.sums != NQ_SUMS_NONE)
    nq_indexes_write_all (scene, &step->program,
                          view.sums == NQ_SUMS_RISING ? NQ_LINE_RISING : NQ_LINE_FALLING);
  if (step->kind == NQ_STEP_START || step->kind == NQ_STEP_SOLUTION)
    return;

  nq_scene_mark (scene, NQ_MARK_FRAME, square);
  scene->marks[NQ_MARK_REJECTED][square.row] =
      step->calls[square.row].rejected & ~nq_bit (square.column);
  if (step->kind == NQ_STEP_TEST)
    mark_test (scene, step);
  else if (nq_step_moves_queen (step))
    nq_scene_mark (scene, step->kind == NQ_STEP_REMOVE ? NQ_MARK_GHOST : NQ_MARK_ARRIVING, square);
}

void
nq_backtracking_mark (NqScene *scene, const NqStep *step, NqStepView view)
{
  nq_backtracking_mark_square (scene, step, view);
  if (step->test.result != NQ_TEST_FREE)
    nq_scene_add_line (scene, step->test.line, step->square, FALSE);
}
