#include "ui/nq-thumbnail.h"

#include "draw/nq-painter.h"
#include "draw/nq-queen.h"
#include "ui/nq-settings.h"

#include <math.h>

/* Each pixel is opaque or clear, so it need not be called premultiplied. GTK 4.8 draws that format
 * in software only by way of floats, which takes longer than all the rest of a frame. */
#define PIXEL_FORMAT (G_BYTE_ORDER == G_LITTLE_ENDIAN ? GDK_MEMORY_B8G8R8A8 : GDK_MEMORY_A8R8G8B8)

/* Below this many pixels a square, rounding down would shrink the board too much. */
#define MIN_WHOLE_SQUARE 6

struct _NqThumbnailer
{
  NqGeometry geometry; /* in pixels */
  cairo_surface_t *board;
  cairo_surface_t *queen;
};

/* A queen's detail depends on her square's pixels, so all squares must have the same number. */
static NqRect
fit_whole_squares (NqCanvas *canvas, const NqScene *scene, NqRect box)
{
  NqGeometry geometry = nq_geometry_fit (scene, &canvas->look, box);
  double pixels = geometry.square * canvas->scale;
  double side = geometry.frame.width * (pixels < MIN_WHOLE_SQUARE ? 1 : floor (pixels) / pixels);
  double margin = (side - side * geometry.board.width / geometry.frame.width) / 2;

  /* The first square starts on a pixel, so that every edge rounds the same way. */
  return (NqRect){ round (box.x + (box.width - side) / 2 + margin) - margin,
                   round (box.y + (box.height - side) / 2 + margin) - margin, side, side };
}

void
nq_thumbnail_draw (GtkDrawingArea *area, cairo_t *cr, const NqPosition *position)
{
  GtkWidget *widget = GTK_WIDGET (area);
  NqLook look = nq_settings_get_look ();
  g_auto (NqCanvas) canvas = nq_canvas_begin (cr, &look, gtk_widget_get_scale_factor (widget));
  NqScene scene = { .position = *position };
  NqRect box = { 0.5, 0.5, gtk_widget_get_width (widget) - 1, gtk_widget_get_height (widget) - 1 };

  canvas.look.coordinates = NQ_COORDINATES_NONE;
  nq_paint_scene (&canvas, &scene, fit_whole_squares (&canvas, &scene, box));
}

static cairo_t *
begin_image (int pixels)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, pixels, pixels);
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  return cr;
}

static cairo_surface_t *
end_image (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_surface_reference (cairo_get_target (cr));

  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

NqThumbnailer *
nq_thumbnailer_new (int size, int side, int scale)
{
  NqThumbnailer *self = g_new (NqThumbnailer, 1);
  NqScene scene = { .position.size = size };
  NqLook look = nq_settings_get_look ();
  NqRect box = { 0, 0, side * scale, side * scale };
  NqCanvas canvas;
  int square;

  look.coordinates = NQ_COORDINATES_NONE;

  /* The painter leaves a margin. The box is stretched so that one unit is left for the frame. */
  box.width = box.height =
      box.width * (side - 2) * scale / nq_geometry_fit (&scene, &look, box).board.width;
  box.x = box.y = (side * scale - box.width) / 2;
  self->geometry = nq_geometry_fit (&scene, &look, box);
  canvas = nq_canvas_begin (begin_image (side * scale), &look, 1);
  nq_paint_scene (&canvas, &scene, box);
  nq_canvas_end (&canvas);
  self->board = end_image (canvas.cr);

  square = (int) MAX (round (self->geometry.square), 1);
  canvas = nq_canvas_begin (begin_image (square), &look, 1);
  nq_queen_draw (&canvas, (NqRect){ 0, 0, square, square });
  nq_canvas_end (&canvas);
  self->queen = end_image (canvas.cr);
  return self;
}

void
nq_thumbnailer_free (NqThumbnailer *self)
{
  cairo_surface_destroy (self->board);
  cairo_surface_destroy (self->queen);
  g_free (self);
}

GdkTexture *
nq_thumbnailer_make (NqThumbnailer *self, const NqSolution *solution)
{
  int pixels = cairo_image_surface_get_width (self->board);
  int stride = cairo_image_surface_get_stride (self->board);
  double half = cairo_image_surface_get_width (self->queen) / 2.0;
  cairo_t *cr = begin_image (pixels);
  g_autoptr (GBytes) bytes = NULL;
  cairo_surface_t *image;

  cairo_set_source_surface (cr, self->board, 0, 0);
  cairo_paint (cr);
  for (int row = 0; row < solution->rows; row++)
    {
      NqPoint center =
          nq_geometry_get_center (&self->geometry, (NqSquare){ row, solution->columns[row] });

      cairo_set_source_surface (cr, self->queen, round (center.x - half), round (center.y - half));
      cairo_paint (cr);
    }
  image = end_image (cr);
  bytes = g_bytes_new_with_free_func (cairo_image_surface_get_data (image), (gsize) stride * pixels,
                                      (GDestroyNotify) cairo_surface_destroy, image);
  return gdk_memory_texture_new (pixels, pixels, PIXEL_FORMAT, bytes, stride);
}
