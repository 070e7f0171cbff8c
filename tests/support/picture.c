#include "support/picture.h"

#include <librsvg/rsvg.h>
#include <math.h>
#include <poppler.h>

/* Older Poppler and librsvg have no g_autoptr support. */
#define OWNED __attribute__ ((cleanup (release)))

static void
release (gpointer object)
{
  g_clear_object ((GObject **) object);
}

static PopplerDocument *
open_pdf (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  PopplerDocument *document = poppler_document_new_from_gfile (file, NULL, NULL, NULL);

  g_assert_nonnull (document);
  return document;
}

static PopplerPage *
open_page (const char *path, int page)
{
  OWNED PopplerDocument *document = open_pdf (path);

  return poppler_document_get_page (document, page);
}

int
picture_count_pages (const char *path)
{
  OWNED PopplerDocument *document = open_pdf (path);

  return poppler_document_get_n_pages (document);
}

char *
picture_get_text (const char *path, int page)
{
  OWNED PopplerPage *sheet = open_page (path, page);

  return poppler_page_get_text (sheet);
}

double
picture_get_page_width (const char *path)
{
  OWNED PopplerPage *sheet = open_page (path, 0);
  double width;

  poppler_page_get_size (sheet, &width, NULL);
  return width;
}

static cairo_t *
begin (int width, double own_width, double own_height)
{
  g_autoptr (Picture) picture = cairo_image_surface_create (
      CAIRO_FORMAT_RGB24, width, (int) MAX (round (own_height * width / own_width), 1));
  cairo_t *cr = cairo_create (picture);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, width / own_width, width / own_width);
  return cr;
}

Picture *
picture_load (const char *path, int page, int width)
{
  RsvgRectangle own = { 0 };
  Picture *picture;
  cairo_t *cr;

  if (g_str_has_suffix (path, ".pdf"))
    {
      OWNED PopplerPage *sheet = open_page (path, page);

      poppler_page_get_size (sheet, &own.width, &own.height);
      cr = begin (width, own.width, own.height);
      poppler_page_render_for_printing (sheet, cr);
    }
  else if (g_str_has_suffix (path, ".svg"))
    {
      OWNED RsvgHandle *svg = rsvg_handle_new_from_file (path, NULL);

      g_assert_nonnull (svg);
      g_assert_true (rsvg_handle_get_intrinsic_size_in_pixels (svg, &own.width, &own.height));
      cr = begin (width, own.width, own.height);
      g_assert_true (rsvg_handle_render_document (svg, cr, &own, NULL));
    }
  else
    {
      g_autoptr (Picture) png = cairo_image_surface_create_from_png (path);

      g_assert_cmpint (cairo_surface_status (png), ==, CAIRO_STATUS_SUCCESS);
      cr = begin (width, cairo_image_surface_get_width (png), cairo_image_surface_get_height (png));
      cairo_set_source_surface (cr, png, 0, 0);
      cairo_paint (cr);
    }

  picture = cairo_surface_reference (cairo_get_target (cr));
  cairo_destroy (cr);
  cairo_surface_flush (picture);
  return picture;
}

static int
green_at (Picture *picture, int x, int y)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture);

  return (int) (pixels[y * cairo_image_surface_get_width (picture) + x] >> 8 & 0xff);
}

void
picture_assert_queens (Picture *picture,
                       int columns,
                       int rows,
                       int cell,
                       const NqSolution *expected)
{
  int width = cairo_image_surface_get_width (picture) / columns;
  int height = cairo_image_surface_get_height (picture) / rows;
  cairo_rectangle_int_t top_edge = { 0 };

  /* The frame's top is the first long dark run. */
  for (int y = cell / columns * height; top_edge.width < width / 2; y++)
    {
      g_assert_cmpint (y, <, (cell / columns + 1) * height);
      top_edge = (cairo_rectangle_int_t){ .y = y };
      for (int x = (cell % columns + 1) * width - 1; x >= cell % columns * width; x--)
        if (green_at (picture, x, y) < 160)
          {
            top_edge.x = x;
            top_edge.width++;
          }
    }

  for (int row = 0; row < expected->rows; row++)
    for (int column = 0; column < expected->rows; column++)
      {
        double side = 0.99 * top_edge.width / expected->rows;
        double inset = 0.005 * top_edge.width;
        int green = green_at (picture, (int) (top_edge.x + inset + (column + 0.5) * side),
                              (int) (top_edge.y + inset + (row + 0.55) * side));

        g_assert_true ((green < 128) == (expected->columns[row] == column));
      }
}

double
picture_compare (Picture *a, Picture *b)
{
  int width = cairo_image_surface_get_width (a);
  int height = cairo_image_surface_get_height (a);
  int different = 0;

  g_assert_cmpint (cairo_image_surface_get_width (b), ==, width);
  g_assert_cmpint (cairo_image_surface_get_height (b), ==, height);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      different += abs (green_at (a, x, y) - green_at (b, x, y)) > 100;
  return (double) different / (width * height);
}
