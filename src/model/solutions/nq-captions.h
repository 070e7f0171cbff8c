/* What the Solutions page says about the board or the gallery on show.
 *
 * Properties: "solutions", which is set once, as it is made; "caption", the line above the board;
 * "title", the one line of a presentation; and "empty-title" and "empty-reason", for a list with no
 * solution. */
#pragma once

#include "model/solutions/nq-solutions.h"

#define NQ_TYPE_CAPTIONS (nq_captions_get_type ())
G_DECLARE_FINAL_TYPE (NqCaptions, nq_captions, NQ, CAPTIONS, NqModel)
