#include "draw/nq-annotation-painter.h"

#include <math.h>

/* In squares. */
#define CLEARANCE 0.45       /* from the middle of a square that has something on it */
#define SMALL_CLEARANCE 0.23 /* the same for a number or a small cross */
#define SLANT_CLEARANCE 0.1  /* more, since a queen's crown and foot reach towards the corners */
#define MIN_ARROW 0.5
#define LANES_WIDTH 0.9
#define LABEL_WIDTH 1.9

/* In widths of a stroke. */
#define HEAD_LENGTH 2.7
#define HEAD_WIDTH 2.9
#define LANE_PITCH 2.3
#define EDGE 0.17

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares its argument. */
#define FOR_EACH_ANNOTATION(item, scene)                                                           \
  for (const NqAnnotation *item = (scene)->annotations.items;                                      \
       (item) < (scene)->annotations.items + (scene)->annotations.length; (item)++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* On a small board, a stroke that grew with the squares would outweigh the queens. */
static double
get_stroke (const NqGeometry *geometry)
{
  return MIN (0.15 * geometry->square, 0.0085 * geometry->board.width + 0.065 * geometry->square);
}

void
nq_annotations_paint_shades (NqCanvas *canvas, const NqGeometry *geometry, const NqScene *scene)
{
  double rim = 0.04 * geometry->square;

  FOR_EACH_ANNOTATION (shade, scene)
    if (shade->kind == NQ_ANNOTATION_SHADE)
      {
        NqRect box = nq_geometry_get_square (geometry, shade->square);

        /* The rim tells a shade from a dark square where there is no colour. */
        nq_canvas_add_rect (canvas, box);
        nq_canvas_set_color (canvas,
                             canvas->look.style == NQ_STYLE_PRINT
                                 ? canvas->palette.on_square
                                 : canvas->palette.shades[shade->pen],
                             1);
        cairo_fill (canvas->cr);
        if (canvas->look.style != NQ_STYLE_PRINT)
          continue;
        nq_canvas_add_rect (canvas, (NqRect){ box.x + rim / 2, box.y + rim / 2, box.width - rim,
                                              box.height - rim });
        nq_canvas_set_color (canvas, canvas->palette.shades[shade->pen], 1);
        cairo_fill (canvas->cr);
      }
}

/* An arrow's place on its line. The line is named by the smallest step along it, which points down
 * or right, and by how far it passes from the corner. */
typedef struct
{
  const NqAnnotation *arrow;
  NqSquare way;
  int offset;
  int low, high;
  int lane, n_lanes;
} Stretch;

static Stretch
find_stretch (const NqAnnotation *arrow)
{
  NqSquare way = { arrow->to.row - arrow->square.row, arrow->to.column - arrow->square.column };
  int divisor = abs (way.row);
  int ends[2];

  for (int rest = abs (way.column), next; rest != 0; divisor = rest, rest = next)
    next = divisor % rest;
  divisor = MAX (divisor, 1) * (way.row < 0 || (way.row == 0 && way.column < 0) ? -1 : 1);
  way = (NqSquare){ way.row / divisor, way.column / divisor };
  ends[0] = arrow->square.row * way.row + arrow->square.column * way.column;
  ends[1] = arrow->to.row * way.row + arrow->to.column * way.column;
  return (Stretch){ arrow, way, arrow->square.row * way.column - arrow->square.column * way.row,
                    MIN (ends[0], ends[1]), MAX (ends[0], ends[1]) };
}

static int
compare_lines (const Stretch *a, const Stretch *b)
{
  if (!nq_square_equal (a->way, b->way))
    return a->way.row != b->way.row ? a->way.row - b->way.row : a->way.column - b->way.column;
  return a->offset - b->offset;
}

static int
compare_stretches (gconstpointer first, gconstpointer second)
{
  const Stretch *a = first;
  const Stretch *b = second;

  if (compare_lines (a, b) != 0)
    return compare_lines (a, b);
  return a->low != b->low ? a->low - b->low : a->high - b->high;
}

/* Arrows that overlap on a line, directly or through others, each take the first free lane. */
static void
share_out_lanes (Stretch *stretches, guint length)
{
  int free_from[NQ_MAX_ANNOTATIONS];

  for (guint first = 0, end; first < length; first = end)
    {
      int reach = G_MAXINT;
      int n_lanes = 0;

      for (end = first; end < length && compare_lines (&stretches[first], &stretches[end]) == 0 &&
                        stretches[end].low < reach;
           end++)
        {
          Stretch *next = &stretches[end];

          while (next->lane < n_lanes && free_from[next->lane] > next->low)
            next->lane++;
          n_lanes = MAX (n_lanes, next->lane + 1);
          free_from[next->lane] = next->high;
          reach = end == first ? next->high : MAX (reach, next->high);
        }
      for (guint i = first; i < end; i++)
        stretches[i].n_lanes = n_lanes;
    }
}

static gboolean
is_occupied (const NqScene *scene, NqSquare square)
{
  return nq_position_has_queen (&scene->position, square) ||
         nq_position_has_block (&scene->position, square) ||
         nq_scene_has_mark (scene, NQ_MARK_GHOST, square) ||
         nq_scene_has_mark (scene, NQ_MARK_CROSS, square) ||
         nq_scene_has_mark (scene, NQ_MARK_TICK, square) ||
         nq_annotations_find (&scene->annotations, NQ_ANNOTATION_RING, square) != NULL ||
         nq_annotations_find (&scene->annotations, NQ_ANNOTATION_CROSS, square) != NULL;
}

static gboolean
has_small_mark (const NqScene *scene, NqSquare square)
{
  return nq_scene_has_mark (scene, NQ_MARK_REJECTED, square) ||
         *scene->labels[square.row][square.column] != '\0';
}

/* What a label stands on: two half circles whose middles are @reach from @at. */
typedef struct
{
  NqPoint at;
  double reach, radius;
  NqTextStyle style;
} Plate;

/* It may be wider than its square, but stays on the board, and goes to the foot of a queen. */
static Plate
lay_out_label (NqCanvas *canvas,
               const NqGeometry *geometry,
               const NqScene *scene,
               const NqAnnotation *label)
{
  NqRect board = geometry->board;
  double size = MIN (0.4 * geometry->square, 0.02 * board.width + 0.19 * geometry->square);
  Plate plate = { nq_geometry_get_center (geometry, label->square), .radius = 0.62 * size,
                  .style = { size, 0x000000, .bold = TRUE,
                             .max_width =
                                 MIN (LABEL_WIDTH * geometry->square, 0.8 * board.width) } };
  double margin;

  plate.reach =
      MAX (nq_canvas_measure_text (canvas, label->text, plate.style) / 2 - 0.45 * plate.radius, 0);
  margin = plate.reach + 1.3 * plate.radius;
  plate.at.x = CLAMP (plate.at.x, board.x + margin, board.x + board.width - margin);
  if (is_occupied (scene, label->square))
    plate.at.y += geometry->square / 2 - plate.radius;
  return plate;
}

/* How far an arrow keeps from the middle of @square, on its way to or from @other. */
static double
find_clearance (NqCanvas *canvas,
                const NqGeometry *geometry,
                const NqScene *scene,
                NqSquare square,
                NqSquare other)
{
  const NqAnnotation *label =
      nq_annotations_find (&scene->annotations, NQ_ANNOTATION_LABEL, square);
  double angle = atan2 (other.row - square.row, other.column - square.column);
  double middle = nq_geometry_get_center (geometry, square).x;
  Plate plate;

  if (is_occupied (scene, square))
    return (CLEARANCE + SLANT_CLEARANCE * fabs (sin (2 * angle))) * geometry->square;
  if (label == NULL)
    return (has_small_mark (scene, square)
                ? SMALL_CLEARANCE + SLANT_CLEARANCE * fabs (sin (2 * angle)) / 2
                : 0.02) *
           geometry->square;
  plate = lay_out_label (canvas, geometry, scene, label);
  return 0.07 * geometry->square +
         MIN (plate.radius / MAX (fabs (sin (angle)), 0.01),
              (plate.reach + plate.radius + copysign (1, cos (angle)) * (plate.at.x - middle)) /
                  MAX (fabs (cos (angle)), 0.01));
}

static void
paint_arrow (NqCanvas *canvas,
             const NqGeometry *geometry,
             const NqScene *scene,
             const Stretch *stretch)
{
  const NqAnnotation *arrow = stretch->arrow;
  NqPoint from = nq_geometry_get_center (geometry, arrow->square);
  NqPoint to = nq_geometry_get_center (geometry, arrow->to);
  double length = hypot (to.x - from.x, to.y - from.y);
  double width =
      MIN (get_stroke (geometry), LANES_WIDTH * geometry->square / (LANE_PITCH * stretch->n_lanes));
  double aside = (stretch->lane - (stretch->n_lanes - 1) / 2.0) * LANE_PITCH * width /
                 hypot (stretch->way.row, stretch->way.column);
  double start = find_clearance (canvas, geometry, scene, arrow->square, arrow->to);
  double tip = find_clearance (canvas, geometry, scene, arrow->to, arrow->square);
  double squeeze = MIN ((length - MIN_ARROW * geometry->square) / (start + tip), 1);
  double neck;

  start *= squeeze;
  tip = length - tip * squeeze;
  neck = tip - HEAD_LENGTH * width;

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, from.x + aside * stretch->way.row,
                   from.y - aside * stretch->way.column);
  cairo_rotate (canvas->cr, atan2 (to.y - from.y, to.x - from.x));
  nq_canvas_add_line (canvas, (NqPoint){ start, -width / 2 }, (NqPoint){ neck, -width / 2 });
  cairo_line_to (canvas->cr, neck, -HEAD_WIDTH * width / 2);
  cairo_line_to (canvas->cr, tip, 0);
  cairo_line_to (canvas->cr, neck, HEAD_WIDTH * width / 2);
  cairo_line_to (canvas->cr, neck, width / 2);
  cairo_line_to (canvas->cr, start, width / 2);
  cairo_close_path (canvas->cr);
  nq_canvas_set_color (canvas, canvas->palette.pen_edges[arrow->pen], 1);
  cairo_set_line_width (canvas->cr, 2 * EDGE * width);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (canvas->cr);
  nq_canvas_set_color (canvas, canvas->palette.pens[arrow->pen], 1);
  cairo_fill (canvas->cr);
  cairo_restore (canvas->cr);
}

