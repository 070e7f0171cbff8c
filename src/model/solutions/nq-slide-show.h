/* Moves through the listed solutions by itself, and starts again after the last. A change of view
 * ends it.
 *
 * Properties: "solutions", which is set once, as it is made; and "running". */
#pragma once

#include "model/solutions/nq-solutions.h"

#define NQ_TYPE_SLIDE_SHOW (nq_slide_show_get_type ())
G_DECLARE_FINAL_TYPE (NqSlideShow, nq_slide_show, NQ, SLIDE_SHOW, NqModel)

void nq_slide_show_toggle (NqSlideShow *self);
void nq_slide_show_end (NqSlideShow *self);
