/* Draws a scene's annotations, in three layers: under its marks, under its queens, and on top. */
#pragma once

#include "draw/nq-canvas.h"

void nq_annotations_paint_shades (NqCanvas *canvas,
                                  const NqGeometry *geometry,
                                  const NqScene *scene);
void nq_annotations_paint_arrows (NqCanvas *canvas,
                                  const NqGeometry *geometry,
                                  const NqScene *scene);
void nq_annotations_paint_signs (NqCanvas *canvas,
                                 const NqGeometry *geometry,
                                 const NqScene *scene);
