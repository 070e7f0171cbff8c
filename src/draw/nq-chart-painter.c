#include "draw/nq-chart-painter.h"

#include <math.h>

/* In units of the type size. */
#define LEGEND_WIDTH 17.5
#define MIN_PLOT_WIDTH 22
#define MIN_HEIGHT 11
#define LEGEND_PITCH 1.5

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
  static const char *const powers[] = { "1", "10²", "10⁴", "10⁶", "10⁸" };
  const NqChart *chart = self->chart;
  NqTextStyle style = { 0.9 * self->unit, self->canvas->palette.ink };
  double foot = self->plot.y + self->plot.height + self->unit;
  int tick = choose_tick (chart->last_x - chart->first_x, 7);
  char text[16];

  for (gsize i = 0;
       chart->is_log && i < G_N_ELEMENTS (powers) && pow (100, (double) i) <= chart->top; i++)
    paint_level (self, pow (100, (double) i), powers[i]);
  for (int y = 0; !chart->is_log && y <= chart->top; y += choose_tick (chart->top, 4))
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

static void
stroke_series (const Painter *self, const NqSeries *series)
{
  const NqPalette *palette = &self->canvas->palette;

  nq_canvas_set_color (
      self->canvas, series->color < NQ_N_LINES ? palette->line_inks[series->color] : palette->ink,
      1);
  (series->color < NQ_N_LINES ? nq_canvas_stroke : nq_canvas_stroke_dotted) (self->canvas,
                                                                             0.11 * self->unit);
}

/* In the colour that was last set. */
static void
paint_marker (const Painter *self, NqPoint at, int corners)
{
  double radius = 0.36 * self->unit;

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
  stroke_series (self, series);
  for (int i = self->chart->last_x - self->chart->first_x > MAX_MARKED ? MAX (series->length - 1, 0)
                                                                       : 0;
       i < series->length; i++)
    paint_marker (self, locate (self, self->chart->first_x + i * x_step, series->values[i]),
                  series->corners);
  cairo_restore (cr);
}

static void
paint_legend (const Painter *self)
{
  double unit = self->unit;
  double pitch = self->plot.height / self->chart->n_series;

  for (int i = 0; i < self->chart->n_series; i++)
    {
      const NqSeries *series = &self->chart->series[i];
      NqPoint at = { self->plot.x + self->plot.width + 2.2 * unit,
                     self->plot.y + (i + 0.5) * pitch };

      nq_canvas_add_line (self->canvas, (NqPoint){ at.x - 0.8 * unit, at.y },
                          (NqPoint){ at.x + 0.8 * unit, at.y });
      stroke_series (self, series);
      paint_marker (self, at, series->corners);
      nq_canvas_draw_text (self->canvas, series->name, (NqPoint){ at.x + 1.3 * unit, at.y },
                           (NqTextStyle){ 0.95 * unit, self->canvas->palette.strong_ink,
                                          .align = -1, .max_width = (LEGEND_WIDTH - 3) * unit });
    }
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
  gboolean has_legend = chart->n_series > 1;
  double legend = has_legend ? LEGEND_WIDTH : 0;
  double unit = MIN (box.width / (MIN_PLOT_WIDTH + legend + 1),
                     box.height / MAX (MIN_HEIGHT, 4 + LEGEND_PITCH * chart->n_series));
  Painter self = { canvas,
                   chart,
                   unit,
                   { box.x + 3 * unit, box.y + 2.4 * unit, box.width - (4 + legend) * unit,
                     box.height - 5.4 * unit } };

  if (chart->n_series == 0 || unit <= 0)
    return;
  if (chart->has_bars)
    {
      paint_bars (canvas, chart, box);
      return;
    }
  nq_canvas_draw_text (canvas, chart->title, (NqPoint){ box.x + 0.5 * unit, box.y + 0.9 * unit },
                       (NqTextStyle){ 1.1 * unit, canvas->palette.strong_ink, .bold = TRUE,
                                      .align = -1, .max_width = box.width - unit });
  paint_axes (&self);
  for (int i = 0; i < chart->n_series; i++)
    paint_series (&self, &chart->series[i]);
  if (has_legend)
    paint_legend (&self);
}
