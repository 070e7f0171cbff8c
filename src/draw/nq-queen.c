#include "draw/nq-queen.h"

#include "draw/nq-stamp.h"
#include "text/nq-queen-shape.h"

/* In squares of fewer pixels she becomes a bold silhouette, and then a dot. */
#define MIN_ENGRAVED 20
#define MIN_PIECE 8

#define SILHOUETTE_EDGE_WIDTH 3.5

static void
add_path (NqCanvas *canvas, const NqPathStep *step)
{
  for (; step->op != NQ_PATH_END; step++)
    {
      const double *at = step->at;

      if (step->op == NQ_PATH_MOVE)
        cairo_move_to (canvas->cr, at[0], at[1]);
      else if (step->op == NQ_PATH_LINE)
        cairo_line_to (canvas->cr, at[0], at[1]);
      else if (step->op == NQ_PATH_CURVE)
        cairo_curve_to (canvas->cr, at[0], at[1], at[2], at[3], at[4], at[5]);
      else if (step->op == NQ_PATH_PEARL)
        nq_canvas_add_circle (canvas, (NqPoint){ at[0], at[1] }, NQ_QUEEN_PEARL_RADIUS);
      else
        cairo_close_path (canvas->cr);
    }
}

static void
fill_and_edge (NqCanvas *canvas, const NqPathStep *path, gboolean engraved)
{
  add_path (canvas, path);
  nq_canvas_set_color (canvas, engraved ? canvas->palette.queen : canvas->palette.on_square, 1);
  cairo_fill_preserve (canvas->cr);
  nq_canvas_set_color (canvas, engraved ? canvas->palette.queen_edge : canvas->palette.on_square,
                       1);
  nq_canvas_stroke (canvas, engraved ? NQ_QUEEN_EDGE_WIDTH : SILHOUETTE_EDGE_WIDTH);
}

static void
draw_piece (NqCanvas *canvas, gboolean engraved)
{
  fill_and_edge (canvas, nq_queen_body, engraved);
  fill_and_edge (canvas, nq_queen_pearls, engraved);
  if (!engraved)
    return;

  add_path (canvas, nq_queen_engraving);
  nq_canvas_set_color (canvas, canvas->palette.queen_detail, 1);
  nq_canvas_stroke (canvas, NQ_QUEEN_EDGE_WIDTH);
}

/* In a vector file she is this small only among thousands, where a square takes least room. */
static void
draw_dot (NqCanvas *canvas, double pixels)
{
  if (canvas->scale == 0)
    cairo_rectangle (canvas->cr, 0, 0, NQ_QUEEN_GRID, NQ_QUEEN_GRID);
  else
    nq_canvas_add_circle (canvas, (NqPoint){ NQ_QUEEN_GRID / 2, NQ_QUEEN_GRID / 2 },
                          NQ_QUEEN_GRID * MAX (0.38, 1 / pixels));
  nq_canvas_set_color (canvas, canvas->palette.on_square, 1);
  cairo_fill (canvas->cr);
}

static void
draw (NqCanvas *canvas, NqRect square, gconstpointer data)
{
  double pixels = nq_canvas_count_pixels (canvas, square.width);

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, square.x, square.y);
  cairo_scale (canvas->cr, square.width / NQ_QUEEN_GRID, square.height / NQ_QUEEN_GRID);
  if (pixels < (canvas->scale > 0 ? MIN_PIECE : MIN_ENGRAVED))
    draw_dot (canvas, pixels);
  else
    draw_piece (canvas, pixels >= MIN_ENGRAVED);
  cairo_restore (canvas->cr);
}

void
nq_queen_draw (NqCanvas *canvas, NqRect square)
{
  nq_stamp (canvas, square, draw, NULL, "queen");
}
