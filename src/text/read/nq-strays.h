/* Stage 6: looks through what the interpreter left, so that no board is dropped without a word.
 *
 * Whatever stands where a board would, or has the shape of the boards around it, must have been
 * read as one. Anything else is a title, a count or a comment. This stage asks only which words
 * were taken, and not why the others were left, so it holds for every notation alike. */

#pragma once

#include "text/read/nq-source.h"

/* Fails, with its line, on text that was meant as a board and is in neither @reading nor any of
 * the readings in @echoes, which have the same boards in other notations. */
gboolean nq_source_check_for_strays (NqSource *source,
                                     const NqReading *reading,
                                     const GPtrArray *echoes,
                                     GError **error);
