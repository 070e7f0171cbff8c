/* The painter's marks, in two layers: those under the queens, and those over them. */
#pragma once

#include "draw/nq-canvas.h"

void nq_marks_paint_under (NqCanvas *canvas, const NqGeometry *geometry, const NqScene *scene);
void nq_marks_paint_over (NqCanvas *canvas, const NqGeometry *geometry, const NqScene *scene);

/* A tick or a cross on a disc, for the paper around a board. */
void nq_marks_paint_verdict (NqCanvas *canvas, NqPoint center, double radius, gboolean is_good);

/* A bare cross in the middle of @box. */
void nq_marks_paint_cross (NqCanvas *canvas, NqRect box, NqColor color);
