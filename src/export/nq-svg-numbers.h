/* Cairo names an SVG's surfaces by a count of all that the process has ever made. */
#pragma once

#include <glib.h>

/* @svg with its surfaces counted from 1, so that the same picture always has the same bytes. */
char *nq_svg_renumber_surfaces (const char *svg);
