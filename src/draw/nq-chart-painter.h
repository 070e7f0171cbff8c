/* Draws a chart with its title, axes and legend. */
#pragma once

#include "draw/nq-canvas.h"

void nq_chart_paint (NqCanvas *canvas, const NqChart *chart, NqRect box);
