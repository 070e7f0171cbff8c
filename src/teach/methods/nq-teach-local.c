#include "config.h"

#include "teach/methods/nq-teach-local.h"

#include "text/nq-number.h"

#include <glib/gi18n.h>

char *
nq_local_describe (const NqStep *step, const NqLocalSentences *sentences)
{
  guint64 moves = step->costs.moves;

  switch (step->kind)
    {
    case NQ_STEP_START:
      return g_strdup (_ (
          "A local search starts with a queen in every row, right or wrong, and then moves one at a time."));
    case NQ_STEP_SET_OUT:
      return step->counts.h > 0
                 ? sentences->set_out (step)
                 : g_strdup (_ ("Every row gets a queen, and no two share a line: h = 0."));
    case NQ_STEP_MOVE:
    case NQ_STEP_REFUSE:
      return sentences->move (step);
    case NQ_STEP_STUCK:
      return nq_size_has_solutions (step->program.size)
                 ? sentences->stuck (step)
                 : g_strdup_printf (_ ("Stuck at h = %d. A board of this size has no solution."),
                                    step->counts.h);
    default:
      return g_strdup_printf (
          ngettext ("No two queens share a line, so this is a solution. It took %s move.",
                    "No two queens share a line, so this is a solution. It took %s moves.",
                    nq_plural (moves)),
          nq_number (moves).text);
    }
}

void
nq_local_fill_columns (NqMemory *memory, const NqStep *step)
{
  NqGrid *grid = nq_memory_add_grid (memory, NQ_NO_LINE, 1, step->program.size);

  NQ_PRINT (grid->name, "q[r]");
  grid->center.column = step->square.row;
  if (step->kind == NQ_STEP_START)
    return;
  NQ_PRINT (grid->sum, "h = %d", step->counts.h);
  for (int row = 0; row < grid->n_columns; row++)
    NQ_PRINT (nq_memory_get_cell (memory, grid, 0, row)->text, "%d", step->counts.columns[row]);
  if (step->kind == NQ_STEP_MOVE || step->kind == NQ_STEP_REFUSE)
    nq_memory_get_cell (memory, grid, 0, step->square.row)->ring = NQ_RING_FOCUS;
}

NqSeries *
nq_local_start_chart (NqChart *chart, int first, int span)
{
  *chart = (NqChart){ .first_x = first, .last_x = first + span, .top = 4, .n_series = 1 };
  NQ_PRINT (chart->title, "%s", _ ("Attacking pairs, h"));
  NQ_PRINT (chart->x_name, "%s", _ ("moves"));
  chart->series[0] = (NqSeries){ .color = NQ_LINE_RISING, .corners = 1 };
  return chart->series;
}

/* The axis grows in a few steps, so that the line seldom shifts. */
void
nq_local_fill_memory (NqMemory *memory, const NqStep *step)
{
  NqChart *chart = &memory->chart;
  int moves = (int) step->costs.moves;
  int span = moves <= 8 ? 8 : moves <= 30 ? 30 : NQ_HISTORY - 1;
  NqSeries *series = nq_local_start_chart (chart, MAX (moves - span, 0), span);

  nq_local_fill_columns (memory, step);
  for (int move = chart->first_x; move <= moves && step->kind != NQ_STEP_START; move++)
    {
      series->values[series->length++] = (float) nq_local_recall (step, move);
      chart->top = MAX (chart->top, nq_local_recall (step, move));
    }
}

gboolean
nq_local_mark (NqScene *scene, const NqStep *step)
{
  if (step->kind == NQ_STEP_START || step->kind == NQ_STEP_SOLUTION)
    return FALSE;
  nq_scene_show_clashes (scene);
  if (step->kind == NQ_STEP_MOVE || step->kind == NQ_STEP_REFUSE)
    nq_scene_mark (scene, NQ_MARK_FRAME, step->square);
  return TRUE;
}
