#include "draw/nq-chart-painter.h"

#include <math.h>

/* In units of the type size. */
#define AXIS_WIDTH 3
#define MIN_WIDTH 23
#define MIN_HEIGHT 11
#define LABEL_SIZE 0.95
#define LABEL_GAP 1.3
#define LABEL_PITCH 1.35

/* The same, for each chart of a pair. */
#define PAIR_PLOT_WIDTH 11
#define PAIR_MIN_HEIGHT 15
#define PAIR_MAX_HEIGHT 26

#define MAX_MARKED 40 /* points */
#define GRID_ALPHA 0.2

typedef struct
{
  NqCanvas *canvas;
  const NqChart *chart;
  double unit;
  NqRect plot;
} Painter;

static NqPoint
locate (const Painter *self, double x, double y)
{
  const NqChart *chart = self->chart;
  double height = chart->is_log ? log (MAX (y, 1)) / log (chart->top) : y / chart->top;

  return (NqPoint){ self->plot.x +
                        self->plot.width * (x - chart->first_x) / (chart->last_x - chart->first_x),
                    self->plot.y + self->plot.height * (1 - height) };
}

/* The round number that divides @range into at most @n parts. */
static int
choose_tick (double range, int n)
{
  int tick = 1;

  for (int i = 0; range / tick > n; i++)
    tick = i % 3 == 1 ? tick / 2 * 5 : tick * 2;
  return tick;
}

static void
paint_level (const Painter *self, double y, const char *label)
{
  NqPoint at = locate (self, self->chart->first_x, y);

  nq_canvas_add_line (self->canvas, at, (NqPoint){ at.x + self->plot.width, at.y });
  nq_canvas_set_color (self->canvas, self->canvas->palette.ink,
                       y <= self->chart->is_log ? 1 : GRID_ALPHA);
  nq_canvas_stroke (self->canvas, 0.05 * self->unit);
  nq_canvas_draw_text (self->canvas, label, (NqPoint){ at.x - 0.5 * self->unit, at.y },
                       (NqTextStyle){ 0.9 * self->unit, self->canvas->palette.ink, .align = 1,
                                      .max_width = 2.5 * self->unit });
}

static void
paint_axes (const Painter *self)
{
  static const char *const powers[] = { "1", "10", "10²", "10³", "10⁴", "10⁵", "10⁶" };
  const NqChart *chart = self->chart;
  NqTextStyle style = { 0.9 * self->unit, self->canvas->palette.ink };
  double foot = self->plot.y + self->plot.height + self->unit;
  int tick = choose_tick (chart->last_x - chart->first_x,
                          (int) CLAMP (self->plot.width / (2 * self->unit), 2, 7));
  int y_tick = choose_tick (chart->top, self->plot.height > 10 * self->unit ? 6 : 4);
  char text[16];

  for (gsize i = 0;
       chart->is_log && i < G_N_ELEMENTS (powers) && pow (10, (double) i) <= chart->top; i++)
    paint_level (self, pow (10, (double) i), powers[i]);
  for (int y = 0; !chart->is_log && y <= chart->top; y += y_tick)
    {
      g_snprintf (text, sizeof text, "%d", y);
      paint_level (self, y, text);
    }
  for (int x = (chart->first_x + tick - 1) / tick * tick; x <= chart->last_x; x += tick)
    {
      g_snprintf (text, sizeof text, "%d", x);
      nq_canvas_draw_text (self->canvas, text, (NqPoint){ locate (self, x, 1).x, foot }, style);
    }
  nq_canvas_draw_text (self->canvas, chart->x_name,
                       (NqPoint){ self->plot.x + self->plot.width / 2, foot + 1.2 * self->unit },
                       style);
}

/* In the colour that was last set. */
static void
paint_marker (const Painter *self, NqPoint at, int corners)
{
  double radius = (self->chart->n_series > 1 ? 0.23 : 0.36) * self->unit;

  if (corners == 1)
    nq_canvas_add_circle (self->canvas, at, 0.72 * radius);
  for (int i = 0; corners > 1 && i < corners; i++)
    cairo_line_to (self->canvas->cr, at.x + radius * sin (2 * G_PI * i / corners),
                   at.y - radius * cos (2 * G_PI * i / corners));
  cairo_fill (self->canvas->cr);
}

