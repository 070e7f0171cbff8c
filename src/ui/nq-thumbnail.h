/* A small board without coordinates, in the user's chosen look. */
#pragma once

#include "core/nq-position.h"

#include <gtk/gtk.h>

/* For the draw function of @area. */
void nq_thumbnail_draw (GtkDrawingArea *area, cairo_t *cr, const NqPosition *position);

/* Makes many thumbnails of one size quickly: it paints the empty board and the queen once. */
typedef struct _NqThumbnailer NqThumbnailer;

/* For boards of @size rows, @side wide with their frames, at @scale pixels to a unit. */
NqThumbnailer *nq_thumbnailer_new (int size, int side, int scale);
void nq_thumbnailer_free (NqThumbnailer *self);

/* A new texture. A @solution with no rows gives the empty board. */
GdkTexture *nq_thumbnailer_make (NqThumbnailer *self, const NqSolution *solution);
