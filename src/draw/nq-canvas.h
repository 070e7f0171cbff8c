/* A Cairo context with a look, and the few strokes that every picture is made of. */
#pragma once

#include "draw/nq-geometry.h"

#include <pango/pangocairo.h>

typedef struct
{
  cairo_t *cr;
  NqLook look;
  NqPalette palette;
  double scale; /* device pixels to a unit; 0 on a vector surface */

  /*< private >*/
  PangoLayout *layout;
  cairo_surface_t *queen_stamp;
} NqCanvas;

typedef struct
{
  double size;
  NqColor color;
  gboolean bold;
  double align;     /* which part of the text is at the point: −1 left, 0 middle, 1 right */
  double max_width; /* wider text is set smaller; 0 for no limit */
} NqTextStyle;

NqCanvas nq_canvas_begin (cairo_t *cr, const NqLook *look, double scale);
void nq_canvas_end (NqCanvas *self);

void nq_canvas_set_color (NqCanvas *self, NqColor color, double alpha);

/* Moves the edges of @rect onto whole pixels, where there are pixels. */
NqRect nq_canvas_snap (const NqCanvas *self, NqRect rect);

/* These add to the current path. The rectangle is snapped. */
void nq_canvas_add_rect (NqCanvas *self, NqRect rect);
void nq_canvas_add_circle (NqCanvas *self, NqPoint center, double radius);
void nq_canvas_add_line (NqCanvas *self, NqPoint from, NqPoint to);

/* Strokes the current path, at least one pixel wide. */
void nq_canvas_stroke (NqCanvas *self, double width);

/* One line of plain text, vertically centred on @point. */
void nq_canvas_draw_text (NqCanvas *self, const char *text, NqPoint point, NqTextStyle style);

/* Plain text in the middle of @box, wrapped, and set smaller if it would not fit. */
void nq_canvas_draw_paragraph (NqCanvas *self, const char *text, NqRect box, NqTextStyle style);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqCanvas, nq_canvas_end)
