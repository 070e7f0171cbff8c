#include "draw/nq-memory.h"

#include "draw/nq-stamp.h"
#include "lesson/nq-formula.h"

#include <math.h>

/* In cell units: squares, except that the cells of a small board stay small. */
#define CELL_RADIUS 0.24
#define NEAR_REACH 0.32
#define FAR_REACH 0.9
#define MAX_UNIT 0.22

/* In board sides. */
#define LEGEND_HEIGHT 0.115
#define WORD_NAME_WIDTH 0.3
#define WORD_GAP 0.03
#define N_WORDS 4

static const char *const arrows[] = { "↓", "↗", "↘" };

static double
get_unit (int size)
{
  return MIN (1.0 / size, MAX_UNIT);
}

static double
get_word_height (int size)
{
  return MIN (0.9 / size, 0.075);
}

static int
count_cells (NqLine line, int size)
{
  return line == NQ_LINE_COLUMN ? size : 2 * size - 1;
}

double
nq_memory_get_left_reach (const NqScene *scene)
{
  return scene->memory.kind == NQ_MEMORY_FLAGS
             ? (NEAR_REACH + CELL_RADIUS) * get_unit (scene->position.size) * scene->position.size
             : 0;
}

NqMargins
nq_memory_widen_margins (const NqScene *scene, NqMargins margins)
{
  int size = scene->position.size;
  double near = (NEAR_REACH + 1.5 * CELL_RADIUS) * get_unit (size);
  double far = (FAR_REACH + 1.7 * CELL_RADIUS) * get_unit (size);

  if (scene->memory.kind == NQ_MEMORY_FLAGS)
    return (NqMargins){ MAX (margins.left + near, far), near, MAX (margins.left + near, far),
                        far + LEGEND_HEIGHT };
  if (scene->memory.kind == NQ_MEMORY_WORDS)
    return (NqMargins){ WORD_NAME_WIDTH, margins.top, margins.right,
                        2 * WORD_GAP + N_WORDS * get_word_height (size) };
  return margins;
}

/* Columns end at the top. Rising diagonals end at the left or bottom edge, and falling
 * ones, further out so that the two arrays do not mingle, at the bottom or right. */
NqPoint
nq_memory_get_cell_center (const NqGeometry *geometry, NqLine line, int index)
{
  int size = geometry->size;
  double reach = (line == NQ_LINE_FALLING ? FAR_REACH : NEAR_REACH) * get_unit (size) * size;
  double along = MIN (index + 1, size);
  NqPoint at = { index + 0.5, -reach };

  if (line == NQ_LINE_RISING)
    at = (NqPoint){ index + 1 - along - reach, along + reach };
  else if (line == NQ_LINE_FALLING)
    at = (NqPoint){ size - (index + 1 - along) + reach, along + reach };
  return (NqPoint){ geometry->board.x + at.x * geometry->square,
                    geometry->board.y + at.y * geometry->square };
}

static double
get_radius (const NqGeometry *geometry)
{
  return CELL_RADIUS * get_unit (geometry->size) * geometry->board.width;
}

/* A square for a column, a circle for a rising diagonal and a diamond for a falling one. */
static void
add_cell (NqCanvas *canvas, NqLine line, NqPoint center, double radius)
{
  double tip = 1.3 * radius;

  if (line == NQ_LINE_COLUMN)
    cairo_rectangle (canvas->cr, center.x - 0.9 * radius, center.y - 0.9 * radius, 1.8 * radius,
                     1.8 * radius);
  else if (line == NQ_LINE_RISING)
    nq_canvas_add_circle (canvas, center, radius);
  else
    {
      cairo_move_to (canvas->cr, center.x - tip, center.y);
      cairo_rel_line_to (canvas->cr, tip, -tip);
      cairo_rel_line_to (canvas->cr, tip, tip);
      cairo_rel_line_to (canvas->cr, -tip, tip);
      cairo_close_path (canvas->cr);
    }
}

