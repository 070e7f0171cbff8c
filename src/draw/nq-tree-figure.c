#include "config.h"

#include "draw/nq-tree-figure.h"

#include "draw/nq-marks.h"
#include "draw/nq-painter.h"
#include "teach/nq-narration.h"
#include "teach/nq-teachings.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

/* In units of a leaf's width. A narrow tree is spread out to a wide page, but less so if
 * its boards have many squares. */
#define BOARD_SIDE 0.86
#define STUB_LENGTH 0.16
#define MIN_WIDTH(size) ((size) <= 5 ? 11.0 : 8.0)

/* As fractions of the figure's width. */
#define LABEL_WIDTH 0.075
#define LEGEND_LINE 0.036
#define TYPE_SIZE 0.017

typedef struct
{
  const NqSubtree *tree;
  NqPoint origin; /* the top left of the place of the first leaf, in the root's level */
  double unit;
  double level;
  double spread; /* the leaves of a narrow tree stand further apart */
  const NqAnnotations *annotations;
  gboolean blank;
} Layout;

/* For a figure of width 1. A wide tree needs more height for its branches to fan out in. */
static Layout
lay_out (const NqSubtree *tree)
{
  double width = MAX (tree->n_leaves, MIN_WIDTH (tree->part.program.size));
  double unit = (1 - LABEL_WIDTH) / (width + 0.6);
  double spread = width / tree->n_leaves;

  return (Layout){ tree,
                   { (1 + LABEL_WIDTH - tree->n_leaves * spread * unit) / 2, 0.1 * unit },
                   unit,
                   (1.35 + tree->n_leaves / 50.0) * unit,
                   spread };
}

double
nq_tree_figure_get_aspect (const NqSubtree *tree)
{
  Layout layout = lay_out (tree);

  return tree->n_levels * layout.level + 1.65 * layout.unit + 2.2 * LEGEND_LINE;
}

static NqRect
get_board (const Layout *layout, const NqSubtreeNode *node)
{
  double side = BOARD_SIDE * layout->unit;

  return (NqRect){ layout->origin.x + node->x * layout->spread * layout->unit - side / 2,
                   layout->origin.y + node->level * layout->level, side, side };
}

