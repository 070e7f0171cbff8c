#include "ui/nq-thumbnail.h"

#include "draw/nq-painter.h"
#include "ui/nq-settings.h"

void
nq_thumbnail_draw (GtkDrawingArea *area, cairo_t *cr, const NqPosition *position)
{
  GtkWidget *widget = GTK_WIDGET (area);
  NqLook look = nq_settings_get_look ();
  g_auto (NqCanvas) canvas = nq_canvas_begin (cr, &look, gtk_widget_get_scale_factor (widget));

  canvas.look.coordinates = NQ_COORDINATES_NONE;
  nq_paint_scene (
      &canvas, &(NqScene){ .position = *position },
      (NqRect){ 0.5, 0.5, gtk_widget_get_width (widget) - 1, gtk_widget_get_height (widget) - 1 });
}
