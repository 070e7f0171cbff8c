/* Draws a search tree: as a figure whose nodes are small boards, or as a compact map. */
#pragma once

#include "draw/nq-canvas.h"
#include "lesson/nq-tree.h"

/* The figure's height for a width of 1. */
double nq_tree_figure_get_aspect (const NqTree *tree);

/* A @blank figure has its boards and branches, but no queens and no verdicts. */
void nq_tree_figure_paint (NqCanvas *canvas, const NqTree *tree, gboolean blank, NqRect box);

/* On the map, leaves are @pitch.x apart and levels @pitch.y, from the origin. */
NqPoint nq_tree_map_locate (const NqNode *node, NqPoint pitch);
void nq_tree_map_paint (NqCanvas *canvas, const NqTree *tree, NqPoint pitch);
