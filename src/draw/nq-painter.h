/* The one painter. Screen, thumbnail, clipboard, file and paper all draw
 * through it, so they always agree. */
#pragma once

#include "draw/nq-canvas.h"

/* Draws @scene as large as fits in @box. The background is left as it is. */
void nq_paint_scene (NqCanvas *canvas, const NqScene *scene, NqRect box);
