/* A student's log: only what it shows, with the squares named as it prints them. */
#include "config.h"

#include "check/nq-log-words.h"
#include "teach/nq-departure-marks.h"
#include "teach/nq-narration.h"
#include "teach/nq-teaching.h"
#include "text/nq-number.h"
#include "trace/methods/nq-replay.h"
#include "trace/nq-methods.h"

#include <glib/gi18n.h>

static void
say_loss (GString *text, const NqStep *step)
{
  NqPrefix node = nq_step_get_node (step);
  int lost = nq_replay_count_solutions (step->program.size, &node);

  if (lost > 0)
    nq_narration_add (
        text, ngettext ("That loses %s solution.", "That loses %s solutions.", nq_plural (lost)),
        nq_number (lost).text);
  else if (lost == 0 || step->program.log->departure.kind == NQ_DEPARTS_NOWHERE)
    nq_narration_add (text, _ ("No solution lies that way."));
}

/* Any fault is told in the words that Check has for the first. */
static void
say_fault (GString *text, const NqStep *step)
{
  NqLog as_if_first = *step->program.log;
  g_autofree char *sentence = NULL;

  as_if_first.departure = nq_replay_judge (step);
  sentence = nq_log_describe (&as_if_first);
  g_string_append (text, sentence);
  if (step->kind == NQ_STEP_SKIP)
    say_loss (text, step);
}

static void
say_event (GString *text, const NqStep *step)
{
  NqSquare at = nq_program_print_square (&step->program, step->square);
  NqClash clash;

  if (step->kind == NQ_STEP_START)
    nq_narration_add (text, _ ("The board is empty. These steps follow what the program printed."));
  else if (step->kind == NQ_STEP_PLACE)
    nq_narration_add (text, _ ("Placement %s puts a queen on (%d, %d)."),
                      nq_number (step->costs.placements).text, at.row, at.column);
  else if (step->kind == NQ_STEP_REMOVE)
    nq_narration_add (text, _ ("The search backs up from the queen on (%d, %d)."), at.row,
                      at.column);
  else
    nq_narration_add (text, nq_clashes_find (&step->board, &clash, 1) > 0
                                ? _ ("The board is full, but it is no solution.")
                                : _ ("The board is full, and it is a solution."));
}

static char *
describe (const NqStep *step)
{
  GString *text = g_string_new (NULL);

  if (step->departure != NQ_DEPARTS_NOWHERE)
    say_fault (text, step);
  else
    say_event (text, step);

  if (step->is_dead_end && step->departure == NQ_DEPARTS_NOWHERE)
    nq_narration_add (text, _ ("That is a dead end."));
  if (step->is_last)
    nq_narration_add (text, step->kind == NQ_STEP_STRAY ? _ ("The log cannot be followed further.")
                            : step->program.log->is_cut ? _ ("The log is cut short here.")
                                                        : _ ("The log ends here."));
  return g_string_free (text, FALSE);
}

static char *
describe_call (const NqStep *step, int depth)
{
  NqSquare queen;

  if (depth == step->path.rows)
    return depth < step->program.size ? nq_narrate_level (&step->program, depth)
                                      : g_strdup (_ ("The board is full"));
  queen = nq_program_print_square (&step->program, (NqSquare){ depth, step->path.columns[depth] });
  return g_strdup_printf (_ ("Placement %s: (%d, %d)"),
                          nq_number (step->calls[depth + 1].placement).text, queen.row,
                          queen.column);
}

static void
mark (NqScene *scene, const NqStep *step, NqStepView view)
{
  const NqLog *log = step->program.log;
  NqSquare square = nq_log_to_board (log, step->square);
  NqDeparture event = nq_replay_judge (step);

  /* Two logs have different steps under one number. */
  nq_scene_add_identity (scene, step->board.queens, sizeof step->board.queens);
  nq_scene_add_identity (scene, &log->placements->len, sizeof log->placements->len);
  scene->first = log->first;

  if (step->departure != NQ_DEPARTS_NOWHERE)
    nq_departure_mark (scene, log, &event);
  else if (nq_step_moves_queen (step))
    nq_scene_mark (scene, NQ_MARK_FRAME, square);
  if (nq_step_moves_queen (step))
    nq_scene_mark (scene, step->kind == NQ_STEP_REMOVE ? NQ_MARK_GHOST : NQ_MARK_ARRIVING, square);
  for (guint32 rest = step->kind == NQ_STEP_SKIP ? step->calls[step->path.rows].skipped : 0;
       rest != 0; rest &= rest - 1)
    nq_scene_mark (scene, NQ_MARK_GHOST,
                   nq_log_to_board (log, (NqSquare){ step->path.rows, nq_first_column (rest) }));
}

const NqTeaching nq_teach_replay = {
  &nq_method_replay,
  N_ ("Your Program"),
  .describe = describe,
  .mark = mark,
  .describe_call = describe_call,
  .has_tree = TRUE,
  .is_foreign = TRUE,
  .totals = 1 << NQ_COST_PLACEMENTS,
};
