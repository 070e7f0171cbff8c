/* Draws the functions of a listing that the search runs, with a step's lines lit. */
#pragma once

#include "draw/nq-canvas.h"
#include "teach/nq-listing.h"

void nq_code_figure_paint (NqCanvas *canvas, const NqStep *step, NqLanguage language, NqRect box);
