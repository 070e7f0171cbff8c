#include "ui/nq-look-button.h"

#include "draw/nq-painter.h"
#include "ui/nq-settings.h"

#define MARGIN 4

/* The numbers can be read in the corner of such a board, where a whole one's would be specks. */
#define LARGE_SIZE 16
#define LARGE_SIDE 500

struct _NqLookButton
{
  GtkToggleButton parent_instance;

  GtkDrawingArea *preview;
  GtkLabel *title;
};

G_DEFINE_FINAL_TYPE (NqLookButton, nq_look_button, GTK_TYPE_TOGGLE_BUTTON)

static void
paint (GtkWidget *area, cairo_t *cr, NqLook look, gboolean shows_corner)
{
  g_auto (NqCanvas) canvas = nq_canvas_begin (cr, &look, gtk_widget_get_scale_factor (area));
  NqScene scene = { .position = { 4, .queens = { 1U << 1, 1U << 3, 1U << 0, 1U << 2 } } };
  NqRect box = { MARGIN, MARGIN, gtk_widget_get_width (area) - 2 * MARGIN,
                 gtk_widget_get_height (area) - 2 * MARGIN };

  if (shows_corner)
    {
      scene.position =
          (NqPosition){ LARGE_SIZE, .queens = { 1U << 1, [LARGE_SIZE - 2] = 1U << 1 } };
      if (look.coordinates == NQ_COORDINATES_ALGEBRAIC)
        box.y += box.height - LARGE_SIDE;
      box.width = box.height = LARGE_SIDE;
    }
  else
    canvas.look.coordinates = NQ_COORDINATES_NONE;
  nq_canvas_set_color (&canvas, canvas.palette.paper, 1);
  cairo_paint (cr);
  nq_paint_scene (&canvas, &scene, box);
}

/* The left half takes the system to be light and the right half dark, which shows only on the
 * button that follows the system. */
static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer button)
{
  const char *key = strchr (gtk_actionable_get_action_name (button), '.') + 1;
  const char *value = g_variant_get_string (gtk_actionable_get_action_target_value (button), NULL);
  gboolean shows_corner = g_str_equal (key, "coordinates");

  paint (GTK_WIDGET (area), cr, nq_settings_try_look (key, value, FALSE), shows_corner);
  cairo_rectangle (cr, width / 2.0, 0, width, height);
  cairo_clip (cr);
  paint (GTK_WIDGET (area), cr, nq_settings_try_look (key, value, TRUE), shows_corner);
}

static void
nq_look_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gtk_label_set_label (NQ_LOOK_BUTTON (object)->title, g_value_get_string (value));
}

static void
nq_look_button_class_init (NqLookButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = nq_look_button_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1, g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_WRITABLE));
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/nq-look-button.ui");
  gtk_widget_class_bind_template_child (widget_class, NqLookButton, preview);
  gtk_widget_class_bind_template_child (widget_class, NqLookButton, title);
}

static void
nq_look_button_init (NqLookButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->preview, draw, self, NULL);
  nq_settings_watch_look (G_CALLBACK (gtk_widget_queue_draw), self->preview);
}
