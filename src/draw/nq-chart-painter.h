/* Draws a chart with its title and axes. Where it has several lines, each has its name at its end.
 */
#pragma once

#include "draw/nq-canvas.h"

void nq_chart_paint (NqCanvas *canvas, const NqChart *chart, NqRect box);

/* Two charts of lines in the same type, side by side or stacked, whichever sets it larger. */
void nq_chart_paint_pair (NqCanvas *canvas,
                          const NqChart *first,
                          const NqChart *second,
                          NqRect box);

/* Moves @n heights, which are in rising order, as little as will leave @pitch between each two and
 * all of them from @min to @max. If there is no room for that, they pass @min. */
void nq_chart_spread_labels (double *heights, int n, double pitch, double min, double max);
