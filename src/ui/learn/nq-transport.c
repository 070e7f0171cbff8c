#include "config.h"

#include "ui/learn/nq-transport.h"

#include "draw/nq-canvas.h"
#include "text/nq-number.h"
#include "ui/nq-settings.h"

#include <glib/gi18n.h>
#include <math.h>

#define QUIET_SECONDS 0.15

struct _NqTransport
{
  NqPanel parent_instance;

  GtkButton *play_button;
  GtkStack *middle;
  GtkRange *scrubber;
  GtkDrawingArea *marks;
  GtkProgressBar *seek_progress;
  GtkLabel *step;
  GtkAdjustment *speed;

  guint64 marked_total; /* the length of the search that the marks were drawn for */
};

G_DEFINE_FINAL_TYPE (NqTransport, nq_transport, NQ_TYPE_PANEL)

/* GtkScale's own marks are widgets, and there may be 365,596 solutions. */
static void
draw_marks (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  NqTransport *self = data;
  NqPlayer *player = nq_panel_get_player (self);
  const NqSurvey *survey = nq_player_get_survey (player);
  NqLook look = nq_settings_get_look ();
  g_auto (NqCanvas) canvas = nq_canvas_begin (cr, &look, 1);
  GdkRectangle trough;
  GArray *steps;
  double inset;
  double drawn = -1;

  if (survey == NULL)
    return;
  steps = survey->solution_steps[nq_player_get_trace (player)->method == NQ_METHOD_BITS];
  gtk_range_get_range_rect (self->scrubber, &trough);
  inset = (width - trough.width) / 2.0;

  for (guint i = 0; i < steps->len; i++)
    {
      double x = floor (inset + trough.width * (double) g_array_index (steps, guint64, i) /
                                    (double) self->marked_total);

      if (x < drawn + 3)
        continue;
      cairo_rectangle (cr, x - 1, height - 6, 2, 6);
      drawn = x;
    }
  nq_canvas_set_color (&canvas, canvas.palette.highlight, 1);
  cairo_fill (cr);
}

static gboolean
on_scrubbed (NqTransport *self, GtkScrollType scroll, double value)
{
  nq_player_seek (nq_panel_get_player (self),
                  (NqGoal){ NQ_GOAL_STEP, (guint64) round (MAX (value, 0)) });
  return FALSE;
}

static void
on_speed_changed (NqTransport *self)
{
  if (nq_panel_get_player (self) != NULL)
    nq_player_set_speed (nq_panel_get_player (self), gtk_adjustment_get_value (self->speed));
}

static void
update_scrubber (NqTransport *self, guint64 step, guint64 total)
{
  if (total != self->marked_total)
    {
      self->marked_total = total;
      gtk_range_set_range (self->scrubber, 0, (double) MAX (total, 1));
      gtk_range_set_increments (self->scrubber, 1, MAX (round ((double) total / 20), 1));
      gtk_widget_set_sensitive (GTK_WIDGET (self->scrubber), total > 0);
      gtk_widget_queue_draw (GTK_WIDGET (self->marks));
    }
  gtk_range_set_value (self->scrubber, total > 0 ? (double) step : 0);
}

static void
nq_transport_update (NqPanel *panel, NqPlayer *player)
{
  NqTransport *self = NQ_TRANSPORT (panel);
  guint64 step = nq_trace_get_step (nq_player_get_trace (player));
  guint64 total = nq_player_get_total_steps (player);
  g_autofree char *text = total > 0 ? g_strdup_printf (_ ("Step %s of %s"), nq_number (step).text,
                                                       nq_number (total).text)
                                    : g_strdup_printf (_ ("Step %s"), nq_number (step).text);
  double seconds = 0;
  double fraction = 0;

  if (!nq_player_is_seeking (player, &seconds, &fraction))
    update_scrubber (self, step, total);
  else if (fraction > 0)
    gtk_progress_bar_set_fraction (self->seek_progress, fraction);
  else
    gtk_progress_bar_pulse (self->seek_progress);

  gtk_stack_set_visible_child_name (self->middle, seconds > QUIET_SECONDS ? "seeking" : "step");
  gtk_label_set_text (self->step, text);
  /* Wide enough for the last step, so that the scrubber keeps its length. */
  gtk_label_set_width_chars (
      self->step, total > 0 ? MIN (8 + 2 * (int) strlen (nq_number (total).text), 18) : 12);
  gtk_button_set_icon_name (self->play_button, nq_player_is_playing (player)
                                                   ? "media-playback-pause-symbolic"
                                                   : "media-playback-start-symbolic");
  nq_player_survey (player);
}

static void
nq_transport_class_init (NqTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_PANEL_CLASS (klass)->update = nq_transport_update;

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/learn/nq-transport.ui");
  gtk_widget_class_bind_template_child (widget_class, NqTransport, play_button);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, middle);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, scrubber);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, marks);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, seek_progress);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, step);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, speed);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_changed);
}

static void
nq_transport_init (NqTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* It runs the way that the search crosses the board, and its marks with it. */
  gtk_widget_set_direction (GTK_WIDGET (self->scrubber), GTK_TEXT_DIR_LTR);
  gtk_drawing_area_set_draw_func (self->marks, draw_marks, self, NULL);
  g_settings_bind (nq_settings_get (), "learn-speed", self->speed, "value",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect (self, "map", G_CALLBACK (on_speed_changed), NULL);
  nq_settings_watch_look (G_CALLBACK (gtk_widget_queue_draw), self->marks);
}
