#include "draw/nq-marks.h"

#include "draw/nq-queen.h"
#include "draw/nq-stamp.h"

typedef void (*PaintFunc) (NqCanvas *canvas, NqRect square);

static NqPoint
within (NqRect box, double x, double y)
{
  return (NqPoint){ box.x + x * box.width, box.y + y * box.height };
}

static NqRect
inset (NqRect box, double by)
{
  return (NqRect){ box.x + by * box.width, box.y + by * box.height, (1 - 2 * by) * box.width,
                   (1 - 2 * by) * box.height };
}

void
nq_marks_paint_tick (NqCanvas *canvas, NqRect box, NqColor color)
{
  nq_canvas_add_line (canvas, within (box, 0.28, 0.53), within (box, 0.44, 0.68));
  nq_canvas_add_line (canvas, within (box, 0.44, 0.68), within (box, 0.73, 0.33));
  nq_canvas_set_color (canvas, color, 1);
  nq_canvas_stroke (canvas, 0.09 * box.width);
}

void
nq_marks_paint_cross (NqCanvas *canvas, NqRect box, NqColor color)
{
  nq_canvas_add_line (canvas, within (box, 0.32, 0.32), within (box, 0.68, 0.68));
  nq_canvas_add_line (canvas, within (box, 0.68, 0.32), within (box, 0.32, 0.68));
  nq_canvas_set_color (canvas, color, 1);
  nq_canvas_stroke (canvas, 0.09 * box.width);
}

static void
paint_tick (NqCanvas *canvas, NqRect square)
{
  nq_marks_paint_tick (canvas, square, canvas->palette.good);
}

/* A disc keeps the cross clear of the line that ends under it. */
static void
paint_cross (NqCanvas *canvas, NqRect square)
{
  nq_canvas_add_circle (canvas, within (square, 0.5, 0.5), 0.25 * square.width);
  nq_canvas_set_color (canvas, canvas->palette.bad, 1);
  cairo_fill (canvas->cr);
  nq_marks_paint_cross (canvas, inset (square, 0.2), canvas->palette.light_square);
}

static void
paint_tint (NqCanvas *canvas, NqRect square)
{
  nq_canvas_add_rect (canvas, square);
  nq_canvas_set_color (canvas, canvas->look.style == NQ_STYLE_PRINT ? 0x808080 : 0xf6c22d, 0.42);
  cairo_fill (canvas->cr);
}

/* Level strokes, since slanting ones would pass for diagonals. */
static void
paint_hatching (NqCanvas *canvas, NqRect square)
{
  int n_strokes = canvas->scale > 0 && square.width * canvas->scale < 28 ? 3 : 6;
  double weight = MAX (0.018 * square.height, canvas->scale > 0 ? 1 / canvas->scale : 0);

  nq_canvas_add_rect (canvas, square);
  nq_canvas_set_color (canvas, canvas->palette.bad, 0.1);
  cairo_fill (canvas->cr);

  for (int i = 0; i < n_strokes; i++)
    {
      NqRect stroke = nq_canvas_snap (
          canvas,
          (NqRect){ square.x, square.y + (i + 0.5) / n_strokes * square.height, square.width, 0 });

      stroke.height = weight;
      nq_canvas_add_rect (canvas, stroke);
    }
  nq_canvas_set_color (canvas, canvas->palette.bad, 0.25);
  cairo_fill (canvas->cr);
}

static void
paint_frame (NqCanvas *canvas, NqRect square)
{
  nq_canvas_add_rect (canvas, inset (square, 0.03));
  nq_canvas_set_color (canvas, canvas->palette.accent, 1);
  nq_canvas_stroke (canvas, 0.05 * square.width);
}

/* A veil of the squares' colour fades her, since PDF readers differ on transparency groups. */
static void
paint_ghost (NqCanvas *canvas, NqRect square)
{
  nq_queen_draw (canvas, square);
  nq_canvas_add_rect (canvas, square);
  nq_canvas_set_color (canvas, canvas->palette.light_square, 0.75);
  cairo_fill (canvas->cr);
}

static void
paint_disc (NqCanvas *canvas, NqRect square)
{
  nq_canvas_add_circle (canvas, within (square, 0.5, 0.5), 0.47 * square.width);
  nq_canvas_set_color (canvas, canvas->palette.accent, 0.18);
  cairo_fill_preserve (canvas->cr);
  nq_canvas_set_color (canvas, canvas->palette.accent, 0.7);
  nq_canvas_stroke (canvas, 0.02 * square.width);
}

static void
paint_block (NqCanvas *canvas, NqRect square)
{
  nq_canvas_add_rect (canvas, inset (square, 0.12));
  nq_canvas_set_color (canvas, canvas->palette.on_square, 0.45);
  cairo_fill (canvas->cr);
  nq_marks_paint_cross (canvas, square, canvas->palette.light_square);
}

static void
paint_mark (NqCanvas *canvas, NqRect square, gconstpointer paint)
{
  (*(const PaintFunc *) paint) (canvas, square);
}

static void
paint_each (NqCanvas *canvas, const NqGeometry *geometry, const guint32 *masks, PaintFunc paint)
{
  NQ_FOR_EACH_SQUARE (square, masks, geometry->size)
    nq_stamp (canvas, nq_geometry_get_square (geometry, square), paint_mark, &paint, "mark %p",
              paint);
}

static void
paint_attacked (NqCanvas *canvas, NqRect board, gconstpointer data)
{
  const NqScene *scene = data;
  NqGeometry geometry = { scene->position.size, board, board.width / scene->position.size };

  paint_each (canvas, &geometry, scene->marks[NQ_MARK_ATTACKED], paint_hatching);
}

