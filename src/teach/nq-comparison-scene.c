#include "config.h"

#include "teach/nq-comparison-scene.h"

#include <glib/gi18n.h>
#include <math.h>

#define TOP 1e9
#define LAST_SIZE_FOR_ALL 12

G_STATIC_ASSERT (NQ_MAX_TEACHINGS + 2 <= NQ_MAX_SERIES);

static void
add_brute_force (NqChart *chart, const char *name, gboolean uses_each_column_once)
{
  NqSeries *series = &chart->series[chart->n_series++];

  *series = (NqSeries){ .color = NQ_N_LINES, .corners = uses_each_column_once ? 3 : 0 };
  g_strlcpy (series->name, name, sizeof series->name);
  for (int n = chart->first_x; n <= MIN (chart->last_x, 16); n++)
    series->values[series->length++] =
        (float) (uses_each_column_once ? tgamma (n + 1) : pow (n, n));
}

void
nq_comparison_scene_fill (NqScene *scene, const NqComparison *comparison)
{
  static const char *const units[NQ_N_COSTS] = {
    [NQ_COST_READS] = N_ ("reads"), N_ ("checks"), N_ ("placements"), N_ ("moves")
  };
  static const int corners[] = { 1, 3, 4, 5 };
  NqChart *chart = &scene->memory.chart;
  int n_of_color[NQ_N_LINES] = { 0 };

  *scene = (NqScene){ .position.size = 1, .is_chart = TRUE };
  *chart =
      (NqChart){ .first_x = NQ_FIRST_COMPARED,
                 .last_x = comparison->to_first ? comparison->last_size
                                                : MIN (comparison->last_size, LAST_SIZE_FOR_ALL),
                 .top = TOP,
                 .is_log = TRUE };
  g_strlcpy (chart->title,
             comparison->to_first ? _ ("Work to find the first solution")
                                  : _ ("Work to find all solutions"),
             sizeof chart->title);
  g_strlcpy (chart->x_name, _ ("board size, n"), sizeof chart->x_name);
  add_brute_force (chart, _ ("nⁿ (boards, a queen a row)"), FALSE);
  add_brute_force (chart, _ ("n! (and a queen a column)"), TRUE);

  for (int i = 0; nq_teachings[i] != NULL; i++)
    {
      const NqTeaching *teaching = nq_teachings[i];
      NqSeries *series = &chart->series[chart->n_series];

      if (!comparison->to_first && !teaching->finds_all)
        continue;
      *series =
          (NqSeries){ .color = teaching->color,
                      .corners = corners[n_of_color[teaching->color]++ % G_N_ELEMENTS (corners)],
                      .length = comparison->lengths[i] };
      g_snprintf (series->name, sizeof series->name, "%s (%s)", _ (teaching->title),
                  _ (units[teaching->work]));
      for (int k = 0; k < series->length; k++)
        series->values[k] = (float) comparison->work[i][k];
      chart->n_series++;
    }
}

const char *
nq_comparison_explain (const NqComparison *comparison)
{
  if (comparison->to_first)
    return _ (
        "A read looks at one cell, and a check at one square. A move weighs many squares; moves are the mean of 10 searches, with restarts. A line ends where it would take too long.");
  return _ (
      "A read looks at one cell, a check at one square, and a placement puts one queen down. A line ends where it would take too long.");
}
