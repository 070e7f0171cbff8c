#include "config.h"

#include "lesson/nq-local-sentences.h"

#include "text/nq-number.h"

#include <glib/gi18n.h>

static char *
describe_start (const NqStep *step)
{
  int h = step->counts.h;

  if (h == 0)
    return g_strdup (_ ("Every row gets a queen, and no two share a line: h = 0."));
  if (step->program.method->picks_rows)
    return g_strdup_printf (
        _ ("Every row gets a queen. That leaves %d of them attacked, on the shaded squares."),
        nq_count_columns (nq_local_find_attacked (step)));
  return g_strdup_printf (
      ngettext (
          "Every row gets a queen, and %d pair shares a line: that is h. Each square shows the h that a move there would give.",
          "Every row gets a queen, and %d pairs share a line: that is h. Each square shows the h that a move there would give.",
          h),
      h);
}

static char *
describe_move (const NqStep *step)
{
  NqSquare to = step->square;
  int from = step->counts.from;
  int h = step->counts.h;

  if (step->program.method->picks_rows && from == to.column)
    return g_strdup_printf (
        _ ("Pick an attacked queen: the one in row %d. No square of her row has fewer conflicts than her own, %d, and she stays."),
        to.row, nq_local_count_conflicts (step, to));
  if (step->program.method->picks_rows)
    return g_strdup_printf (
        _ ("Pick an attacked queen: the one in row %d. She moves from column %d to column %d, which has the fewest conflicts, %d."),
        to.row, from, to.column, nq_local_count_conflicts (step, to));
  if (step->counts.n_level > 0)
    return g_strdup_printf (
        _ ("No move lowers h, so row %d’s queen moves sideways, from column %d to column %d. h stays %d."),
        to.row, from, to.column, h);
  return g_strdup_printf (
      _ ("Make a best move: row %d’s queen goes from column %d to column %d, and h falls from %d to %d."),
      to.row, from, to.column, nq_local_recall (step, step->costs.moves - 1), h);
}

static char *
describe_stuck (const NqStep *step)
{
  const NqCounts *counts = &step->counts;

  if (step->program.size < 4)
    return g_strdup_printf (_ ("Stuck at h = %d. A board of this size has no solution."),
                            counts->h);
  if (step->program.method->picks_rows)
    return g_strdup_printf (_ ("Stuck: h is still %d after %s moves. A restart usually helps."),
                            counts->h, nq_number (step->costs.moves).text);
  if (counts->best > counts->h)
    return g_strdup_printf (
        _ ("Stuck at h = %d: every move makes it worse. This is a local minimum, and only a restart helps."),
        counts->h);
  if (step->program.sideways > 0)
    return g_strdup_printf (
        _ ("Stuck at h = %d: its sideways moves are used up, and none found a way down. Try a restart."),
        counts->h);
  return g_strdup_printf (
      _ ("Stuck at h = %d: the best moves only keep it level. This is a plateau; try sideways moves, or a restart."),
      counts->h);
}

char *
nq_local_describe (const NqStep *step)
{
  guint64 moves = step->costs.moves;

  switch (step->kind)
    {
    case NQ_STEP_START:
      return g_strdup (_ (
          "A local search starts with a queen in every row, right or wrong, and then moves one at a time."));
    case NQ_STEP_SET_OUT:
      return describe_start (step);
    case NQ_STEP_MOVE:
      return describe_move (step);
    case NQ_STEP_STUCK:
      return describe_stuck (step);
    default:
      return g_strdup_printf (
          ngettext ("No two queens share a line, so this is a solution. It took %s move.",
                    "No two queens share a line, so this is a solution. It took %s moves.",
                    nq_plural (moves)),
          nq_number (moves).text);
    }
}

char *
nq_runs_describe (const NqRuns *runs)
{
  if (runs->solved == 0)
    return g_strdup_printf (_ ("None of %s runs was solved."), nq_number (runs->runs).text);
  return g_strdup_printf (_ ("%s of %s runs solved (%.0f%%), in %.1f moves on average."),
                          nq_number (runs->solved).text, nq_number (runs->runs).text,
                          100.0 * (double) runs->solved / (double) runs->runs,
                          (double) runs->moves_when_solved / (double) runs->solved);
}
