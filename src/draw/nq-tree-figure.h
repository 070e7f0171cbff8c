/* Draws a search tree as a figure whose nodes are small boards. A legend under it explains its
 * marks, and says whose tree it is, and which part. */
#pragma once

#include "draw/nq-canvas.h"
#include "teach/nq-subtree.h"

/* The figure's height for a width of 1. */
double nq_tree_figure_get_aspect (const NqSubtree *tree);

/* Every board gets @annotations. A @blank figure has its boards and branches, but no verdicts, and
 * no queens below its top. */
void nq_tree_figure_paint (NqCanvas *canvas,
                           const NqSubtree *tree,
                           const NqAnnotations *annotations,
                           gboolean blank,
                           NqRect box);
