#include "ui/learn/nq-returned-panel.h"

#include "draw/nq-painter.h"
#include "model/learn/nq-break-it.h"
#include "ui/nq-settings.h"

#define GAP 6

struct _NqReturnedPanel
{
  AdwBin parent_instance;

  GtkWidget *returned;
  GtkWidget *expected;
  GtkDrawingArea *returned_boards;
  GtkDrawingArea *expected_boards;
  NqBreakIt *model;
};

G_DEFINE_FINAL_TYPE (NqReturnedPanel, nq_returned_panel, ADW_TYPE_BIN)

static void
draw_samples (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  NqReturnedPanel *self = data;
  const NqBugEffect *effect = nq_break_it_get_effect (self->model);
  NqLook look = nq_settings_get_look ();
  g_auto (NqCanvas) canvas =
      nq_canvas_begin (cr, &look, gtk_widget_get_scale_factor (GTK_WIDGET (area)));
  const NqReturned *returned;

  if (effect == NULL)
    return;
  returned = area == self->returned_boards ? &effect->broken : &effect->right;
  canvas.look.coordinates = NQ_COORDINATES_NONE;
  for (guint i = 0;
       i < MIN (returned->count, NQ_SAMPLE_BOARDS) && (int) i * (height + GAP) + height <= width;
       i++)
    {
      NqScene scene = { returned->samples[i] };

      nq_scene_show_clashes (&scene);
      nq_paint_scene (&canvas, &scene, (NqRect){ i * (height + GAP), 0, height, height });
    }
}

/* A log may be right, so its counts have no colour. */
static void
redraw (NqReturnedPanel *self)
{
  gboolean has_bug = FALSE;

  if (self->model != NULL)
    g_object_get (self->model, "has-bug", &has_bug, NULL);
  gtk_widget_set_css_classes (self->returned,
                              (const char *[]){ "heading", has_bug ? "error" : NULL, NULL });
  gtk_widget_set_css_classes (self->expected,
                              (const char *[]){ "heading", has_bug ? "success" : NULL, NULL });
  gtk_widget_queue_draw (GTK_WIDGET (self->returned_boards));
  gtk_widget_queue_draw (GTK_WIDGET (self->expected_boards));
}

static void
nq_returned_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, NQ_RETURNED_PANEL (object)->model);
}

static void
nq_returned_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NqReturnedPanel *self = NQ_RETURNED_PANEL (object);

  if (g_set_object (&self->model, g_value_get_object (value)))
    g_signal_connect_object (self->model, "notify::effect", G_CALLBACK (redraw), self,
                             G_CONNECT_SWAPPED);
}

static void
nq_returned_panel_finalize (GObject *object)
{
  g_clear_object (&NQ_RETURNED_PANEL (object)->model);
  G_OBJECT_CLASS (nq_returned_panel_parent_class)->finalize (object);
}

static void
nq_returned_panel_class_init (NqReturnedPanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = nq_returned_panel_get_property;
  object_class->set_property = nq_returned_panel_set_property;
  object_class->finalize = nq_returned_panel_finalize;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_object ("model", NULL, NULL, NQ_TYPE_BREAK_IT, G_PARAM_READWRITE));

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/learn/nq-returned-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, NqReturnedPanel, returned);
  gtk_widget_class_bind_template_child (widget_class, NqReturnedPanel, expected);
  gtk_widget_class_bind_template_child (widget_class, NqReturnedPanel, returned_boards);
  gtk_widget_class_bind_template_child (widget_class, NqReturnedPanel, expected_boards);
}

static void
nq_returned_panel_init (NqReturnedPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->returned_boards, draw_samples, self, NULL);
  gtk_drawing_area_set_draw_func (self->expected_boards, draw_samples, self, NULL);
  nq_settings_watch_look (G_CALLBACK (redraw), self);
}
