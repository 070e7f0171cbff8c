#include "draw/nq-marks.h"

#include "draw/nq-queen.h"
#include "draw/nq-stamp.h"

#define FEW_QUEENS 2

/* One square's move along each kind of line, and then along a row. */
static const NqSquare ways[] = { [NQ_LINE_COLUMN] = { 1, 0 },
                                 [NQ_LINE_RISING] = { 1, -1 },
                                 [NQ_LINE_FALLING] = { 1, 1 },
                                 [NQ_N_LINES] = { 0, 1 } };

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

static void
stroke_tick (NqCanvas *canvas, NqRect box, NqColor color)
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

void
nq_marks_paint_verdict (NqCanvas *canvas, NqPoint center, double radius, gboolean is_good)
{
  NqRect box = { center.x - 1.25 * radius, center.y - 1.25 * radius, 2.5 * radius, 2.5 * radius };

  nq_canvas_add_circle (canvas, center, radius);
  nq_canvas_set_color (canvas, is_good ? canvas->palette.good_ink : canvas->palette.bad_ink, 1);
  cairo_fill (canvas->cr);
  if (is_good)
    stroke_tick (canvas, box, canvas->palette.paper);
  else
    nq_marks_paint_cross (canvas, box, canvas->palette.paper);
}

/* A disc keeps a verdict clear of the lines under it. */
static void
paint_tick (NqCanvas *canvas, NqRect square)
{
  nq_canvas_add_circle (canvas, within (square, 0.5, 0.5), 0.3 * square.width);
  nq_canvas_set_color (canvas, canvas->palette.good, 1);
  cairo_fill (canvas->cr);
  stroke_tick (canvas, inset (square, 0.12), canvas->palette.light_square);
}

static void
paint_answer (NqCanvas *canvas, NqRect square)
{
  nq_canvas_add_rect (canvas, inset (square, 0.045));
  nq_canvas_set_color (canvas, canvas->palette.good, 1);
  nq_canvas_stroke (canvas, 0.08 * square.width);
  paint_tick (canvas, (NqRect){ square.x - 0.1 * square.width, square.y - 0.1 * square.width,
                                0.66 * square.width, 0.66 * square.width });
}

static void
paint_rejected (NqCanvas *canvas, NqRect square)
{
  nq_marks_paint_cross (canvas, inset (square, 0.05), canvas->palette.bad);
}

static void
paint_cross (NqCanvas *canvas, NqRect square)
{
  nq_canvas_add_circle (canvas, within (square, 0.5, 0.5), 0.3 * square.width);
  nq_canvas_set_color (canvas, canvas->palette.bad, 1);
  cairo_fill (canvas->cr);
  nq_marks_paint_cross (canvas, inset (square, 0.12), canvas->palette.light_square);
}

/* Gives squares other colours, and keeps the chequer. */
static void
recolor (NqCanvas *canvas, const NqGeometry *geometry, const guint32 *masks, const NqColor *colors)
{
  for (int dark = 0; dark < 2; dark++)
    {
      NQ_FOR_EACH_SQUARE (square, masks, geometry->size)
        if ((square.row + square.column) % 2 == dark)
          nq_canvas_add_rect (canvas, nq_geometry_get_square (geometry, square));
      if (!cairo_has_current_point (canvas->cr))
        continue;
      nq_canvas_set_color (canvas, colors[dark], 1);
      cairo_fill (canvas->cr);
    }
}

static void
paint_dot (NqCanvas *canvas, NqRect square)
{
  nq_canvas_add_circle (canvas, within (square, 0.5, 0.5), 0.11 * square.width);
  nq_canvas_set_color (canvas, canvas->palette.on_square,
                       canvas->look.style == NQ_STYLE_MODERN ? 0.5 : 0.7);
  cairo_fill (canvas->cr);
}

static void
paint_fault (NqCanvas *canvas, NqRect square)
{
  nq_canvas_add_rect (canvas, inset (square, 0.02));
  nq_canvas_set_color (canvas, canvas->palette.bad, 1);
  nq_canvas_stroke (canvas, 0.03 * square.width);
}

static void
paint_frame (NqCanvas *canvas, NqRect square)
{
  nq_canvas_add_rect (canvas, inset (square, 0.035));
  nq_canvas_set_color (canvas, canvas->palette.accent, 1);
  nq_canvas_stroke (canvas, 0.065 * square.width);
}

