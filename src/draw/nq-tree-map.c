#include "draw/nq-tree-map.h"

#include "draw/nq-marks.h"

#include <glib/gi18n.h>
#include <math.h>

/* In pixels, before any zoom. */
#define MIN_UNIT 20.0
#define MAX_UNIT 64.0
#define MIN_LEVEL 27.0
#define MAX_LEVEL 84.0
#define FIGURE_WIDTH 380

#define FIGURE_ROWS 12

#define AHEAD_ALPHA 0.35

typedef struct
{
  NqPoint origin; /* the left of the root's level */
  double unit;
  double level;
  double radius;
  int n_hidden; /* levels after the root's */
  int n_levels;
  gboolean picks_rows;
  gboolean fills_columns;
} Layout;

static double
get_label_width (NqRect box)
{
  return CLAMP (0.11 * box.width, 44, 90);
}

/* The zoom at which @box is as wide as a figure, if it then has room for @n_rows. */
static double
fit_zoom (NqRect box, int n_rows)
{
  return MIN (box.width / FIGURE_WIDTH, box.height / (MIN_LEVEL * (n_rows + 2)));
}

/* A large panel shows a larger map, as a slide does. A small one shows less of the tree. */
static double
get_panel_zoom (NqRect box)
{
  return MAX (fit_zoom (box, FIGURE_ROWS), 1);
}

static NqRect
unzoom (NqRect box, double zoom)
{
  return (NqRect){ 0, 0, box.width / zoom, box.height / zoom };
}

double
nq_tree_map_get_capacity (NqRect box)
{
  box = unzoom (box, get_panel_zoom (box));
  return (box.width - get_label_width (box)) / MIN_UNIT;
}

/* It keeps to the top, and shows the levels down to @focus if it cannot show them all. */
static Layout
lay_out (const NqTree *tree, NqRect box, int focus)
{
  double room = box.width - get_label_width (box);
  Layout layout = { .picks_rows = tree->picks_rows,
                    .fills_columns = tree->fills_columns,
                    .unit = MIN (room / tree->width, MAX_UNIT),
                    .n_levels = MAX ((int) (box.height / MIN_LEVEL - 0.5), 3) };

  if (focus < 0)
    focus = (int) tree->current;
  layout.n_levels = MIN (layout.n_levels, tree->size + 1);
  layout.n_hidden =
      MAX (MIN (g_array_index (tree->nodes, NqNode, focus).queens.rows + 2, tree->size + 1) -
               layout.n_levels,
           0);
  layout.level = MIN (box.height / (layout.n_levels + 0.5), MAX_LEVEL);
  layout.radius = MIN (0.44 * layout.unit, 0.33 * layout.level);
  layout.origin = (NqPoint){ box.x + box.width - (room + tree->width * layout.unit) / 2,
                             box.y + 0.45 * layout.level };
  return layout;
}

static gboolean
is_shown (const Layout *layout, int depth)
{
  return depth == 0 || (depth > layout->n_hidden && depth < layout->n_hidden + layout->n_levels);
}

static NqPoint
locate (const Layout *layout, const NqNode *node)
{
  return (NqPoint){ layout->origin.x + node->x * layout->unit,
                    layout->origin.y +
                        MAX (node->queens.rows - layout->n_hidden, 0) * layout->level };
}

static NqColor
choose_color (const NqPalette *palette, const NqNode *node)
{
  if (node->kind == NQ_NODE_WRONG || node->kind == NQ_NODE_SKIPPED)
    return palette->bad_ink;
  return node->on_path ? palette->highlight : palette->ink;
}

