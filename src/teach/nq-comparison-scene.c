#include "config.h"

#include "teach/nq-comparison-scene.h"

#include <glib/gi18n.h>
#include <math.h>

G_STATIC_ASSERT (NQ_MAX_TEACHINGS <= NQ_MAX_SERIES);

static void
start_chart (NqChart *chart, const NqComparison *comparison, const char *title, const char *unit)
{
  chart->first_x = NQ_FIRST_COMPARED;
  chart->last_x = nq_comparison_get_last_size (comparison);
  NQ_PRINT (chart->title, "%s", title);
  NQ_PRINT (chart->x_name, "%s", _ ("board size, n"));
  NQ_PRINT (chart->y_name, "%s", unit);
}

/* Without colour, the markers and the dots still tell the lines apart. */
static NqSeries *
add_line (NqChart *chart, const NqTeaching *teaching, const char *name)
{
  static const int corners[] = { 1, 3, 4, 5 };
  NqSeries *line = &chart->series[chart->n_series];

  *line = (NqSeries){ .color = teaching->color,
                      .corners = corners[chart->n_series++ % G_N_ELEMENTS (corners)],
                      .is_dotted = teaching->is_random };
  NQ_PRINT (line->name, "%s", name);
  return line;
}

static void
add_point (NqChart *chart, NqSeries *line, double value)
{
  line->values[line->length++] = (float) value;
  chart->top = MAX (chart->top, ceil (value));
}

void
nq_comparison_scene_fill (NqScene *scene, const NqComparison *comparison)
{
  NqChart *queens = &scene->memory.chart;
  NqChart *reads = &scene->second_chart;

  *scene = (NqScene){ .position.size = 1,
                      .is_chart = TRUE,
                      .memory.chart = { .top = 100, .is_log = TRUE },
                      .second_chart.top = 4 };
  start_chart (queens, comparison,
               comparison->to_first ? _ ("Finding the first solution")
                                    : _ ("Finding all solutions"),
               _ ("queens placed or moved"));
  start_chart (reads, comparison, _ ("Testing one square"), _ ("values read, on average"));

  for (int i = 0; nq_teachings[i] != NULL; i++)
    {
      const NqTeaching *teaching = nq_teachings[i];
      const NqWork *work = comparison->work[i];
      gboolean is_textbook = teaching->method->is_textbook;
      NqSeries *line;

      /* The ways of backtracking place the same queens, so the first stands for them all. */
      if (nq_comparison_includes (comparison, teaching) && (!is_textbook || reads->n_series == 0))
        {
          line = add_line (queens, teaching, _ (is_textbook ? teaching->group : teaching->title));
          for (int k = 0; k < comparison->n_sizes; k++)
            add_point (queens, line, work[k].queens);
        }
      if (is_textbook)
        {
          line = add_line (reads, teaching, _ (teaching->title));
          for (int k = 0; k < comparison->n_sizes; k++)
            add_point (reads, line, work[k].reads);
        }
    }
}

char *
nq_comparison_explain (const NqComparison *comparison)
{
  g_autofree char *means =
      g_strdup_printf (_ ("A dotted line is the mean of %d random searches, with their restarts."),
                       NQ_COMPARED_SEARCHES);

  return g_strjoin (
      " ",
      _ ("The four ways of backtracking place the same queens, but test squares at different costs."),
      comparison->to_first ? means : NULL, NULL);
}
