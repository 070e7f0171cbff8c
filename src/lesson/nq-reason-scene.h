/* Reasons and shortages in words, and drawn with annotations that the pen leaves alone. */
#pragma once

#include "lesson/nq-reason.h"
#include "scene/nq-scene.h"
#include "text/nq-coordinates.h"

/* @index is that of the one in hand. Those before it have crossed their squares out. */
char *nq_reasons_describe (const NqReasons *reasons,
                           int index,
                           int size,
                           NqCoordinates coordinates);
void nq_reasons_draw (const NqReasons *reasons, int index, NqScene *scene);

/* These take the puzzle of @position, and of the scene's own. Where it has no shortage, they give
 * NULL and draw nothing. */
char *nq_shortage_describe (const NqPosition *position);
void nq_shortage_draw (NqScene *scene);
