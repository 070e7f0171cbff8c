/* The painter's marks, in two layers: those under the queens, and those over them. */
#pragma once

#include "draw/nq-canvas.h"

void nq_marks_paint_under (NqCanvas *canvas, const NqGeometry *geometry, const NqScene *scene);
void nq_marks_paint_over (NqCanvas *canvas, const NqGeometry *geometry, const NqScene *scene);

/* These fill the middle of @box. */
void nq_marks_paint_tick (NqCanvas *canvas, NqRect box, NqColor color);
void nq_marks_paint_cross (NqCanvas *canvas, NqRect box, NqColor color);
