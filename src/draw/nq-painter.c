#include "draw/nq-painter.h"

#include "draw/nq-annotation-painter.h"
#include "draw/nq-chart-painter.h"
#include "draw/nq-marks.h"
#include "draw/nq-memory-painter.h"
#include "draw/nq-queen.h"
#include "draw/nq-stamp.h"

#include <math.h>

/* Squares of fewer pixels would shimmer, so the board is left plain. */
#define MIN_CHEQUERED 2.5

/* In squares. */
#define ARRIVAL_HEIGHT 0.6

static void
paint_frame (NqCanvas *canvas, const NqGeometry *geometry)
{
  NqRect board = nq_canvas_snap (canvas, geometry->board);
  double width = 0.005 * board.width;

  if (canvas->scale > 0)
    width = MAX (round (width * canvas->scale), 1) / canvas->scale;
  cairo_rectangle (canvas->cr, board.x - width / 2, board.y - width / 2, board.width + width,
                   board.height + width);
  nq_canvas_set_color (canvas, canvas->palette.frame, 1);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_MITER);
  cairo_set_line_width (canvas->cr, width);
  cairo_stroke (canvas->cr);
}

static void
paint_squares (NqCanvas *canvas, const NqGeometry *geometry)
{
  nq_canvas_add_rect (canvas, geometry->board);
  nq_canvas_set_color (canvas, canvas->palette.light_square, 1);
  cairo_fill (canvas->cr);

  if (canvas->scale > 0 && geometry->square * canvas->scale < MIN_CHEQUERED)
    return;

  /* Every other row and every other column, cancelling where they cross, make the chequer. */
  for (int i = 1; i < geometry->size; i += 2)
    {
      NqRect diagonal = nq_geometry_get_square (geometry, (NqSquare){ i, i });

      nq_canvas_add_rect (canvas, (NqRect){ geometry->board.x, diagonal.y, geometry->board.width,
                                            diagonal.height });
      nq_canvas_add_rect (canvas, (NqRect){ diagonal.x, geometry->board.y, diagonal.width,
                                            geometry->board.height });
    }
  cairo_set_fill_rule (canvas->cr, CAIRO_FILL_RULE_EVEN_ODD);
  nq_canvas_set_color (canvas, canvas->palette.dark_square, 1);
  cairo_fill (canvas->cr);
  cairo_set_fill_rule (canvas->cr, CAIRO_FILL_RULE_WINDING);
}

static void
paint_coordinates (NqCanvas *canvas, const NqGeometry *geometry, const NqScene *scene)
{
  NqCoordinates coordinates =
      scene->counts_from_0 ? NQ_COORDINATES_FROM_0 : canvas->look.coordinates;
  NqTextStyle style = { .size = geometry->label, .color = canvas->palette.ink };
  NqRect board = geometry->board;
  double gap = 1.05 * geometry->label;
  double x = board.x - gap;
  double y = coordinates == NQ_COORDINATES_ALGEBRAIC ? board.y + board.height + gap : board.y - gap;

  for (int i = 0; i < geometry->size; i++)
    {
      NqPoint center = nq_geometry_get_center (geometry, (NqSquare){ i, i });

      nq_canvas_draw_text (canvas,
                           nq_coordinates_name_column (coordinates, i + scene->first.column).text,
                           (NqPoint){ center.x, y }, style);
      nq_canvas_draw_text (
          canvas, nq_coordinates_name_row (coordinates, geometry->size, i + scene->first.row).text,
          (NqPoint){ x, center.y }, style);
    }
}

static void
paint_queens (NqCanvas *canvas, const NqGeometry *geometry, const NqScene *scene)
{
  NQ_FOR_EACH_SQUARE (queen, scene->position.queens, geometry->size)
    {
      NqRect square = nq_canvas_snap (canvas, nq_geometry_get_square (geometry, queen));

      square.x += scene->drift[queen.row].x * geometry->square;
      square.y += scene->drift[queen.row].y * geometry->square;
      if (nq_scene_has_mark (scene, NQ_MARK_ARRIVING, queen))
        square.y -= ARRIVAL_HEIGHT * scene->motion * geometry->square;
      if (square.width > 0 && square.height > 0)
        nq_queen_draw (canvas, square);
    }
}

typedef struct
{
  const NqScene *scene;
  NqGeometry geometry;
} Board;

static void
paint_empty_board (NqCanvas *canvas, NqRect box, gconstpointer data)
{
  const Board *board = data;

  paint_squares (canvas, &board->geometry);
  paint_frame (canvas, &board->geometry);
  if (canvas->look.coordinates != NQ_COORDINATES_NONE)
    paint_coordinates (canvas, &board->geometry, board->scene);
}

void
nq_paint_scene (NqCanvas *canvas, const NqScene *scene, NqRect box)
{
  NqGeometry geometry = nq_geometry_fit (scene, &canvas->look, box);

  if (scene->second_chart.n_series > 0)
    nq_chart_paint_pair (canvas, &scene->memory.chart, &scene->second_chart, geometry.memory);
  else if (scene->is_chart)
    nq_chart_paint (canvas, &scene->memory.chart, geometry.memory);
  else if (scene->hides_board)
    nq_memory_paint (canvas, &scene->memory, geometry.memory, scene->motion);
  if (geometry.square <= 0)
    return;

  nq_stamp (canvas, geometry.frame, paint_empty_board, &(Board){ scene, geometry }, "board %d",
            geometry.size);
  nq_annotations_paint_shades (canvas, &geometry, scene);
  nq_marks_paint_under (canvas, &geometry, scene);
  nq_annotations_paint_arrows (canvas, &geometry, scene);
  paint_queens (canvas, &geometry, scene);
  nq_marks_paint_over (canvas, &geometry, scene);
  nq_annotations_paint_signs (canvas, &geometry, scene);
  nq_memory_paint (canvas, &scene->memory, geometry.memory, scene->motion);
}