static void
paint_branch (NqCanvas *canvas, const Layout *layout, const NqNode *parent, const NqNode *node)
{
  NqPoint from = locate (layout, parent);
  NqPoint to = locate (layout, node);
  NqColor color = choose_color (&canvas->palette, node);

  if (node->kind >= NQ_NODE_REJECTED)
    to.y -= 0.5 * layout->radius;
  nq_canvas_add_line (canvas, from, to);
  nq_canvas_set_color (canvas, color,
                       node->kind >= NQ_NODE_REJECTED && !node->on_path ? AHEAD_ALPHA : 1);
  if (node->kind == NQ_NODE_AHEAD)
    nq_canvas_stroke_dotted (canvas, 1.2);
  else if (node->kind == NQ_NODE_SKIPPED)
    nq_canvas_stroke_dotted (canvas, node->on_path ? 3 : 2);
  else
    nq_canvas_stroke (canvas, node->on_path ? 3 : 1);
}

static void
paint_loss (NqCanvas *canvas, const Layout *layout, const NqNode *node, NqPoint center)
{
  /* Translators: how many solutions lie below a square that a search skips. Keep it short. */
  g_autofree char *text = g_strdup_printf (_ ("%d lost"), node->n_lost);

  if (node->n_lost > 0)
    nq_canvas_draw_text (canvas, text, center,
                         (NqTextStyle){ layout->radius, canvas->palette.bad_ink, .bold = TRUE,
                                        .max_width = 0.92 * layout->unit });
}

static void
paint_node (NqCanvas *canvas, const Layout *layout, const NqNode *node, gboolean has_children)
{
  const NqPalette *palette = &canvas->palette;
  NqPoint center = locate (layout, node);
  double radius = layout->radius;
  NqColor color = choose_color (palette, node);
  gboolean is_filled =
      node->kind == NQ_NODE_WRONG || (node->on_path && node->kind != NQ_NODE_SKIPPED);
  char text[24];

  if (node->kind == NQ_NODE_REJECTED)
    {
      double side = MIN (2.6 * radius, 0.95 * layout->unit);

      nq_marks_paint_cross (canvas,
                            (NqRect){ center.x - side / 2, center.y - side / 2, side, side },
                            palette->bad_ink);
      return;
    }
  if (node->kind == NQ_NODE_AHEAD)
    {
      nq_canvas_add_circle (canvas, center, 0.3 * radius);
      nq_canvas_set_color (canvas, node->on_path ? palette->highlight : palette->ink,
                           node->on_path ? 1 : AHEAD_ALPHA);
      cairo_fill (canvas->cr);
      return;
    }

  nq_canvas_add_circle (canvas, center, radius);
  nq_canvas_set_color (canvas, is_filled ? color : palette->paper, 1);
  cairo_fill_preserve (canvas->cr);
  nq_canvas_set_color (canvas, color, 1);
  if (node->kind == NQ_NODE_SKIPPED)
    nq_canvas_stroke_dotted (canvas, 2);
  else
    nq_canvas_stroke (canvas, 1);
  if (node->queens.rows == 0)
    return;

  if (layout->picks_rows)
    g_snprintf (text, sizeof text, "%d,%d", node->row, node->queens.columns[node->queens.rows - 1]);
  else
    g_snprintf (text, sizeof text, "%d",
                layout->fills_columns ? node->printed.row : node->printed.column);
  nq_canvas_draw_text (canvas, text, center,
                       (NqTextStyle){ 1.3 * radius, is_filled ? palette->paper : color,
                                      .bold = node->on_path, .max_width = 1.6 * radius });

  center.y += 1.45 * radius;
  if (node->kind == NQ_NODE_FOLDED)
    nq_canvas_draw_text (canvas, "…", (NqPoint){ center.x, center.y - 0.4 * radius },
                         (NqTextStyle){ 1.5 * radius, palette->ink });
  else if (node->kind == NQ_NODE_SKIPPED)
    paint_loss (canvas, layout, node, (NqPoint){ center.x, center.y + 0.25 * radius });
  else if (node->kind == NQ_NODE_WRONG)
    nq_canvas_draw_text (canvas, "!", (NqPoint){ center.x + 1.2 * radius, center.y - 2.2 * radius },
                         (NqTextStyle){ 1.3 * radius, color, .bold = TRUE });
  else if (node->kind != NQ_NODE_INNER && !has_children)
    nq_marks_paint_verdict (canvas, center, 0.58 * radius, node->kind == NQ_NODE_SOLUTION);
}