void
nq_annotations_paint_arrows (NqCanvas *canvas, const NqGeometry *geometry, const NqScene *scene)
{
  g_autoptr (GArray) stretches = g_array_new (FALSE, FALSE, sizeof (Stretch));

  FOR_EACH_ANNOTATION (arrow, scene)
    if (arrow->kind == NQ_ANNOTATION_ARROW && !nq_square_equal (arrow->square, arrow->to))
      {
        Stretch stretch = find_stretch (arrow);

        g_array_append_val (stretches, stretch);
      }
  g_array_sort (stretches, compare_stretches);
  share_out_lanes ((Stretch *) stretches->data, stretches->len);
  for (guint i = 0; i < stretches->len; i++)
    paint_arrow (canvas, geometry, scene, &g_array_index (stretches, Stretch, i));
}

static void
paint_ring_or_cross (NqCanvas *canvas, const NqGeometry *geometry, const NqAnnotation *sign)
{
  NqPoint at = nq_geometry_get_center (geometry, sign->square);
  double width = (sign->kind == NQ_ANNOTATION_RING ? 0.6 : 0.85) * get_stroke (geometry);
  double arm = 0.24 * geometry->square;

  if (sign->kind == NQ_ANNOTATION_RING)
    nq_canvas_add_circle (canvas, at, 0.49 * geometry->square - 0.7 * width);
  for (int way = -1; way <= 1 && sign->kind == NQ_ANNOTATION_CROSS; way += 2)
    nq_canvas_add_line (canvas, (NqPoint){ at.x - arm, at.y - way * arm },
                        (NqPoint){ at.x + arm, at.y + way * arm });
  nq_canvas_set_color (canvas, canvas->palette.pen_edges[sign->pen], 1);
  cairo_set_line_width (canvas->cr, width + 2 * EDGE * get_stroke (geometry));
  cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke_preserve (canvas->cr);
  nq_canvas_set_color (canvas, canvas->palette.pens[sign->pen], 1);
  nq_canvas_stroke (canvas, width);
}

