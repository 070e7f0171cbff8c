/* Min-Conflicts: the conflicts along the row of the queen that it picks. */
#include "config.h"

#include "teach/methods/nq-teach-local.h"
#include "text/nq-number.h"
#include "trace/nq-methods.h"

#include <glib/gi18n.h>

static char *
say_set_out (const NqStep *step)
{
  return g_strdup_printf (
      _ ("Every row gets a queen. That leaves %d of them attacked, on the shaded squares."),
      nq_count_columns (nq_local_find_attacked (step)));
}

static char *
say_move (const NqStep *step)
{
  NqSquare to = step->square;

  if (step->counts.from == to.column)
    return g_strdup_printf (
        _ ("Pick an attacked queen: the one in row %d. No square of her row has fewer conflicts than her own, %d, and she stays."),
        to.row, nq_local_count_conflicts (step, to));
  return g_strdup_printf (
      _ ("Pick an attacked queen: the one in row %d. She moves from column %d to column %d, which has the fewest conflicts, %d."),
      to.row, step->counts.from, to.column, nq_local_count_conflicts (step, to));
}

static char *
say_stuck (const NqStep *step)
{
  return g_strdup_printf (_ ("Stuck: h is still %d after %s moves. A restart usually helps."),
                          step->counts.h, nq_number (step->costs.moves).text);
}

static char *
describe (const NqStep *step)
{
  return nq_local_describe (step, &(NqLocalSentences){ say_set_out, say_move, say_stuck });
}

static void
mark (NqScene *scene, const NqStep *step, NqStepView view)
{
  int row = step->square.row;

  if (!nq_local_mark (scene, step) || step->kind != NQ_STEP_MOVE)
    return;
  if (step->counts.from != step->square.column)
    nq_scene_mark (scene, NQ_MARK_GHOST, (NqSquare){ row, step->counts.from });
  for (NqSquare square = { row, 0 }; square.column < step->program.size; square.column++)
    nq_scene_write_number (scene, square, nq_local_count_conflicts (step, square));
}

const NqTeaching nq_teach_min_conflicts = {
  &nq_method_min_conflicts,
  N_ ("Min-Conflicts"),
  NQ_LIKE_LOCAL_SEARCH,
  .describe = describe,
  .fill_memory = nq_local_fill_memory,
  .mark = mark,
  .has_slow_steps = TRUE,
};
