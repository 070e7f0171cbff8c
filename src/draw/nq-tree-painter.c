#include "draw/nq-tree-painter.h"

#include "draw/nq-marks.h"
#include "draw/nq-painter.h"

/* In leaf pitches. */
#define BOARD_SIDE 0.86
#define NODE_RADIUS 0.38

static const NqNode *
get_node (const NqTree *tree, guint index)
{
  return &g_array_index (tree->nodes, NqNode, index);
}

static NqRect
square_about (NqPoint center, double side)
{
  return (NqRect){ center.x - side / 2, center.y - side / 2, side, side };
}

static void
paint_verdict (NqCanvas *canvas, const NqNode *node, NqRect box)
{
  NqPalette on_paper = nq_look_get_palette (&(NqLook){ NQ_STYLE_MODERN, canvas->look.dark });

  if (canvas->look.style == NQ_STYLE_PRINT)
    on_paper.good = on_paper.bad = canvas->palette.ink;
  if (node->kind == NQ_NODE_SOLUTION)
    nq_marks_paint_tick (canvas, box, on_paper.good);
  else if (node->kind == NQ_NODE_DEAD_END)
    nq_marks_paint_cross (canvas, box, on_paper.bad);
}

/* A wide tree needs more height for its branches to fan out in. */
static double
get_level_pitch (const NqTree *tree)
{
  return 1.3 + tree->width / 50.0;
}

double
nq_tree_figure_get_aspect (const NqTree *tree)
{
  return (tree->depth * get_level_pitch (tree) + 1.6) / (tree->width + 0.2);
}

void
nq_tree_figure_paint (NqCanvas *canvas, const NqTree *tree, gboolean blank, NqRect box)
{
  double pitch = box.width / (tree->width + 0.2);
  double level = get_level_pitch (tree) * pitch;
  double half = BOARD_SIDE * pitch / 2;
  NqCoordinates coordinates = canvas->look.coordinates;

  canvas->look.coordinates = NQ_COORDINATES_NONE;
  for (guint i = 0; i < tree->nodes->len; i++)
    {
      const NqNode *node = get_node (tree, i);
      NqPoint center = { box.x + (node->x + 0.1) * pitch,
                         box.y + 0.55 * pitch + node->queens.rows * level };
      NqScene scene = { .position = nq_position_from_prefix (tree->size, blank ? &(NqPrefix){ 0 }
                                                                               : &node->queens) };

      if (node->parent >= 0)
        {
          nq_canvas_add_line (canvas,
                              (NqPoint){ box.x + (get_node (tree, node->parent)->x + 0.1) * pitch,
                                         center.y - level + half },
                              (NqPoint){ center.x, center.y - half });
          nq_canvas_set_color (canvas, canvas->palette.ink, 1);
          nq_canvas_stroke (canvas, 0.012 * pitch);
        }
      nq_paint_scene (canvas, &scene, square_about (center, 2 * half));
      if (!blank)
        paint_verdict (canvas, node,
                       square_about ((NqPoint){ center.x, center.y + 0.68 * pitch }, 0.6 * pitch));
    }
  canvas->look.coordinates = coordinates;
}

NqPoint
nq_tree_map_locate (const NqNode *node, NqPoint pitch)
{
  return (NqPoint){ node->x * pitch.x, 0.6 * pitch.x + node->queens.rows * pitch.y };
}

static void
paint_map_node (NqCanvas *canvas, const NqNode *node, NqPoint center, double radius)
{
  const NqPalette *palette = &canvas->palette;
  NqRect below = square_about ((NqPoint){ center.x, center.y + 1.7 * radius }, 2.2 * radius);
  char text[12];

  if (node->kind >= NQ_NODE_REJECTED)
    radius *= 0.6;

  nq_canvas_add_circle (canvas, center, radius);
  nq_canvas_set_color (canvas, node->on_path ? palette->highlight : palette->paper, 1);
  cairo_fill_preserve (canvas->cr);
  nq_canvas_set_color (canvas, node->on_path ? palette->highlight : palette->ink,
                       node->kind == NQ_NODE_AHEAD ? 0.3 : 1);
  nq_canvas_stroke (canvas, 1);

  if (node->queens.rows > 0)
    {
      g_snprintf (text, sizeof text, "%d", node->queens.columns[node->queens.rows - 1]);
      nq_canvas_draw_text (canvas, text, center,
                           (NqTextStyle){ 1.25 * radius,
                                          node->on_path ? palette->paper : palette->ink,
                                          .bold = node->on_path, .max_width = 1.6 * radius });
    }
  if (node->kind == NQ_NODE_FOLDED)
    nq_canvas_draw_text (canvas, "…", (NqPoint){ center.x, center.y + 1.2 * radius },
                         (NqTextStyle){ 1.5 * radius, palette->ink });
  paint_verdict (canvas, node, below);
}

void
nq_tree_map_paint (NqCanvas *canvas, const NqTree *tree, NqPoint pitch)
{
  for (guint i = 1; i < tree->nodes->len; i++)
    {
      const NqNode *node = get_node (tree, i);

      nq_canvas_add_line (canvas, nq_tree_map_locate (get_node (tree, node->parent), pitch),
                          nq_tree_map_locate (node, pitch));
      nq_canvas_set_color (canvas, node->on_path ? canvas->palette.highlight : canvas->palette.ink,
                           node->kind == NQ_NODE_AHEAD ? 0.3 : 1);
      cairo_set_dash (canvas->cr, (const double[]){ 2, 4 }, node->kind == NQ_NODE_AHEAD ? 2 : 0, 0);
      nq_canvas_stroke (canvas, node->on_path ? 3 : 1);
    }
  cairo_set_dash (canvas->cr, NULL, 0, 0);

  for (guint i = 0; i < tree->nodes->len; i++)
    paint_map_node (canvas, get_node (tree, i), nq_tree_map_locate (get_node (tree, i), pitch),
                    NODE_RADIUS * pitch.x);
}