/* A branch leaves its board from under the column that it tries. */
static NqPoint
get_port (const Layout *layout, const NqSubtreeNode *node, int column, double drop)
{
  NqRect board = get_board (layout, node);

  return (NqPoint){ board.x + (column + 0.5) * board.width / layout->tree->part.program.size,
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
paint_skip (NqCanvas *canvas, NqPoint from, NqPoint to, double side)
{
  nq_canvas_add_line (canvas, from, (NqPoint){ to.x, to.y - 0.22 * side });
  nq_canvas_add_circle (canvas, to, 0.22 * side);
  nq_canvas_set_color (canvas, canvas->palette.bad_ink, 1);
  nq_canvas_stroke (canvas, 0.08 * side);
}

/* The textbooks' sign for a subtree: a triangle that hangs from @apex, with its size in it. */
static void
paint_fold (NqCanvas *canvas, NqPoint apex, double side, int n_nodes)
{
  cairo_move_to (canvas->cr, apex.x, apex.y);
  cairo_rel_line_to (canvas->cr, side / 2, 0.7 * side);
  cairo_rel_line_to (canvas->cr, -side, 0);
  cairo_close_path (canvas->cr);
  nq_canvas_set_color (canvas, canvas->palette.bad_ink, 1);
  nq_canvas_stroke (canvas, (n_nodes > 0 ? 0.025 : 0.08) * side);
  if (n_nodes > 0)
    nq_canvas_draw_text (canvas, nq_number (n_nodes).text, (NqPoint){ apex.x, apex.y + 0.5 * side },
                         (NqTextStyle){ 0.26 * side, canvas->palette.bad_ink, .bold = TRUE });
}

static void
paint_end (NqCanvas *canvas, NqEnd end, NqPoint center, double radius)
{
  cairo_t *cr = canvas->cr;

  if (end == NQ_END_DEAD || end == NQ_END_SOLUTION)
    nq_marks_paint_verdict (canvas, center, radius, end == NQ_END_SOLUTION);
  else if (end == NQ_END_CUT)
    {
      for (int i = -1; i <= 1; i++)
        nq_canvas_add_circle (canvas, (NqPoint){ center.x, center.y + 0.7 * i * radius },
                              0.2 * radius);
      nq_canvas_set_color (canvas, canvas->palette.strong_ink, 1);
      cairo_fill (cr);
    }
  else if (end != NQ_END_NONE)
    {
      /* A warning sign. No search both crashes and reports wrong boards. */
      cairo_move_to (cr, center.x, center.y - 1.1 * radius);
      cairo_rel_line_to (cr, 1.2 * radius, 2.1 * radius);
      cairo_rel_line_to (cr, -2.4 * radius, 0);
      nq_canvas_set_color (canvas, canvas->palette.bad_ink, 1);
      cairo_fill (cr);
      nq_canvas_draw_text (canvas, "!", (NqPoint){ center.x, center.y + 0.25 * radius },
                           (NqTextStyle){ 1.5 * radius, canvas->palette.paper, .bold = TRUE });
    }
}

static void
paint_branch (NqCanvas *canvas, const Layout *layout, const NqSubtreeNode *node)
{
  const NqSubtreeNode *parent = nq_subtree_get_node (layout->tree, node->parent);
  NqPoint bend = get_port (layout, parent, node->square.column, 1.6 * STUB_LENGTH);
  NqRect above = get_board (layout, parent);
  NqRect board = get_board (layout, node);

  /* On homework, a branch must not give its column away. */
  if (layout->blank)
    bend = (NqPoint){ above.x + above.width / 2, above.y + above.height };
  else
    nq_canvas_add_line (canvas, get_port (layout, parent, node->square.column, 0), bend);
  nq_canvas_add_line (canvas, bend, (NqPoint){ board.x + board.width / 2, board.y });
  nq_canvas_set_color (canvas, canvas->palette.ink, 1);
  nq_canvas_stroke (canvas, 0.014 * layout->unit);
}

static gboolean
picks_rows (const NqSubtree *tree)
{
  return nq_program_get_teaching (&tree->part.program)->picks_rows;
}

static void
paint_board (NqCanvas *canvas, const Layout *layout, const NqSubtreeNode *node)
{
  int size = node->board.size;
  NqScene scene = { .position.size = size, .annotations = *layout->annotations };

  if (!layout->blank || node->level == 0)
    scene.position = node->board;
  if (!layout->blank)
    {
      for (int row = 0; row < size; row++)
        scene.marks[node->wiped & nq_bit (row) ? NQ_MARK_REJECTED : NQ_MARK_ATTACKED][row] =
            node->struck[row];
      if (picks_rows (layout->tree) && node->level > 0)
        nq_scene_mark (&scene, NQ_MARK_FRAME, node->square);
      if (node->end == NQ_END_WRONG || layout->tree->part.program.log != NULL)
        nq_scene_show_clashes (&scene);
    }
  nq_paint_scene (canvas, &scene, get_board (layout, node));
}

static void
paint_node (NqCanvas *canvas, const Layout *layout, const NqSubtreeNode *node)
{
  NqRect board = get_board (layout, node);
  gboolean has_stubs =
      !layout->blank && (node->rejected | node->skipped) != 0 && node->end != NQ_END_CUT;

  if (node->parent >= 0)
    paint_branch (canvas, layout, node);
  paint_board (canvas, layout, node);

  for (guint32 rest = node->rejected | node->skipped; has_stubs && rest != 0; rest &= rest - 1)
    (node->skipped != 0 ? paint_skip
                        : paint_stub) (canvas, get_port (layout, node, nq_first_column (rest), 0),
                                       get_port (layout, node, nq_first_column (rest), STUB_LENGTH),
                                       1.4 * board.width / MAX (node->board.size, 4));
  if (node->end == NQ_END_FOLDED)
    paint_fold (canvas, (NqPoint){ board.x + board.width / 2, board.y + board.height },
                0.8 * board.width, node->n_folded);
  else if (!layout->blank)
    paint_end (canvas, node->end,
               (NqPoint){ board.x + board.width / 2,
                          board.y + board.height + (has_stubs ? 0.45 : 0.25) * layout->unit },
               0.16 * layout->unit);
}

static void
paint_labels (NqCanvas *canvas, const Layout *layout, NqRect box)
{
  const NqSubtree *tree = layout->tree;
  int top = tree->part.under.rows;

  for (int level = top == 0; level <= tree->n_levels; level++)
    {
      g_autofree char *label = nq_narrate_level (&tree->part.program, top + level - 1);

      nq_canvas_draw_text (
          canvas, label,
          (NqPoint){ box.x + 0.01 * box.width,
                     layout->origin.y + level * layout->level + BOARD_SIDE * layout->unit / 2 },
          (NqTextStyle){ TYPE_SIZE * box.width, canvas->palette.ink, .align = -1,
                         .max_width = 0.85 * LABEL_WIDTH * box.width });
    }
}

/* What the legend explains: the ends, and these. */
enum
{
  SIGN_STUB = NQ_END_NONE,
  SIGN_STRUCK = NQ_N_ENDS,
  SIGN_SKIP,
  N_SIGNS
};

/* A bit for each that is in the figure. Homework has those that the student is to draw. */
static guint
find_signs (const Layout *layout)
{
  guint signs = layout->blank ? 1 << NQ_END_DEAD | 1 << NQ_END_SOLUTION : 0;

  for (int i = 0; i < (int) layout->tree->nodes->len; i++)
    {
      const NqSubtreeNode *node = nq_subtree_get_node (layout->tree, i);

      if (layout->blank && node->end != NQ_END_FOLDED)
        continue;
      if (node->end != NQ_END_NONE)
        signs |= 1 << node->end;
      if (node->rejected != 0 && node->end != NQ_END_CUT)
        signs |= 1 << SIGN_STUB;
      if (node->skipped != 0 && node->end != NQ_END_CUT)
        signs |= 1 << SIGN_SKIP;
      for (int row = 0; row < node->board.size; row++)
        signs |= (node->struck[row] != 0) << SIGN_STRUCK;
    }
  return signs;
}

static void
paint_sign (NqCanvas *canvas, int sign, NqPoint at, double size)
{
  if (sign == SIGN_STUB || sign == SIGN_SKIP)
    (sign == SIGN_SKIP ? paint_skip : paint_stub) (canvas, (NqPoint){ at.x, at.y - 0.9 * size },
                                                   (NqPoint){ at.x, at.y + 0.2 * size },
                                                   1.6 * size);
  else if (sign == NQ_END_FOLDED)
    paint_fold (canvas, (NqPoint){ at.x, at.y - 0.5 * size }, 1.4 * size, 0);
  else if (sign == SIGN_STRUCK)
    nq_paint_scene (canvas, &(NqScene){ .position.size = 1, .marks[NQ_MARK_ATTACKED] = { 1 } },
                    (NqRect){ at.x - 0.6 * size, at.y - 0.6 * size, 1.2 * size, 1.2 * size });
  else
    paint_end (canvas, sign, at, 0.6 * size);
}

static void
paint_legend (NqCanvas *canvas, const Layout *layout, NqRect box)
{
  const char *const meanings[N_SIGNS] = {
    /* A broken search also turns away squares that are safe. */
    [SIGN_STUB] = layout->tree->part.program.bug == NQ_BUG_NONE ? _ ("an attacked square")
                                                                : _ ("a rejected square"),
    [NQ_END_DEAD] = _ ("a dead end"),
    [NQ_END_SOLUTION] = _ ("a solution"),
    [NQ_END_WRONG] = _ ("a wrong solution"),
    [NQ_END_CRASH] = _ ("the program crashes"),
    [NQ_END_CUT] = _ ("the search goes on"),
    [NQ_END_FOLDED] = _ ("this many more boards, and no solution"),
    [SIGN_STRUCK] = _ ("a crossed-out square"),
    [SIGN_SKIP] = _ ("safe, but never tried"),
  };
  g_autofree char *description = nq_subtree_describe (layout->tree);
  guint signs = find_signs (layout);
  double size = TYPE_SIZE * box.width;
  double line = LEGEND_LINE * box.width;
  NqTextStyle style = { size, canvas->palette.ink, .align = -1 };
  NqPoint at = { box.x + box.width / 2 + 1.6 * size, box.y + box.height - 1.7 * line };
  double widths[N_SIGNS] = { 0 };

  for (int sign = 0; sign < N_SIGNS; sign++)
    if (signs & 1 << sign)
      {
        widths[sign] = nq_canvas_measure_text (canvas, meanings[sign], style) + 3.6 * size;
        at.x -= widths[sign] / 2;
      }
  for (int sign = 0; sign < N_SIGNS; at.x += widths[sign++])
    if (signs & 1 << sign)
      {
        paint_sign (canvas, sign, at, size);
        nq_canvas_draw_text (canvas, meanings[sign], (NqPoint){ at.x + size, at.y }, style);
      }
  nq_canvas_draw_text (
      canvas, description, (NqPoint){ box.x + box.width / 2, at.y + line },
      (NqTextStyle){ size, canvas->palette.strong_ink, .max_width = 0.96 * box.width });
}

void
nq_tree_figure_paint (NqCanvas *canvas,
                      const NqSubtree *tree,
                      const NqAnnotations *annotations,
                      gboolean blank,
                      NqRect box)
{
  Layout layout = lay_out (tree);
  NqCoordinates coordinates = canvas->look.coordinates;

  layout.origin =
      (NqPoint){ box.x + layout.origin.x * box.width, box.y + layout.origin.y * box.width };
  layout.unit *= box.width;
  layout.level *= box.width;
  layout.annotations = annotations;
  layout.blank = blank;

  canvas->look.coordinates = NQ_COORDINATES_NONE;
  for (int i = 0; i < (int) tree->nodes->len; i++)
    paint_node (canvas, &layout, nq_subtree_get_node (tree, i));
  paint_legend (canvas, &layout, box);
  canvas->look.coordinates = coordinates;
  if (coordinates != NQ_COORDINATES_NONE)
    paint_labels (canvas, &layout, box);
}
