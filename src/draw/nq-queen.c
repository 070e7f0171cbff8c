#include "draw/nq-queen.h"

/* She is designed on a square of this side, symmetric about its middle. */
#define GRID 100.0

/* In squares of fewer pixels she becomes a bold silhouette, and then a dot. */
#define MIN_ENGRAVED 20
#define MIN_PIECE 8

#define PEARL_RADIUS 5.4

static const NqPoint pearls[] = { { 14, 30 },
                                  { 30.5, 19.5 },
                                  { 50, 15.5 },
                                  { 69.5, 19.5 },
                                  { 86, 30 } };

/* The dips of the crown between its five points. */
static const NqPoint dips[] = { { 32, 53 }, { 43.5, 49.5 }, { 56.5, 49.5 }, { 68, 53 } };

static void
add_outline (NqCanvas *canvas)
{
  cairo_t *cr = canvas->cr;

  cairo_move_to (cr, 27, 66);
  for (gsize i = 0; i < G_N_ELEMENTS (pearls); i++)
    {
      double lean = (50 - pearls[i].x) * 0.045;

      cairo_line_to (cr, pearls[i].x + lean - 0.8, pearls[i].y + 4);
      cairo_line_to (cr, pearls[i].x + lean + 0.8, pearls[i].y + 4);
      if (i < G_N_ELEMENTS (dips))
        cairo_line_to (cr, dips[i].x, dips[i].y);
    }
  cairo_line_to (cr, 73, 66);

  /* The waist and the foot. */
  cairo_curve_to (cr, 70, 69, 69.5, 73, 71.5, 77);
  cairo_curve_to (cr, 76, 78.5, 78.5, 81.5, 78.5, 85.5);
  cairo_curve_to (cr, 66, 89.5, 34, 89.5, 21.5, 85.5);
  cairo_curve_to (cr, 21.5, 81.5, 24, 78.5, 28.5, 77);
  cairo_curve_to (cr, 30.5, 73, 30, 69, 27, 66);
  cairo_close_path (cr);
}

static void
fill_and_edge (NqCanvas *canvas, gboolean engraved)
{
  nq_canvas_set_color (canvas, engraved ? canvas->palette.queen : canvas->palette.on_square, 1);
  cairo_fill_preserve (canvas->cr);
  nq_canvas_set_color (canvas, engraved ? canvas->palette.queen_edge : canvas->palette.on_square,
                       1);
  cairo_set_line_width (canvas->cr, engraved ? 2.6 : 3.5);
  cairo_stroke (canvas->cr);
}

static void
engrave (NqCanvas *canvas)
{
  cairo_t *cr = canvas->cr;

  cairo_move_to (cr, 30.5, 66);
  cairo_curve_to (cr, 41, 62.5, 59, 62.5, 69.5, 66);
  cairo_move_to (cr, 31.5, 77);
  cairo_curve_to (cr, 42, 74, 58, 74, 68.5, 77);
  nq_canvas_set_color (canvas, canvas->palette.queen_detail, 1);
  cairo_set_line_width (cr, 2.4);
  cairo_stroke (cr);
}

static void
draw_piece (NqCanvas *canvas, gboolean engraved)
{
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);

  add_outline (canvas);
  fill_and_edge (canvas, engraved);
  for (gsize i = 0; i < G_N_ELEMENTS (pearls); i++)
    nq_canvas_add_circle (canvas, pearls[i], PEARL_RADIUS);
  fill_and_edge (canvas, engraved);
  if (engraved)
    engrave (canvas);
}

static void
draw_dot (NqCanvas *canvas, double pixels)
{

  nq_canvas_add_circle (canvas, (NqPoint){ GRID / 2, GRID / 2 }, GRID * MAX (0.38, 1 / pixels));
  nq_canvas_set_color (canvas, canvas->palette.on_square, 1);
  cairo_fill (canvas->cr);
}

void
nq_queen_draw (NqCanvas *canvas, NqRect square)
{
  double pixels = canvas->scale > 0 ? square.width * canvas->scale : G_MAXDOUBLE;

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, square.x, square.y);
  cairo_scale (canvas->cr, square.width / GRID, square.height / GRID);
  if (pixels < MIN_PIECE)
    draw_dot (canvas, pixels);
  else
    draw_piece (canvas, pixels >= MIN_ENGRAVED);
  cairo_restore (canvas->cr);
}
