/* Draws a method's memory beside its board. */
#pragma once

#include "draw/nq-canvas.h"

/* @motion runs from 1, as the step begins, to 0. */
void nq_memory_paint (NqCanvas *canvas, const NqMemory *memory, NqRect box, double motion);

/* Where a cell of the grid at @index is. It has no width if it is not among those shown. */
NqRect nq_memory_locate_cell (const NqMemory *memory, NqRect box, int index, NqSquare cell);
