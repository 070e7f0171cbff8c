/* A small board without coordinates, in the user's chosen look. */
#pragma once

#include "core/nq-position.h"

#include <gtk/gtk.h>

/* For the draw function of @area. */
void nq_thumbnail_draw (GtkDrawingArea *area, cairo_t *cr, const NqPosition *position);
