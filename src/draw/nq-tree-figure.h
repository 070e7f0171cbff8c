/* Draws a search tree as a figure whose nodes are small boards, with a legend under it. */
#pragma once

#include "draw/nq-canvas.h"
#include "teach/nq-tree.h"

/* The figure's height for a width of 1. */
double nq_tree_figure_get_aspect (const NqTree *tree);

/* A @blank figure has its boards and branches, but no queens and no verdicts. */
void nq_tree_figure_paint (NqCanvas *canvas, const NqTree *tree, gboolean blank, NqRect box);
