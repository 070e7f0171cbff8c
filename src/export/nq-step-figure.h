/* Lays out the parts of a step's picture that the options ask for. */
#pragma once

#include "draw/nq-canvas.h"
#include "export/nq-export-options.h"
#include "trace/nq-timeline.h"

/* The figure's height for a width of 1. It is the same for every step of a search. */
double nq_step_figure_get_aspect (const NqExportOptions *options);

/* @scene is that of the timeline's step. */
void nq_step_figure_paint (NqCanvas *canvas,
                           const NqExportOptions *options,
                           const NqTimeline *timeline,
                           const NqScene *scene,
                           NqRect box);
