#include "config.h"

#include "draw/nq-tree-figure.h"

#include "draw/nq-marks.h"
#include "draw/nq-painter.h"

#include <glib/gi18n.h>

/* In units of a leaf's width. A narrow tree is spread out to a wide page. */
#define BOARD_SIDE 0.86
#define STUB_LENGTH 0.16
#define MIN_WIDTH 11.0

/* As fractions of the figure's width. */
#define LABEL_WIDTH 0.075
#define LEGEND_HEIGHT 0.045
#define TYPE_SIZE 0.017

typedef struct
{
  const NqTree *tree;
  NqPoint origin; /* the top left of the place of the first leaf, in the root's level */
  double unit;
  double level;
  double spread; /* the leaves of a narrow tree stand further apart */
} Layout;

/* For a figure of width 1. A wide tree needs more height for its branches to fan out in. */
static Layout
lay_out (const NqTree *tree)
{
  double unit = (1 - LABEL_WIDTH) / (MAX (tree->width, MIN_WIDTH) + 0.6);
  double spread = MAX (MIN_WIDTH / tree->width, 1);

  return (Layout){ tree,
                   { (1 + LABEL_WIDTH - tree->width * spread * unit) / 2, 0.1 * unit },
                   unit,
                   (1.35 + tree->width / 50) * unit,
                   spread };
}

double
nq_tree_figure_get_aspect (const NqTree *tree)
{
  Layout layout = lay_out (tree);

  return tree->depth * layout.level + 1.65 * layout.unit + LEGEND_HEIGHT;
}

static NqRect
get_board (const Layout *layout, const NqNode *node)
{
  double side = BOARD_SIDE * layout->unit;

  return (NqRect){ layout->origin.x + node->x * layout->spread * layout->unit - side / 2,
                   layout->origin.y + node->queens.rows * layout->level, side, side };
}

/* A branch leaves its board from under the column that it tries. */
static NqPoint
get_port (const Layout *layout, const NqNode *node, int column, double drop)
{
  NqRect board = get_board (layout, node);

  return (NqPoint){ board.x + (column + 0.5) * board.width / layout->tree->size,
                    board.y + board.height + drop * layout->unit };
}

static void
paint_stub (NqCanvas *canvas, NqPoint from, NqPoint to, double side)
{
  nq_canvas_add_line (canvas, from, (NqPoint){ to.x, to.y - 0.3 * side });
  nq_canvas_set_color (canvas, canvas->palette.bad_ink, 1);
  nq_canvas_stroke (canvas, 0.05 * side);
  nq_marks_paint_cross (canvas, (NqRect){ to.x - side / 2, to.y - side / 2, side, side },
                        canvas->palette.bad_ink);
}

static void
paint_node (NqCanvas *canvas, const Layout *layout, const NqNode *node, gboolean blank)
{
  const NqTree *tree = layout->tree;
  NqRect board = get_board (layout, node);
  NqScene scene = { .position = nq_position_from_prefix (tree->size, blank ? &(NqPrefix){ 0 }
                                                                           : &node->queens) };

  if (node->parent >= 0)
    {
      const NqNode *parent = &g_array_index (tree->nodes, NqNode, node->parent);
      int column = node->queens.columns[node->queens.rows - 1];
      NqPoint bend = get_port (layout, parent, column, 1.6 * STUB_LENGTH);
      NqRect above = get_board (layout, parent);

      /* On homework, a branch must not give its column away. */
      if (blank)
        bend = (NqPoint){ above.x + above.width / 2, above.y + above.height };
      else
        nq_canvas_add_line (canvas, get_port (layout, parent, column, 0), bend);
      nq_canvas_add_line (canvas, bend, (NqPoint){ board.x + board.width / 2, board.y });
      nq_canvas_set_color (canvas, canvas->palette.ink, 1);
      nq_canvas_stroke (canvas, 0.014 * layout->unit);
    }
  nq_paint_scene (canvas, &scene, board);
  if (blank)
    return;

  for (guint32 rest = node->rejected; rest != 0; rest &= rest - 1)
    paint_stub (canvas, get_port (layout, node, nq_first_column (rest), 0),
                get_port (layout, node, nq_first_column (rest), STUB_LENGTH),
                1.4 * board.width / MAX (tree->size, 4));
  if (node->kind == NQ_NODE_SOLUTION || node->kind == NQ_NODE_DEAD_END)
    nq_marks_paint_verdict (
        canvas,
        (NqPoint){ board.x + board.width / 2,
                   board.y + board.height + (node->rejected != 0 ? 0.45 : 0.25) * layout->unit },
        0.16 * layout->unit, node->kind == NQ_NODE_SOLUTION);
}

static void
paint_legend (NqCanvas *canvas, NqRect box)
{
  const char *const meanings[] = { _ ("an attacked square"), _ ("a dead end"), _ ("a solution") };
  double size = TYPE_SIZE * box.width;

  for (int i = 0; i < 3; i++)
    {
      NqPoint at = { box.x + (0.2 + 0.25 * i) * box.width,
                     box.y + box.height - 0.55 * LEGEND_HEIGHT * box.width };

      if (i == 0)
        paint_stub (canvas, (NqPoint){ at.x, at.y - 0.9 * size },
                    (NqPoint){ at.x, at.y + 0.2 * size }, 1.6 * size);
      else
        nq_marks_paint_verdict (canvas, at, 0.6 * size, i == 2);
      nq_canvas_draw_text (
          canvas, meanings[i], (NqPoint){ at.x + size, at.y },
          (NqTextStyle){ size, canvas->palette.ink, .align = -1, .max_width = 0.21 * box.width });
    }
}

void
nq_tree_figure_paint (NqCanvas *canvas, const NqTree *tree, gboolean blank, NqRect box)
{
  Layout layout = lay_out (tree);
  NqCoordinates coordinates = canvas->look.coordinates;

  layout.origin =
      (NqPoint){ box.x + layout.origin.x * box.width, box.y + layout.origin.y * box.width };
  layout.unit *= box.width;
  layout.level *= box.width;

  canvas->look.coordinates = NQ_COORDINATES_NONE;
  for (guint i = 0; i < tree->nodes->len; i++)
    paint_node (canvas, &layout, &g_array_index (tree->nodes, NqNode, i), blank);
  canvas->look.coordinates = coordinates;

  for (int row = 0; coordinates != NQ_COORDINATES_NONE && row < tree->depth; row++)
    {
      g_autofree char *label = g_strdup_printf (_ ("Row %d"), row);

      nq_canvas_draw_text (
          canvas, label,
          (NqPoint){ box.x + 0.01 * box.width,
                     layout.origin.y + (row + 1) * layout.level + BOARD_SIDE * layout.unit / 2 },
          (NqTextStyle){ TYPE_SIZE * box.width, canvas->palette.ink, .align = -1,
                         .max_width = 0.85 * LABEL_WIDTH * box.width });
    }
  paint_legend (canvas, box);
}
