/* Simulated Annealing: the temperature, the move on offer, and its chance of being taken. */
#include "config.h"

#include "teach/methods/nq-teach-local.h"
#include "text/nq-number.h"
#include "trace/nq-methods.h"

#include <glib/gi18n.h>

/* The chart's axis is this long at first, and then a few times as long. */
#define FIRST_SPAN 125

typedef struct
{
  char text[16];
} Figure;

static Figure
write_temperature (double temperature)
{
  Figure figure;

  NQ_PRINT (figure.text, temperature >= 0.01 ? "%.2f" : "%.1g", temperature);
  return figure;
}

/* A chance is never rounded to none or to certainty. */
static Figure
write_chance (double chance)
{
  Figure figure;

  if (chance > 0 && chance < 0.01)
    NQ_PRINT (figure.text, "< 1%%");
  else
    NQ_PRINT (figure.text, "%.0f%%", chance < 1 ? MIN (100 * chance, 99) : 100);
  return figure;
}

static int
get_last_h (const NqStep *step)
{
  return nq_local_recall (step, step->costs.moves - 1);
}

static char *
say_set_out (const NqStep *step)
{
  return g_strdup_printf (
      ngettext (
          "Every row gets a queen, and %d pair shares a line: that is h. The temperature starts at %s.",
          "Every row gets a queen, and %d pairs share a line: that is h. The temperature starts at %s.",
          step->counts.h),
      step->counts.h, write_temperature (step->program.parameters[NQ_TEMPERATURE]).text);
}

static char *
say_move (const NqStep *step)
{
  const NqCounts *counts = &step->counts;
  NqSquare to = step->square;

  if (counts->offered < get_last_h (step))
    return g_strdup_printf (
        _ ("A random move takes row %d’s queen to column %d. h falls from %d to %d, so it is always made."),
        to.row, to.column, get_last_h (step), counts->offered);
  if (counts->offered == get_last_h (step))
    return g_strdup_printf (
        _ ("A random move takes row %d’s queen to column %d. h stays %d, so it is always made."),
        to.row, to.column, counts->offered);
  return g_strdup_printf (
      step->kind == NQ_STEP_MOVE
          ? _ ("Moving row %d’s queen to column %d raises h from %d to %d. At this temperature its chance is %s, and this time it is made.")
          : _ ("Moving row %d’s queen to column %d would raise h from %d to %d. At this temperature its chance is %s, and it is refused."),
      to.row, to.column, get_last_h (step), counts->offered, write_chance (counts->chance).text);
}

static char *
say_stuck (const NqStep *step)
{
  return g_strdup_printf (
      _ ("Stuck: h is still %d after %s moves were tried. Try a restart, or cool it more slowly."),
      step->counts.h, nq_number (step->costs.moves).text);
}

static char *
describe (const NqStep *step)
{
  return nq_local_describe (step, &(NqLocalSentences){ say_set_out, say_move, say_stuck });
}

/* The cooling shows only over the whole run, which is longer than a step remembers. */
static void
chart_whole_run (NqChart *chart, const NqStep *step)
{
  static const int strides[] = { 1, 4, 12, NQ_ANNEALING_MOVES / FIRST_SPAN };
  const int *stride = strides;
  NqStep earlier = nq_step_start (step->program);
  NqSeries *series;

  while (step->costs.moves > (guint64) *stride * FIRST_SPAN)
    stride++;
  series = nq_local_start_chart (chart, 0, *stride * FIRST_SPAN);
  chart->x_step = *stride;
  while (earlier.number < step->number && nq_step_advance (&earlier))
    if (earlier.costs.moves == (guint64) series->length * *stride)
      {
        series->values[series->length++] = (float) earlier.counts.h;
        chart->top = MAX (chart->top, earlier.counts.h);
      }
  if (series->length > 0)
    series->values[series->length - 1] = (float) step->counts.h;
  chart->top = MAX (chart->top, step->counts.h);
}

static NqGrid *
add_line (NqMemory *memory, const char *name, gboolean is_known)
{
  NqGrid *grid = nq_memory_add_grid (memory, NQ_NO_LINE, 0, 0);

  NQ_PRINT (grid->name, "%s", name);
  grid->is_faint = !is_known;
  return grid;
}

static void
fill_memory (NqMemory *memory, const NqStep *step)
{
  const NqCounts *counts = &step->counts;
  gboolean has_move = step->kind == NQ_STEP_MOVE || step->kind == NQ_STEP_REFUSE;
  NqGrid *grid;

  nq_local_fill_columns (memory, step);
  chart_whole_run (&memory->chart, step);

  grid = add_line (memory, _ ("Temperature"), TRUE);
  NQ_PRINT (grid->sum, "t = %s",
            write_temperature (step->costs.moves > 0 ? counts->temperature
                                                     : step->program.parameters[NQ_TEMPERATURE])
                .text);
  grid = add_line (memory, _ ("Chance"), has_move);
  if (has_move)
    NQ_PRINT (grid->sum, "d = %d → %s", counts->offered - get_last_h (step),
              write_chance (counts->chance).text);
}

/* A faint queen stands where she was, or where she would have gone. */
static void
mark (NqScene *scene, const NqStep *step, NqStepView view)
{
  nq_local_mark (scene, step);
  if (step->kind == NQ_STEP_MOVE)
    nq_scene_mark (scene, NQ_MARK_GHOST, (NqSquare){ step->square.row, step->counts.from });
  if (step->kind == NQ_STEP_REFUSE)
    {
      nq_scene_mark (scene, NQ_MARK_GHOST, step->square);
      nq_scene_mark (scene, NQ_MARK_CROSS, step->square);
    }
}

const NqTeaching nq_teach_annealing = {
  &nq_method_annealing,
  N_ ("Simulated Annealing"),
  NQ_LIKE_LOCAL_SEARCH,
  .parameters = {
    [NQ_TEMPERATURE] = { "temperature", "T", N_ ("Start annealing this hot (default: 1)"), 0, 1000000, 1 },
    [NQ_COOLING] = { "cooling", "F", N_ ("Multiply the temperature by F after each step (default: 0.998)"), 0, 1, 0.998 },
  },
  .describe = describe,
  .fill_memory = fill_memory,
  .mark = mark,
};