static void
paint_label (NqCanvas *canvas,
             const NqGeometry *geometry,
             const NqScene *scene,
             const NqAnnotation *label)
{
  Plate plate = lay_out_label (canvas, geometry, scene, label);

  cairo_new_sub_path (canvas->cr);
  cairo_arc (canvas->cr, plate.at.x + plate.reach, plate.at.y, plate.radius, -G_PI / 2, G_PI / 2);
  cairo_arc (canvas->cr, plate.at.x - plate.reach, plate.at.y, plate.radius, G_PI / 2,
             3 * G_PI / 2);
  cairo_close_path (canvas->cr);
  nq_canvas_set_color (canvas, 0xffffff, 1);
  cairo_fill_preserve (canvas->cr);
  nq_canvas_set_color (canvas, plate.style.color, 1);
  nq_canvas_stroke (canvas, 0.05 * plate.style.size);
  nq_canvas_draw_text (canvas, label->text, plate.at, plate.style);
}

void
nq_annotations_paint_signs (NqCanvas *canvas, const NqGeometry *geometry, const NqScene *scene)
{
  FOR_EACH_ANNOTATION (sign, scene)
    if (sign->kind == NQ_ANNOTATION_RING || sign->kind == NQ_ANNOTATION_CROSS)
      paint_ring_or_cross (canvas, geometry, sign);
  FOR_EACH_ANNOTATION (label, scene)
    if (label->kind == NQ_ANNOTATION_LABEL)
      paint_label (canvas, geometry, scene, label);
}