static void
paint_cell (NqCanvas *canvas,
            const NqGeometry *geometry,
            const NqMemory *memory,
            NqLine line,
            int index)
{
  const NqPalette *palette = &canvas->palette;
  NqPoint center = nq_memory_get_cell_center (geometry, line, index);
  double radius = get_radius (geometry);
  double back = (line == NQ_LINE_FALLING ? FAR_REACH : NEAR_REACH) / CELL_RADIUS * radius;
  NqPoint edge = { center.x + (line == NQ_LINE_RISING    ? back
                               : line == NQ_LINE_FALLING ? -back
                                                         : 0),
                   center.y + (line == NQ_LINE_COLUMN ? back : -back) };
  gboolean is_set = (memory->flags[line] >> index & 1) != 0;
  gboolean is_lit = (memory->lit[line] >> index & 1) != 0;
  char text[12];

  nq_canvas_set_color (canvas, is_lit ? palette->highlight : palette->ink, is_lit ? 1 : 0.35);
  nq_canvas_add_line (canvas, edge, center);
  nq_canvas_stroke (canvas, (is_lit ? 0.2 : 0.07) * radius);
  if (is_lit)
    {
      add_cell (canvas, line, center, 1.27 * radius);
      cairo_fill (canvas->cr);
    }

  add_cell (canvas, line, center, radius);
  nq_canvas_set_color (canvas, is_set ? palette->ink : palette->paper, 1);
  cairo_fill_preserve (canvas->cr);
  nq_canvas_set_color (canvas, is_lit ? palette->paper : palette->ink, 1);
  nq_canvas_stroke (canvas, 0.07 * radius);

  g_snprintf (text, sizeof text, "%d", index);
  nq_canvas_draw_text (canvas, text, center,
                       (NqTextStyle){ 1.15 * radius, is_set ? palette->paper : palette->ink,
                                      .bold = is_set, .max_width = 1.5 * radius });
}

/* For pointing, which works only where there is no bug. */
static int
nq_line_index (NqLine line, int size, NqSquare square)
{
  if (line == NQ_LINE_COLUMN)
    return square.column;
  return line == NQ_LINE_RISING ? square.row + square.column
                                : size - 1 + square.row - square.column;
}

static char *
write_formula (const NqMemory *memory, NqLine line, int size)
{
  if (!memory->has_focus)
    return g_strdup ("");
  return nq_formula_work_out (line, &(NqProgram){ size, .bug = memory->bug }, memory->focus,
                              memory->indexes[line]);
}

static void
paint_legend (NqCanvas *canvas, const NqGeometry *geometry, const NqMemory *memory, NqLine line)
{
  static const double lefts[] = { -0.08, 0.27, 0.65, 1.14 };
  double side = geometry->board.width;
  double font = 0.038 * side;
  NqPoint at = { geometry->board.x + lefts[line] * side,
                 geometry->board.y + side +
                     (FAR_REACH / CELL_RADIUS + 1.7) * get_radius (geometry) + 0.8 * font };
  NqTextStyle style = { font, canvas->palette.ink, .align = -1,
                        .max_width = (lefts[line + 1] - lefts[line]) * side - 1.6 * font };
  g_autofree char *name = g_strdup_printf ("%s %s[%s]", arrows[line], nq_line_names[line],
                                           nq_formula_get (line, memory->bug));
  g_autofree char *sum = write_formula (memory, line, geometry->size);

  add_cell (canvas, line, at, 0.4 * font);
  nq_canvas_set_color (canvas, canvas->palette.ink, 1);
  nq_canvas_stroke (canvas, 0.06 * font);
  nq_canvas_draw_text (canvas, name, (NqPoint){ at.x + 0.8 * font, at.y }, style);
  style.color = canvas->palette.highlight;
  style.bold = TRUE;
  nq_canvas_draw_text (canvas, sum, (NqPoint){ at.x + 2 * font, at.y + 1.4 * font }, style);
}