static void
paint_puzzle (NqCanvas *canvas, NqRect board, gconstpointer data)
{
  const NqScene *scene = data;
  NqGeometry geometry = { scene->position.size, board, board.width / scene->position.size };

  paint_each (canvas, &geometry, scene->position.blocks, paint_block);
  paint_each (canvas, &geometry, scene->marks[NQ_MARK_GIVEN], paint_disc);
}

/* A name for a set of squares, which is empty for none. */
static char *
name_squares (const guint32 *masks, int size)
{
  while (size > 0 && masks[size - 1] == 0)
    size--;
  return g_base64_encode ((const guchar *) masks, size * sizeof *masks);
}

/* The last square on the board in a direction. */
static NqSquare
walk_to_edge (NqSquare square, int down, int right, int size)
{
  while (nq_square_on_board ((NqSquare){ square.row + down, square.column + right }, size))
    square = (NqSquare){ square.row + down, square.column + right };
  return square;
}

static void
add_link (NqCanvas *canvas, const NqGeometry *geometry, NqLink link)
{
  nq_canvas_add_line (canvas, nq_geometry_get_center (geometry, link.from),
                      nq_geometry_get_center (geometry, link.to));
}

static void
stroke_lines (NqCanvas *canvas, const NqGeometry *geometry, NqColor color, double alpha)
{
  if (!cairo_has_current_point (canvas->cr))
    return;
  nq_canvas_set_color (canvas, color, alpha);
  nq_canvas_stroke (canvas, MIN (0.08 * geometry->square, 0.012 * geometry->board.width));
}

static void
paint_rays (NqCanvas *canvas, const NqGeometry *geometry, const guint32 *queens)
{
  static const NqSquare directions[] = { { 0, 1 }, { 1, 0 }, { 1, 1 }, { 1, -1 } };
  int size = geometry->size;

  NQ_FOR_EACH_SQUARE (queen, queens, size)
    for (gsize i = 0; i < G_N_ELEMENTS (directions); i++)
      {

        NqSquare way = directions[i];

        add_link (canvas, geometry,
                  (NqLink){ walk_to_edge (queen, -way.row, -way.column, size),
                            walk_to_edge (queen, way.row, way.column, size) });
      }
  stroke_lines (canvas, geometry, canvas->palette.accent, 0.65);
}

void
nq_marks_paint_under (NqCanvas *canvas, const NqGeometry *geometry, const NqScene *scene)
{
  g_autofree char *attacked = name_squares (scene->marks[NQ_MARK_ATTACKED], geometry->size);
  g_autofree char *blocks = name_squares (scene->position.blocks, geometry->size);
  g_autofree char *given = name_squares (scene->marks[NQ_MARK_GIVEN], geometry->size);

  if (*attacked != '\0')
    nq_stamp (canvas, geometry->board, paint_attacked, scene, "attacked %s", attacked);
  paint_each (canvas, geometry, scene->marks[NQ_MARK_GHOST], paint_ghost);
  paint_each (canvas, geometry, scene->marks[NQ_MARK_LIT], paint_tint);
  if (*blocks != '\0' || *given != '\0')
    nq_stamp (canvas, geometry->board, paint_puzzle, scene, "puzzle %s %s", blocks, given);
  paint_each (canvas, geometry, scene->marks[NQ_MARK_FRAME], paint_frame);
  paint_rays (canvas, geometry, scene->marks[NQ_MARK_RAYS]);

  for (int i = 0; i < scene->n_links; i++)
    add_link (canvas, geometry, scene->links[i]);
  stroke_lines (canvas, geometry, canvas->palette.bad, 1);
}

/* In the middle of its square, or in a corner of one that has something on it. */
static void
paint_label (NqCanvas *canvas, const NqGeometry *geometry, const NqScene *scene, NqSquare square)
{
  const char *text = scene->labels[square.row][square.column];
  NqRect box = nq_geometry_get_square (geometry, square);
  NqTextStyle style = { 0.36 * box.width, canvas->palette.on_square,
                        .max_width = 0.88 * box.width };
  NqPoint at = within (box, 0.5, 0.5);

  if (nq_position_has_queen (&scene->position, square) ||
      nq_scene_has_mark (scene, NQ_MARK_GHOST, square) ||
      nq_scene_has_mark (scene, NQ_MARK_TICK, square) ||
      nq_scene_has_mark (scene, NQ_MARK_CROSS, square))
    {
      at = within (box, 0.8, 0.8);
      style = (NqTextStyle){ 0.24 * box.width, canvas->palette.ink, .bold = TRUE,
                             .max_width = 0.28 * box.width };
      nq_canvas_add_circle (canvas, at, 0.17 * box.width);
      nq_canvas_set_color (canvas, canvas->palette.paper, 1);
      cairo_fill (canvas->cr);
    }
  nq_canvas_draw_text (canvas, text, at, style);
}

void
nq_marks_paint_over (NqCanvas *canvas, const NqGeometry *geometry, const NqScene *scene)
{
  paint_each (canvas, geometry, scene->marks[NQ_MARK_TICK], paint_tick);
  paint_each (canvas, geometry, scene->marks[NQ_MARK_CROSS], paint_cross);

  for (int row = 0; row < geometry->size; row++)
    for (int column = 0; column < geometry->size; column++)
      if (scene->labels[row][column][0] != '\0')
        paint_label (canvas, geometry, scene, (NqSquare){ row, column });
}
