#include "export/nq-step-figure.h"

#include "draw/nq-code-figure.h"
#include "draw/nq-memory-painter.h"
#include "draw/nq-painter.h"
#include "draw/nq-tree-map.h"

#define SCENE_PANES (NQ_PANE_BOARD | NQ_PANE_MEMORY)

/* With two lines of caption, this fills a slide. */
#define WIDE_ASPECT 0.45

#define PADDING 0.012 /* of the figure's width */

double
nq_step_figure_get_aspect (const NqExportOptions *options)
{
  if (options->panes == SCENE_PANES)
    return nq_geometry_get_aspect (&(NqScene){ .memory.n_grids = 1 });
  return options->panes == NQ_PANE_BOARD && !options->slide ? 1 : WIDE_ASPECT;
}

/* Cuts a @share off the left of @rest, or with a negative one off its top. */
static NqRect
cut (NqRect *rest, double share)
{
  NqRect part = *rest;

  if (share > 0)
    {
      part.width *= share;
      *rest = (NqRect){ rest->x + part.width, rest->y, rest->width - part.width, rest->height };
    }
  else
    {
      part.height *= -share;
      *rest = (NqRect){ rest->x, rest->y + part.height, rest->width, rest->height - part.height };
    }
  return part;
}

static NqRect
pad (NqRect box, double by)
{
  return (NqRect){ box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by };
}

static void
paint_scene (NqCanvas *canvas, NqPanes panes, const NqScene *scene, NqRect box)
{
  g_autofree NqScene *shown = g_memdup2 (scene, sizeof *scene);

  if (!(panes & NQ_PANE_MEMORY))
    shown->memory.n_grids = 0;
  if (panes & NQ_PANE_BOARD)
    nq_paint_scene (canvas, shown, box);
  else
    nq_memory_paint (canvas, &scene->memory, pad (box, PADDING * box.width), 0);
}

NqPanes
nq_step_figure_choose_panes (NqPanes wanted, const NqTree *tree)
{
  return tree == NULL && wanted & NQ_PANE_TREE ? (wanted & ~NQ_PANE_TREE) | NQ_PANE_MEMORY : wanted;
}

void
nq_step_figure_paint (NqCanvas *canvas, const NqStepFigure *figure, NqRect box)
{
  NqPanes panes = nq_step_figure_choose_panes (figure->panes, figure->tree);
  gboolean has_scene = (panes & SCENE_PANES) != 0;
  gboolean has_tree = (panes & NQ_PANE_TREE) != 0;
  gboolean has_code = (panes & NQ_PANE_CODE) != 0;
  double padding = PADDING * box.width;
  NqRect left = box;

  /* The code stands on the right. The tree takes its place, or else goes under the rest. */
  if (has_scene + has_tree + has_code > 1)
    left = cut (&box, has_tree && has_code ? 0.57 : WIDE_ASPECT);
  if (has_scene)
    paint_scene (canvas, panes, figure->scene, has_tree && has_code ? cut (&left, -0.56) : left);
  if (has_tree)
    nq_tree_map_paint_figure (canvas, figure->tree, pad (has_code ? left : box, padding));
  if (has_code)
    nq_code_figure_paint (canvas, figure->step, figure->language, figure->is_excerpt,
                          pad (box, padding));
}