/* A veil of her square's colour fades her, since PDF readers differ on transparency groups. */
static void
paint_ghosts (NqCanvas *canvas, const NqGeometry *geometry, const NqScene *scene)
{
  NQ_FOR_EACH_SQUARE (ghost, scene->marks[NQ_MARK_GHOST], geometry->size)
    {
      NqRect square = nq_geometry_get_square (geometry, ghost);

      nq_queen_draw (canvas, square);
      nq_canvas_add_rect (canvas, square);
      nq_canvas_set_color (canvas,
                           (ghost.row + ghost.column) % 2 == 0 ? canvas->palette.light_square
                                                               : canvas->palette.dark_square,
                           0.72 * (1 - scene->motion));
      cairo_fill (canvas->cr);
    }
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

static gboolean
is_taken (const NqScene *scene, NqSquare square)
{
  return nq_position_has_queen (&scene->position, square) ||
         nq_scene_has_mark (scene, NQ_MARK_GHOST, square) ||
         nq_scene_has_mark (scene, NQ_MARK_TICK, square) ||
         nq_scene_has_mark (scene, NQ_MARK_CROSS, square) ||
         nq_scene_has_mark (scene, NQ_MARK_REJECTED, square);
}

/* A square that has something else to say goes without. */
static void
paint_attacked (NqCanvas *canvas, const NqGeometry *geometry, const NqScene *scene)
{
  guint32 dotted[NQ_MAX_SIZE] = { 0 };

  NQ_FOR_EACH_SQUARE (square, scene->marks[NQ_MARK_ATTACKED], geometry->size)
    if (!is_taken (scene, square) && !nq_position_has_block (&scene->position, square) &&
        scene->labels[square.row][square.column][0] == '\0')
      dotted[square.row] |= nq_bit (square.column);
  paint_each (canvas, geometry, dotted, paint_dot);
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

/* Adds a line from a little before the middle of one square to a little past that of another. */
static void
add_stretch (NqCanvas *canvas, const NqGeometry *geometry, NqLink link, NqSquare way, double beyond)
{
  NqPoint from = nq_geometry_get_center (geometry, link.from);
  NqPoint to = nq_geometry_get_center (geometry, link.to);
  NqPoint more = { way.column * beyond * geometry->square, way.row * beyond * geometry->square };

  nq_canvas_add_line (canvas, (NqPoint){ from.x - more.x, from.y - more.y },
                      (NqPoint){ to.x + more.x, to.y + more.y });
}

static void
add_whole_line (NqCanvas *canvas, const NqGeometry *geometry, NqSquare through, NqSquare way)
{
  NqLink ends = { walk_to_edge (through, -way.row, -way.column, geometry->size),
                  walk_to_edge (through, way.row, way.column, geometry->size) };

  add_stretch (canvas, geometry, ends, way, 0.4);
}

/* Each direction has its colour. Where there are many queens, the rows and columns would only
 * repeat the chequer, so they shrink to a cross, and the diagonals are left to be followed. */
static void
paint_rays (NqCanvas *canvas, const NqGeometry *geometry, const guint32 *queens)
{
  int size = geometry->size;
  int n_queens = nq_count_squares (queens, size);

  for (NqLine line = 0; line <= NQ_N_LINES && n_queens > 0; line++)
    {
      NqSquare way = ways[line];
      gboolean is_short = n_queens > FEW_QUEENS && (way.row == 0 || way.column == 0);

      NQ_FOR_EACH_SQUARE (queen, queens, size)
        if (is_short)
          add_stretch (canvas, geometry, (NqLink){ queen, queen }, way, 0.48);
        else
          add_whole_line (canvas, geometry, queen, way);
      nq_canvas_set_color (
          canvas, line < NQ_N_LINES ? canvas->palette.lines[line] : canvas->palette.accent, 1);
      nq_canvas_stroke (canvas, (n_queens > FEW_QUEENS ? 0.03 : 0.075) * geometry->square);
    }
}

/* A pale edge sets a line off from squares of any colour. */
static void
stroke_line (NqCanvas *canvas, NqLine line, double width)
{
  nq_canvas_set_color (canvas, canvas->palette.light_square, 1);
  cairo_set_line_width (canvas->cr, 1.6 * width);
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke_preserve (canvas->cr);
  nq_canvas_set_color (canvas, canvas->palette.lines[line], 1);
  nq_canvas_stroke (canvas, width);
}

static void
paint_lines (NqCanvas *canvas, const NqGeometry *geometry, const NqScene *scene)
{
  double width = MIN (0.2 * geometry->square, 0.017 * geometry->board.width);

  for (const NqSceneLine *line = scene->lines; line < scene->lines + scene->n_lines; line++)
    {
      add_whole_line (canvas, geometry, line->through, ways[line->line]);
      if (line->is_dotted)
        {
          nq_canvas_set_color (canvas, canvas->palette.lines[line->line], 1);
          nq_canvas_stroke_dotted (canvas, 0.55 * width);
        }
      else
        stroke_line (canvas, line->line, width);
    }

  for (NqLine line = 0; line < NQ_N_LINES; line++)
    {
      NQ_FOR_EACH_SQUARE (square, scene->marks[NQ_MARK_STROKE + line], geometry->size)
        add_stretch (canvas, geometry, (NqLink){ square, square }, ways[line], 0.32);
      if (cairo_has_current_point (canvas->cr))
        stroke_line (canvas, line, width);
    }
}

static void
paint_links (NqCanvas *canvas, const NqGeometry *geometry, const NqScene *scene)
{
  if (scene->n_links == 0)
    return;
  for (int i = 0; i < scene->n_links; i++)
    nq_canvas_add_line (canvas, nq_geometry_get_center (geometry, scene->links[i].from),
                        nq_geometry_get_center (geometry, scene->links[i].to));
  nq_canvas_set_color (canvas, canvas->palette.bad, scene->has_faint_links ? 0.35 : 1);
  nq_canvas_stroke (canvas, MIN (0.08 * geometry->square, 0.012 * geometry->board.width));
}

void
nq_marks_paint_under (NqCanvas *canvas, const NqGeometry *geometry, const NqScene *scene)
{
  g_autofree char *blocks = name_squares (scene->position.blocks, geometry->size);
  g_autofree char *given = name_squares (scene->marks[NQ_MARK_GIVEN], geometry->size);

  recolor (canvas, geometry, scene->marks[NQ_MARK_FAULT], canvas->palette.fault);
  paint_each (canvas, geometry, scene->marks[NQ_MARK_FAULT], paint_fault);
  recolor (canvas, geometry, scene->marks[NQ_MARK_LIT], canvas->palette.lit);
  paint_attacked (canvas, geometry, scene);
  paint_ghosts (canvas, geometry, scene);
  if (*blocks != '\0' || *given != '\0')
    nq_stamp (canvas, geometry->board, paint_puzzle, scene, "puzzle %s %s", blocks, given);
  paint_lines (canvas, geometry, scene);
  paint_each (canvas, geometry, scene->marks[NQ_MARK_REJECTED], paint_rejected);
  paint_each (canvas, geometry, scene->marks[NQ_MARK_FRAME], paint_frame);
  paint_rays (canvas, geometry, scene->marks[NQ_MARK_RAYS]);
  paint_links (canvas, geometry, scene);
}

/* In the middle of its square, or in a corner of one that has something on it. */
static void
paint_label (NqCanvas *canvas, const NqGeometry *geometry, const NqScene *scene, NqSquare square)
{
  NqRect box = nq_geometry_get_square (geometry, square);
  gboolean in_corner = is_taken (scene, square);
  NqPoint at = in_corner ? within (box, 0.79, 0.21) : within (box, 0.5, 0.5);
  double radius = (in_corner ? 0.22 : 0.34) * box.width;
  NqTextStyle style = { (scene->is_lesson ? 0.46 : 0.36) * box.width, canvas->palette.on_square,
                        .max_width = 0.88 * box.width };
  NqColor disc = canvas->palette.on_square;
  gboolean has_disc = in_corner;

  for (NqLine line = 0; line < NQ_N_LINES; line++)
    if (nq_scene_has_mark (scene, NQ_MARK_BADGE + line, square))
      {
        disc = canvas->palette.lines[line];
        has_disc = TRUE;
      }

  if (has_disc)
    {
      style = (NqTextStyle){ 1.35 * radius, canvas->palette.queen_detail, .bold = TRUE,
                             .max_width = 1.6 * radius };
      if (canvas->look.style == NQ_STYLE_CONTRAST)
        style.color = canvas->palette.light_square;
      nq_canvas_add_circle (canvas, at, radius);
      nq_canvas_set_color (canvas, disc, 1);
      cairo_fill_preserve (canvas->cr);
      nq_canvas_set_color (canvas, canvas->palette.light_square, 1);
      nq_canvas_stroke (canvas, 0.1 * radius);
    }
  nq_canvas_draw_text (canvas, scene->labels[square.row][square.column], at, style);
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
  NQ_FOR_EACH_SQUARE (answer, scene->marks[NQ_MARK_ANSWER], geometry->size)
    paint_answer (canvas, nq_geometry_get_square (geometry, answer));
}
