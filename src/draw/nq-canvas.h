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

  /* A vector surface keeps all that is drawn until its page ends. This is about how many
   * bytes that takes. */
  gsize held;

  /*< private >*/
  PangoLayout *layout;
  GHashTable *stamps;
  double grain; /* the smallest step that the file can store, in the units of @cr's surface */
} NqCanvas;

typedef struct
{
  double size;
  NqColor color;
  gboolean bold;
  double align;     /* which part of the text is at the point: −1 left, 0 middle, 1 right */
  double max_width; /* wider text is set smaller; 0 for no limit */
  gboolean is_code;
  gboolean is_prose; /* as nq-prose.h sets it */
} NqTextStyle;

NqCanvas nq_canvas_begin (cairo_t *cr, const NqLook *look, double scale);
void nq_canvas_end (NqCanvas *self);

/* Ends a page of a vector surface. */
void nq_canvas_show_page (NqCanvas *self);

/* How many pixels @length spans; on a vector surface, how many of the smallest steps that
 * Cairo can store. */
double nq_canvas_count_pixels (const NqCanvas *self, double length);

/* Call it once for each fill or stroke. */
void nq_canvas_set_color (NqCanvas *self, NqColor color, double alpha);

/* Moves the edges of @rect onto whole pixels, where there are pixels. */
NqRect nq_canvas_snap (const NqCanvas *self, NqRect rect);

/* These add to the current path. The rectangle is snapped. */
void nq_canvas_add_rect (NqCanvas *self, NqRect rect);
void nq_canvas_add_circle (NqCanvas *self, NqPoint center, double radius);
void nq_canvas_add_line (NqCanvas *self, NqPoint from, NqPoint to);

/* Strokes the current path, at least one pixel wide. */
void nq_canvas_stroke (NqCanvas *self, double width);

/* The same in dots, for what is there but not in use. */
void nq_canvas_stroke_dotted (NqCanvas *self, double width);

/* One line of plain text, vertically centred on @point. */
void nq_canvas_draw_text (NqCanvas *self, const char *text, NqPoint point, NqTextStyle style);

/* How wide that would be. */
double nq_canvas_measure_text (NqCanvas *self, const char *text, NqTextStyle style);

/* Plain text in the middle of @box, wrapped, and set smaller if it would not fit. */
void nq_canvas_draw_paragraph (NqCanvas *self, const char *text, NqRect box, NqTextStyle style);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqCanvas, nq_canvas_end)
