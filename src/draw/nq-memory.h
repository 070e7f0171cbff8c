/* Draws a method's variables around the board: each array cell at the end of the line
 * that it guards, or each word under the columns. */
#pragma once

#include "draw/nq-canvas.h"

/* The room that it needs, in board sides, given @margins for the board without it. */
NqMargins nq_memory_widen_margins (const NqScene *scene, NqMargins margins);

/* How far the row coordinates must move left to clear it, in squares. */
double nq_memory_get_left_reach (const NqScene *scene);

void nq_memory_paint (NqCanvas *canvas, const NqGeometry *geometry, const NqMemory *memory);

NqPoint nq_memory_get_cell_center (const NqGeometry *geometry, NqLine line, int index);

/* Lights the three cells of the square under @point, or the line of the cell under it.
 * Returns whether there was either. */
gboolean nq_memory_point_at (NqScene *scene, const NqGeometry *geometry, NqPoint point);
