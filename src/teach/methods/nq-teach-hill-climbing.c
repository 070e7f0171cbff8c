/* Hill Climbing: the h that each move would give. */
#include "config.h"

#include "teach/methods/nq-teach-local.h"
#include "trace/nq-methods.h"

#include <glib/gi18n.h>

static char *
say_set_out (const NqStep *step)
{
  int h = step->counts.h;

  return g_strdup_printf (
      ngettext (
          "Every row gets a queen, and %d pair shares a line: that is h. Each square shows the h that a move there would give.",
          "Every row gets a queen, and %d pairs share a line: that is h. Each square shows the h that a move there would give.",
          h),
      h);
}

static char *
say_move (const NqStep *step)
{
  NqSquare to = step->square;
  int from = step->counts.from;
  int h = step->counts.h;

  if (step->counts.n_level > 0)
    return g_strdup_printf (
        _ ("No move lowers h, so row %d’s queen moves sideways, from column %d to column %d. h stays %d."),
        to.row, from, to.column, h);
  return g_strdup_printf (
      _ ("Make a best move: row %d’s queen goes from column %d to column %d, and h falls from %d to %d."),
      to.row, from, to.column, nq_local_recall (step, step->costs.moves - 1), h);
}

static char *
say_stuck (const NqStep *step)
{
  const NqCounts *counts = &step->counts;

  if (counts->best > counts->h)
    return g_strdup_printf (
        _ ("Stuck at h = %d: every move makes it worse. This is a local minimum, and only a restart helps."),
        counts->h);
  if (step->program.parameters[NQ_SIDEWAYS] > 0)
    return g_strdup_printf (
        _ ("Stuck at h = %d: its sideways moves are used up, and none found a way down. Try a restart."),
        counts->h);
  return g_strdup_printf (
      _ ("Stuck at h = %d: the best moves only keep it level. This is a plateau; try sideways moves, or a restart."),
      counts->h);
}

static char *
describe (const NqStep *step)
{
  return nq_local_describe (step, &(NqLocalSentences){ say_set_out, say_move, say_stuck });
}

static void
mark (NqScene *scene, const NqStep *step, NqStepView view)
{
  const NqCounts *counts = &step->counts;
  int size = step->program.size;

  scene->has_faint_links = nq_local_mark (scene, step);
  for (int i = 0; i < size * size && scene->has_faint_links && counts->h > 0; i++)
    {
      NqSquare square = { i / size, i % size };

      if (nq_position_has_queen (&step->board, square))
        continue;
      nq_scene_write_number (scene, square, nq_local_score (step, square));
      if (nq_local_score (step, square) == counts->best && counts->best <= counts->h)
        nq_scene_mark (scene, NQ_MARK_BADGE + NQ_LINE_FALLING, square);
    }
}

const NqTeaching nq_teach_hill_climbing = {
  &nq_method_hill_climbing,
  N_ ("Hill Climbing"),
  NQ_LIKE_LOCAL_SEARCH,
  .describe = describe,
  .fill_memory = nq_local_fill_memory,
  .mark = mark,
  .has_slow_steps = TRUE,
  .parameters = { [NQ_SIDEWAYS] = { "sideways", "K",
                                    N_ ("Let hill climbing make K level moves in a row"), 0, 10000,
                                    .is_whole = TRUE } },
};
