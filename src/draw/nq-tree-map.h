/* Draws a search tree as a compact map that fits its box. Each node is the column of a queen.
 * Where the rows are too many, it leaves out those that follow the root. */
#pragma once

#include "draw/nq-canvas.h"
#include "teach/nq-tree.h"

/* The widest tree that can be read in @box. */
double nq_tree_map_get_capacity (NqRect box);

/* @cursor is the index of a node to ring, or −1. */
void nq_tree_map_paint (NqCanvas *canvas, const NqTree *tree, NqRect box, int cursor);

/* The same for a figure: enlarged to suit @box, whatever its units. */
void nq_tree_map_paint_figure (NqCanvas *canvas, const NqTree *tree, NqRect box);

/* The index of the node at @point, or −1. */
int nq_tree_map_pick (const NqTree *tree, NqRect box, NqPoint point);
