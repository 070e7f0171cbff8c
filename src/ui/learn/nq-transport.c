#include "config.h"

#include "ui/learn/nq-transport.h"

#include "draw/nq-canvas.h"
#include "text/nq-number.h"
#include "ui/nq-progress.h"
#include "ui/nq-settings.h"

#include <math.h>

struct _NqTransport
{
  NqPanel parent_instance;

  GtkRange *scrubber;
  GtkDrawingArea *marks;
  GtkProgressBar *seek_progress;
  GtkLabel *step;
  GtkAdjustment *speed;
  GMenu *jumps;
  GMenuModel *tree_jumps;
  GMenu *writing;
  GMenuModel *sums;

  const NqTeaching *teaching; /* that the menu is for */
  guint64 marked_total;       /* the length of the search that the marks were drawn for */
};

G_DEFINE_FINAL_TYPE (NqTransport, nq_transport, NQ_TYPE_PANEL)

/* GtkScale's own marks are widgets, and there may be 365,596 solutions. */
static void
draw_marks (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  NqTransport *self = data;
  NqPlayer *player = nq_panel_get_player (NQ_PANEL (self));
  const NqOverview *overview = nq_player_get_overview (player);
  const NqMethod *method = nq_player_get_step (player)->program.method;
  NqLook look = nq_settings_get_look ();
  g_auto (NqCanvas) canvas = nq_canvas_begin (cr, &look, 1);
  GdkRectangle trough;
  double inset;
  double drawn = -1;

  if (overview == NULL)
    return;
  gtk_range_get_range_rect (self->scrubber, &trough);
  inset = (width - trough.width) / 2.0;

  for (guint i = 0; i < overview->solutions->len; i++)
    {
      double x = floor (inset + trough.width *
                                    (double) nq_overview_get_solution_step (overview, method, i) /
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
  nq_player_seek (nq_panel_get_player (NQ_PANEL (self)),
                  (NqGoal){ NQ_GOAL_STEP, (guint64) round (MAX (value, 0)) });
  return FALSE;
}

static void
on_seek_progress (NqTransport *self, GParamSpec *pspec, NqPlayer *player)
{
  double fraction;

  g_object_get (player, "seek-fraction", &fraction, NULL);
  nq_progress_show (self->seek_progress, fraction);
}

static void
on_player_set (NqTransport *self)
{
  NqPlayer *player = nq_panel_get_player (NQ_PANEL (self));

  g_object_bind_property (self->speed, "value", player, "speed", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (player, "notify::seek-fraction", G_CALLBACK (on_seek_progress), self,
                           G_CONNECT_SWAPPED);
}

static char *
choose_play_icon (NqTransport *self, gboolean is_playing)
{
  return g_strdup (is_playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
}

static char *
choose_middle (NqTransport *self, gboolean seek_is_slow)
{
  return g_strdup (seek_is_slow ? "seeking" : "step");
}

static void
offer (GMenu *section, GMenuModel *items, gboolean is_offered)
{
  for (int i = 0; is_offered && i < g_menu_model_get_n_items (items); i++)
    {
      g_autoptr (GMenuItem) item = g_menu_item_new_from_model (items, i);

      g_menu_append_item (section, item);
    }
}

/* The menu has only what makes sense for the method. */
static void
fit_menu (NqTransport *self, const NqTeaching *teaching)
{
  if (teaching == self->teaching)
    return;
  self->teaching = teaching;
  while (g_menu_model_get_n_items (G_MENU_MODEL (self->jumps)) > 1)
    g_menu_remove (self->jumps, 1);
  g_menu_remove_all (self->writing);
  offer (self->jumps, self->tree_jumps, teaching->has_tree);
  offer (self->writing, self->sums, teaching->has_tree && !teaching->is_foreign);
}

static void
nq_transport_update (NqPanel *panel, NqPlayer *player)
{
  NqTransport *self = NQ_TRANSPORT (panel);
  guint64 total = nq_player_get_last_step (player);

  fit_menu (self, nq_step_get_teaching (nq_player_get_step (player)));
  if (total != self->marked_total)
    {
      self->marked_total = total;
      gtk_range_set_range (self->scrubber, 0, (double) MAX (total, 1));
      gtk_range_set_increments (self->scrubber, 1, MAX (round ((double) total / 20), 1));
      gtk_widget_set_sensitive (GTK_WIDGET (self->scrubber), total > 0);
      gtk_widget_queue_draw (GTK_WIDGET (self->marks));
    }
  gtk_range_set_value (self->scrubber,
                       total > 0 ? (double) nq_player_get_step (player)->number : 0);

  /* Wide enough for the last step, so that the scrubber keeps its length. */
  gtk_label_set_width_chars (
      self->step, total > 0 ? MIN (8 + 2 * (int) strlen (nq_number (total).text), 18) : 12);
}

static void
nq_transport_class_init (NqTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_PANEL_CLASS (klass)->update = nq_transport_update;

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/learn/nq-transport.ui");
  gtk_widget_class_bind_template_child (widget_class, NqTransport, scrubber);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, marks);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, seek_progress);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, step);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, speed);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, jumps);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, tree_jumps);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, writing);
  gtk_widget_class_bind_template_child (widget_class, NqTransport, sums);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, choose_play_icon);
  gtk_widget_class_bind_template_callback (widget_class, choose_middle);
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
  g_signal_connect (self, "notify::player", G_CALLBACK (on_player_set), NULL);
  nq_settings_watch_look (G_CALLBACK (gtk_widget_queue_draw), self->marks);
}