static void
paint_series (const Painter *self, const NqSeries *series)
{
  cairo_t *cr = self->canvas->cr;
  double margin = self->unit / 2;
  int x_step = MAX (self->chart->x_step, 1);

  cairo_save (cr);
  cairo_rectangle (cr, self->plot.x - margin, self->plot.y - margin, self->plot.width + 2 * margin,
                   self->plot.height + 2 * margin);
  cairo_clip (cr);
  for (int i = 0; i < series->length; i++)
    {
      NqPoint at = locate (self, self->chart->first_x + i * x_step, series->values[i]);

      cairo_line_to (cr, at.x, at.y);
    }
  nq_canvas_set_color (self->canvas, self->canvas->palette.line_inks[series->color], 1);
  (series->is_dotted ? nq_canvas_stroke_dotted : nq_canvas_stroke) (self->canvas,
                                                                    0.11 * self->unit);
  for (int i = self->chart->last_x - self->chart->first_x > MAX_MARKED ? MAX (series->length - 1, 0)
                                                                       : 0;
       i < series->length; i++)
    paint_marker (self, locate (self, self->chart->first_x + i * x_step, series->values[i]),
                  series->corners);
  cairo_restore (cr);
}

/* Labels that would touch form a block, which is centred on where they belong. */
void
nq_chart_spread_labels (double *heights, int n, double pitch, double min, double max)
{
  double sums[NQ_MAX_SERIES]; /* of each block's heights, less the pitches of all before them */
  int sizes[NQ_MAX_SERIES];
  int n_blocks = 0;

  for (int i = 0; i < n; i++)
    {
      double sum = heights[i] - i * pitch;
      int size = 1;

      for (; n_blocks > 0 && sums[n_blocks - 1] / sizes[n_blocks - 1] > sum / size; n_blocks--)
        {
          sum += sums[n_blocks - 1];
          size += sizes[n_blocks - 1];
        }
      sums[n_blocks] = sum;
      sizes[n_blocks++] = size;
    }
  for (int block = 0, i = 0; block < n_blocks; block++)
    for (int end = i + sizes[block]; i < end; i++)
      heights[i] = MIN (MAX (sums[block] / sizes[block], min), max - (n - 1) * pitch) + i * pitch;
}

typedef struct
{
  const NqSeries *series;
  NqPoint at;
} LineEnd;

static int
compare_ends (gconstpointer a, gconstpointer b)
{
  double difference = ((const LineEnd *) a)->at.y - ((const LineEnd *) b)->at.y;

  return (difference > 0) - (difference < 0);
}

/* The lines are of one length. A thin stroke leads from the end of each to its name. */
static void
paint_labels (const Painter *self)
{
  const NqChart *chart = self->chart;
  int last = chart->series->length - 1;
  LineEnd ends[NQ_MAX_SERIES];
  double heights[NQ_MAX_SERIES];

  for (int i = 0; i < chart->n_series; i++)
    ends[i] = (LineEnd){ &chart->series[i],
                         locate (self, chart->first_x + last, chart->series[i].values[last]) };
  qsort (ends, chart->n_series, sizeof *ends, compare_ends);
  for (int i = 0; i < chart->n_series; i++)
    heights[i] = ends[i].at.y;
  nq_chart_spread_labels (heights, chart->n_series, LABEL_PITCH * self->unit, self->plot.y,
                          self->plot.y + self->plot.height - 0.2 * self->unit);

  for (int i = 0; i < chart->n_series; i++)
    {
      NqColor color = self->canvas->palette.line_inks[ends[i].series->color];
      NqPoint at = { ends[i].at.x + LABEL_GAP * self->unit, heights[i] };

      nq_canvas_add_line (self->canvas, ends[i].at, (NqPoint){ at.x - 0.25 * self->unit, at.y });
      nq_canvas_set_color (self->canvas, color, 0.6);
      nq_canvas_stroke (self->canvas, 0.05 * self->unit);
      nq_canvas_draw_text (self->canvas, ends[i].series->name, at,
                           (NqTextStyle){ LABEL_SIZE * self->unit, color, .align = -1 });
    }
}

/* The room that it needs to the right of its plot, in units of the type size. */
static double
measure_labels (NqCanvas *canvas, const NqChart *chart)
{
  double width = 0;

  for (int i = 0; chart->n_series > 1 && i < chart->n_series; i++)
    width = MAX (width, LABEL_GAP + nq_canvas_measure_text (canvas, chart->series[i].name,
                                                            (NqTextStyle){ LABEL_SIZE }));
  return MAX (width + 0.3, 1);
}