static void
paint_labels (NqCanvas *canvas, const NqTree *tree, const Layout *layout, NqRect box)
{
  NqTextStyle style = { MIN (0.27 * get_label_width (box), 0.5 * layout->level),
                        canvas->palette.ink, .align = -1,
                        .max_width = 0.9 * get_label_width (box) };

  for (int level = 1; level < layout->n_levels; level++)
    nq_canvas_draw_text (canvas, tree->levels[layout->n_hidden + level - 1].text,
                         (NqPoint){ box.x, layout->origin.y + level * layout->level }, style);
  if (layout->n_hidden > 0)
    nq_canvas_draw_text (canvas, "⋮",
                         (NqPoint){ box.x + style.size, layout->origin.y + 0.3 * layout->level },
                         style);
}

static void
paint_map (NqCanvas *canvas, const NqTree *tree, NqRect box, int cursor, gboolean has_labels)
{
  const NqNode *nodes = (const NqNode *) tree->nodes->data;
  Layout layout = lay_out (tree, box, cursor);

  if (has_labels)
    paint_labels (canvas, tree, &layout, box);
  for (guint i = 1; i < tree->nodes->len; i++)
    if (is_shown (&layout, nodes[i].queens.rows))
      paint_branch (canvas, &layout,
                    is_shown (&layout, nodes[i].queens.rows - 1) ? &nodes[nodes[i].parent] : nodes,
                    &nodes[i]);
  for (guint i = 0; i < tree->nodes->len; i++)
    if (is_shown (&layout, nodes[i].queens.rows))
      paint_node (canvas, &layout, &nodes[i],
                  i + 1 < tree->nodes->len && nodes[i + 1].parent == (int) i);

  if (cursor < 0)
    return;
  nq_canvas_add_circle (canvas, locate (&layout, &nodes[cursor]), layout.radius + 3);
  nq_canvas_set_color (canvas, canvas->palette.strong_ink, 1);
  nq_canvas_stroke (canvas, 2);
}

static void
paint_zoomed (NqCanvas *canvas,
              const NqTree *tree,
              NqRect box,
              double zoom,
              int cursor,
              gboolean has_labels)
{
  double scale = canvas->scale;

  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, box.x, box.y);
  cairo_scale (canvas->cr, zoom, zoom);
  canvas->scale *= zoom;
  paint_map (canvas, tree, unzoom (box, zoom), cursor, has_labels);
  canvas->scale = scale;
  cairo_restore (canvas->cr);
}

void
nq_tree_map_paint (NqCanvas *canvas, const NqTree *tree, NqRect box, int cursor)
{
  paint_zoomed (canvas, tree, box, get_panel_zoom (box), cursor, TRUE);
}

void
nq_tree_map_paint_figure (NqCanvas *canvas, const NqTree *tree, NqRect box)
{
  double zoom = fit_zoom (box, MIN (tree->size, FIGURE_ROWS));

  if (zoom >= 1e-4)
    paint_zoomed (canvas, tree, box, zoom, -1, canvas->look.coordinates != NQ_COORDINATES_NONE);
}

int
nq_tree_map_pick (const NqTree *tree, NqRect box, NqPoint point)
{
  double zoom = get_panel_zoom (box);
  NqPoint at = { (point.x - box.x) / zoom, (point.y - box.y) / zoom };
  Layout layout = lay_out (tree, unzoom (box, zoom), -1);
  double nearest = 1.3 * layout.radius;
  int picked = -1;

  for (guint i = 0; i < tree->nodes->len; i++)
    {
      const NqNode *node = &g_array_index (tree->nodes, NqNode, i);
      NqPoint center = locate (&layout, node);
      double distance = hypot (center.x - at.x, center.y - at.y);

      if (distance < nearest && is_shown (&layout, node->queens.rows))
        {
          nearest = distance;
          picked = (int) i;
        }
    }
  return picked;
}
