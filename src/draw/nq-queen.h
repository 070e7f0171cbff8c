/* The queen, as a path: chess glyphs would depend on the machine's fonts. */
#pragma once

#include "draw/nq-canvas.h"

/* Draws her to stand on @square, as simply as its size in pixels calls for. */
void nq_queen_draw (NqCanvas *canvas, NqRect square);
