/* Cairo's SVG as text, to be put together with other pieces. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* A surface that appends its document to @text when it is finished. */
cairo_surface_t *nq_svg_surface_new (GString *text, double width, double height);

/* What is inside the root tag of @svg. Every id starts with @prefix, and the same picture always
 * has the same bytes. */
char *nq_svg_cut_body (const char *svg, const char *prefix);