static void
paint_lines (NqCanvas *canvas, const NqChart *chart, NqRect box, double unit)
{
  double head = *chart->y_name != '\0' ? 3.9 : 2.4;
  Painter self = { canvas,
                   chart,
                   unit,
                   { box.x + AXIS_WIDTH * unit, box.y + head * unit,
                     box.width - (AXIS_WIDTH + measure_labels (canvas, chart)) * unit,
                     box.height - (head + 3) * unit } };

  if (unit <= 0)
    return;
  nq_canvas_draw_text (canvas, chart->title, (NqPoint){ box.x + 0.5 * unit, box.y + 0.9 * unit },
                       (NqTextStyle){ 1.1 * unit, canvas->palette.strong_ink, .bold = TRUE,
                                      .align = -1, .max_width = box.width - unit });
  nq_canvas_draw_text (canvas, chart->y_name, (NqPoint){ box.x + 0.5 * unit, box.y + 2.4 * unit },
                       (NqTextStyle){ unit, canvas->palette.strong_ink, .align = -1,
                                      .max_width = box.width - unit });
  paint_axes (&self);
  for (int i = 0; i < chart->n_series; i++)
    paint_series (&self, &chart->series[i]);
  if (chart->n_series > 1 && chart->series->length > 0)
    paint_labels (&self);
}

/* Each bar has its name over it and its amount at its end. The least is still a sliver. */
static void
paint_bars (NqCanvas *canvas, const NqChart *chart, NqRect box)
{
  double unit = MIN (box.width / 24, box.height / (4.2 * MAX (chart->n_series, 2) + 1));
  double width = MIN (box.width - 2 * unit, 26 * unit);
  NqPoint at = { box.x + (box.width - width) / 2,
                 box.y + (box.height - (4.2 * chart->n_series - 1) * unit) / 2 };
  NqTextStyle name = { unit, canvas->palette.strong_ink, .align = -1, .max_width = width };
  NqTextStyle amount = { 1.15 * unit, canvas->palette.strong_ink, .bold = TRUE, .align = -1,
                         .max_width = 0.3 * width };

  for (const NqSeries *bar = chart->series; bar < chart->series + chart->n_series;
       bar++, at.y += 4.2 * unit)
    {
      double length = MAX (0.68 * width * bar->values[0] / chart->top, 0.08 * unit);

      nq_canvas_draw_text (canvas, bar->name, (NqPoint){ at.x, at.y + 0.5 * unit }, name);
      nq_canvas_add_rect (canvas, (NqRect){ at.x, at.y + 1.4 * unit, length, 1.8 * unit });
      nq_canvas_set_color (canvas, canvas->palette.highlight, 1);
      cairo_fill (canvas->cr);
      nq_canvas_draw_text (canvas, bar->amount,
                           (NqPoint){ at.x + length + 0.5 * unit, at.y + 2.3 * unit }, amount);
    }
}

void
nq_chart_paint (NqCanvas *canvas, const NqChart *chart, NqRect box)
{
  if (chart->n_series == 0 || box.width <= 0 || box.height <= 0)
    return;
  if (chart->has_bars)
    paint_bars (canvas, chart, box);
  else
    paint_lines (canvas, chart, box, MIN (box.width / MIN_WIDTH, box.height / MIN_HEIGHT));
}

void
nq_chart_paint_pair (NqCanvas *canvas, const NqChart *first, const NqChart *second, NqRect box)
{
  double first_labels = measure_labels (canvas, first);
  double second_labels = measure_labels (canvas, second);

  /* The first has more lines, and so a wider plot. */
  double left = AXIS_WIDTH + 1.2 * PAIR_PLOT_WIDTH + first_labels;
  double right = AXIS_WIDTH + 0.8 * PAIR_PLOT_WIDTH + second_labels;
  double beside = MIN (box.width / (left + 1 + right), box.height / PAIR_MIN_HEIGHT);
  double stacked = MIN (box.width / MAX (left, right), box.height / (2 * PAIR_MIN_HEIGHT + 1));
  double unit = MAX (beside, stacked);
  NqRect one = box;
  NqRect other = box;

  if (beside >= stacked)
    {
      one.height = other.height = MIN (box.height, PAIR_MAX_HEIGHT * unit);
      one.y = other.y = box.y + (box.height - one.height) / 2;
      one.width = (box.width - unit) * left / (left + right);
      other.x += one.width + unit;
      other.width -= one.width + unit;
    }
  else
    {
      one.height = other.height = (box.height - unit) / 2;
      other.y += one.height + unit;

      /* The two plots end in line. */
      one.width -= MAX (second_labels - first_labels, 0) * unit;
      other.width -= MAX (first_labels - second_labels, 0) * unit;
    }
  paint_lines (canvas, first, one, unit);
  paint_lines (canvas, second, other, unit);
}
