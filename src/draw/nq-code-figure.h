/* Draws the functions of a listing that the search runs, with a step's lines lit. */
#pragma once

#include "draw/nq-canvas.h"
#include "teach/nq-listing.h"

/* An excerpt is for a picture that stands alone: just the step's functions, with its labels. */
void nq_code_figure_paint (NqCanvas *canvas,
                           const NqStep *step,
                           NqLanguage language,
                           gboolean is_excerpt,
                           NqRect box);