static void
paint_word (NqCanvas *canvas,
            const NqGeometry *geometry,
            int place,
            const char *name,
            guint32 word,
            double slide)
{
  double height = get_word_height (geometry->size) * geometry->board.width;
  NqRect strip = { geometry->board.x,
                   geometry->board.y + (1 + WORD_GAP) * geometry->board.height +
                       (place + (place == N_WORDS - 1) * 0.2) * height,
                   geometry->board.width, 0.88 * height };
  NqColor color = place == N_WORDS - 1 ? canvas->palette.highlight : canvas->palette.ink;

  nq_canvas_draw_text (canvas, name,
                       (NqPoint){ strip.x - 0.02 * strip.width, strip.y + strip.height / 2 },
                       (NqTextStyle){ MIN (0.04 * strip.width, height), color, .align = 1,
                                      .max_width = 0.9 * WORD_NAME_WIDTH * strip.width });

  cairo_save (canvas->cr);
  nq_canvas_add_rect (canvas, strip);
  cairo_clip (canvas->cr);
  for (int column = 0; column < geometry->size; column++)
    {
      NqRect cell = { strip.x + (column + slide + 0.03) * geometry->square, strip.y,
                      0.94 * geometry->square, strip.height };
      gboolean is_set = (word & nq_bit (column)) != 0;

      nq_canvas_add_rect (canvas, cell);
      nq_canvas_set_color (canvas, color, is_set ? 1 : 0.1);
      cairo_fill (canvas->cr);
      nq_canvas_draw_text (
          canvas, is_set ? "1" : "0",
          (NqPoint){ cell.x + cell.width / 2, cell.y + cell.height / 2 },
          (NqTextStyle){ 0.62 * height, is_set ? canvas->palette.paper : color, .bold = is_set });
    }
  cairo_restore (canvas->cr);
}

typedef struct
{
  const NqGeometry *geometry;
  const NqMemory *memory;
  NqLine line;
} Array;

static void
paint_unlit_array (NqCanvas *canvas, NqRect box, gconstpointer data)
{
  const Array *array = data;
  NqMemory unlit = *array->memory;

  unlit.lit[array->line] = 0;
  for (int index = 0; index < count_cells (array->line, array->geometry->size); index++)
    paint_cell (canvas, array->geometry, &unlit, array->line, index);
}

void
nq_memory_paint (NqCanvas *canvas, const NqGeometry *geometry, const NqMemory *memory)
{
  NqRect board = geometry->board;
  NqRect around = { board.x - board.width / 2, board.y - board.height / 2, 2 * board.width,
                    2 * board.height };

  if (memory->kind == NQ_MEMORY_WORDS)
    {
      paint_word (canvas, geometry, 0, "columns", memory->flags[NQ_LINE_COLUMN], 0);
      paint_word (canvas, geometry, 1, "rising ←", memory->flags[NQ_LINE_RISING], memory->slide);
      paint_word (canvas, geometry, 2, "falling →", memory->flags[NQ_LINE_FALLING], -memory->slide);
      paint_word (canvas, geometry, 3, "free", memory->free, 0);
    }

  for (int line = NQ_N_LINES - 1; line >= 0 && memory->kind == NQ_MEMORY_FLAGS; line--)
    {
      nq_stamp (canvas, around, paint_unlit_array, &(Array){ geometry, memory, line },
                "array %d %" G_GUINT64_FORMAT, line, memory->flags[line]);
      if (memory->lit[line] != 0)
        paint_cell (canvas, geometry, memory, line, __builtin_ctzll (memory->lit[line]));
      paint_legend (canvas, geometry, memory, line);
    }
}

static void
light_line (NqScene *scene, NqLine line, int index)
{
  int size = scene->position.size;

  scene->memory.indexes[line] = index;
  scene->memory.lit[line] = G_GUINT64_CONSTANT (1) << index;
  for (int i = 0; i < size * size; i++)
    if (nq_line_index (line, size, (NqSquare){ i / size, i % size }) == index)
      nq_scene_mark (scene, NQ_MARK_LIT, (NqSquare){ i / size, i % size });
}

gboolean
nq_memory_point_at (NqScene *scene, const NqGeometry *geometry, NqPoint point)
{
  NqMemory *memory = &scene->memory;
  NqSquare square = nq_geometry_pick (geometry, point);

  if (memory->kind != NQ_MEMORY_FLAGS)
    return FALSE;

  if (nq_square_on_board (square, geometry->size))
    {
      memory->has_focus = TRUE;
      memory->focus = square;
      for (NqLine line = 0; line < NQ_N_LINES; line++)
        light_line (scene, line, nq_line_index (line, geometry->size, square));
      return TRUE;
    }

  for (NqLine line = 0; line < NQ_N_LINES; line++)
    for (int index = 0; index < count_cells (line, geometry->size); index++)
      {
        NqPoint center = nq_memory_get_cell_center (geometry, line, index);

        if (hypot (center.x - point.x, center.y - point.y) > 1.4 * get_radius (geometry))
          continue;
        memory->has_focus = FALSE;
        memset (memory->lit, 0, sizeof memory->lit);
        light_line (scene, line, index);
        return TRUE;
      }
  return FALSE;
}
