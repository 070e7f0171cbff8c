/* What repeats in an SVG or a PDF is defined once, and then only referred to. */
#pragma once

#include "draw/nq-canvas.h"

typedef void (*NqStampFunc) (NqCanvas *canvas, NqRect box, gconstpointer data);

/* Has @func draw inside @box. Calls with the same name must draw the same thing, apart from
 * where it is and the size of its box. An image has no stamps, so there this only calls @func. */
void nq_stamp (NqCanvas *canvas,
               NqRect box,
               NqStampFunc func,
               gconstpointer data,
               const char *name_format,
               ...) G_GNUC_PRINTF (5, 6);
