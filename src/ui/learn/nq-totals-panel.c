#include "ui/learn/nq-totals-panel.h"

#include "draw/nq-canvas.h"
#include "teach/nq-narration.h"
#include "text/nq-number.h"
#include "ui/nq-settings.h"

#define CHART_FONT 12.0

struct _NqTotalsPanel
{
  NqPanel parent_instance;

  GtkWidget *totals;
  GtkDrawingArea *chart;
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
nq_totals_panel_update (NqPanel *panel, NqPlayer *player)
{
  NqTotalsPanel *self = NQ_TOTALS_PANEL (panel);
  const NqStep *step = nq_player_get_step (player);
  NqTotalLine totals[NQ_MAX_TOTALS] = { 0 };
  const NqTotalLine *total = totals;

  nq_narrate_totals (step, totals);
  for (GtkWidget *cell = gtk_widget_get_first_child (self->totals); cell != NULL;
       cell = gtk_widget_get_next_sibling (cell), total++)
    {
      gtk_widget_set_visible (cell, total->name != NULL);
      gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (cell)), total->name);
      gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (cell)),
                          nq_number (total->value).text);
    }
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->chart)),
                          nq_step_get_teaching (step)->has_tree);
  gtk_widget_queue_draw (GTK_WIDGET (self->chart));
}

static void
nq_totals_panel_class_init (NqTotalsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_PANEL_CLASS (klass)->update = nq_totals_panel_update;

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/learn/nq-totals-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, NqTotalsPanel, totals);
  gtk_widget_class_bind_template_child (widget_class, NqTotalsPanel, chart);
}

static void
nq_totals_panel_init (NqTotalsPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->chart, draw_chart, self, NULL);
  nq_settings_watch_look (G_CALLBACK (nq_panel_update), self);
}
