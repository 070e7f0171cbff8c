#include "config.h"

#include "ui/learn/nq-totals-panel.h"

#include "draw/nq-canvas.h"
#include "text/nq-number.h"
#include "ui/nq-settings.h"

#include <glib/gi18n.h>
#include <math.h>

#define CHART_FONT 12.0

struct _NqTotalsPanel
{
  NqPanel parent_instance;

  GtkLabel *tests;
  GtkLabel *reads;
  GtkLabel *placements;
  GtkLabel *solutions_total;
  GtkDrawingArea *chart;
  GtkLabel *comparison_title;
  GtkLabel *brute_cost;
  GtkLabel *scan_cost;
  GtkLabel *arrays_cost;
  GtkLabel *bits_cost;
};

G_DEFINE_FINAL_TYPE (NqTotalsPanel, nq_totals_panel, NQ_TYPE_PANEL)

/* Of the whole search where that is known, and otherwise so far. */
static const NqCosts *
get_widest_costs (NqPlayer *player)
{
  const NqOverview *overview = nq_player_get_overview (player);

  return overview != NULL ? &overview->costs : &nq_player_get_step (player)->costs;
}

/* Outlines for the whole search, filled as far as it has come. */
static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  const NqStep *step = nq_player_get_step (nq_panel_get_player (NQ_PANEL (self)));
  const guint64 *whole = get_widest_costs (nq_panel_get_player (NQ_PANEL (self)))->profile;
  NqLook look = nq_settings_get_look ();
  g_auto (NqCanvas) canvas =
      nq_canvas_begin (cr, &look, gtk_widget_get_scale_factor (GTK_WIDGET (area)));
  double pitch = (double) width / (step->program.size + 1);
  double base = height - 1.5 * CHART_FONT;
  NqTextStyle style = { CHART_FONT, canvas.palette.ink, .max_width = 0.95 * pitch };
  double unit = G_MAXDOUBLE;

  for (int depth = 0; depth <= step->program.size; depth++)
    unit = MIN (unit, (base - 1.5 * CHART_FONT) / (double) MAX (whole[depth], 1));

  for (int depth = 0; depth <= step->program.size; depth++)
    {
      double x = (depth + 0.5) * pitch;
      double full = unit * (double) whole[depth];
      double so_far = unit * (double) step->costs.profile[depth];

      nq_canvas_set_color (&canvas, canvas.palette.highlight, 1);
      nq_canvas_add_rect (&canvas,
                          (NqRect){ x - 0.35 * pitch, base - so_far, 0.7 * pitch, so_far });
      cairo_fill (cr);
      nq_canvas_add_rect (&canvas, (NqRect){ x - 0.35 * pitch, base - full, 0.7 * pitch, full });
      nq_canvas_stroke (&canvas, 1);

      nq_canvas_draw_text (&canvas, nq_number (depth).text, (NqPoint){ x, base + 0.8 * CHART_FONT },
                           style);
      if (pitch > 0.45 * CHART_FONT * (double) strlen (nq_number (whole[depth]).text))
        nq_canvas_draw_text (&canvas, nq_number (whole[depth]).text,
                             (NqPoint){ x, base - full - 0.7 * CHART_FONT }, style);
    }
}

static void
show_reads (GtkLabel *label, guint64 tests, guint64 reads)
{
  g_autofree char *text =
      g_strdup_printf (_ ("Tests: %s. Reads: %s."), nq_number (tests).text, nq_number (reads).text);

  gtk_label_set_text (label, text);
}

/* Brute force tries every board with one queen in each row: n to the power of n. */
static void
show_brute_force (GtkLabel *label, int size)
{
  double boards = pow (size, size);
  double exponent = floor (log10 (boards));
  guint64 exact = 1;
  g_autofree char *amount = NULL;
  g_autofree char *text = NULL;

  for (int i = 0; i < size; i++)
    exact *= size;
  amount = exponent < 18
               ? g_strdup (nq_number (exact).text)
               : g_strdup_printf ("%.1f × 10^%.0f", boards / pow (10, exponent), exponent);
  text = g_strdup_printf (_ ("Whole boards to check: %s."), amount);
  gtk_label_set_text (label, text);
}

static void
nq_totals_panel_update (NqPanel *panel, NqPlayer *player)
{
  NqTotalsPanel *self = NQ_TOTALS_PANEL (panel);
  const NqStep *step = nq_player_get_step (player);
  const NqCosts *costs = get_widest_costs (player);
  const NqOverview *overview = nq_player_get_overview (player);
  NqTestCosts test_costs = { 0 };
  gboolean can_compare = nq_timeline_get_test_costs (nq_player_get_timeline (player), &test_costs);
  g_autofree char *bits = g_strdup_printf (_ ("No tests. Placements, as in both others: %s."),
                                           nq_number (costs->placements).text);

  gtk_label_set_text (self->tests, nq_number (step->costs.tests).text);
  gtk_label_set_text (self->reads, nq_number (step->costs.reads).text);
  gtk_label_set_text (self->placements, nq_number (step->costs.placements).text);
  gtk_label_set_text (self->solutions_total, nq_number (step->costs.solutions).text);
  gtk_widget_queue_draw (GTK_WIDGET (self->chart));

  if (overview != NULL && step->program.bug == NQ_BUG_NONE)
    {
      test_costs = overview->test_costs;
      can_compare = TRUE;
    }
  gtk_widget_set_visible (GTK_WIDGET (self->comparison_title), can_compare);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->scan_cost)), can_compare);
  gtk_label_set_text (self->comparison_title,
                      overview != NULL ? _ ("Cost of the Whole Search") : _ ("Cost So Far"));
  show_brute_force (self->brute_cost, step->program.size);
  show_reads (self->scan_cost, test_costs.tests, test_costs.scan_reads);
  show_reads (self->arrays_cost, test_costs.tests, test_costs.array_reads);
  gtk_label_set_text (self->bits_cost, bits);
}

static void
nq_totals_panel_class_init (NqTotalsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_PANEL_CLASS (klass)->update = nq_totals_panel_update;

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/learn/nq-totals-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, NqTotalsPanel, tests);
  gtk_widget_class_bind_template_child (widget_class, NqTotalsPanel, reads);
  gtk_widget_class_bind_template_child (widget_class, NqTotalsPanel, placements);
  gtk_widget_class_bind_template_child (widget_class, NqTotalsPanel, solutions_total);
  gtk_widget_class_bind_template_child (widget_class, NqTotalsPanel, chart);
  gtk_widget_class_bind_template_child (widget_class, NqTotalsPanel, comparison_title);
  gtk_widget_class_bind_template_child (widget_class, NqTotalsPanel, brute_cost);
  gtk_widget_class_bind_template_child (widget_class, NqTotalsPanel, scan_cost);
  gtk_widget_class_bind_template_child (widget_class, NqTotalsPanel, arrays_cost);
  gtk_widget_class_bind_template_child (widget_class, NqTotalsPanel, bits_cost);
}

static void
nq_totals_panel_init (NqTotalsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->chart, draw_chart, self, NULL);
  nq_settings_watch_look (G_CALLBACK (nq_panel_update), self);
}
