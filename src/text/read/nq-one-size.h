/* Takes a text that is the answer for one size, or a puzzle, through the stages from the second on.
 */

#pragma once

#include "text/read/nq-source.h"

/* With a @size of 0 the boards give it. The text is tidied in place, and can be read again. */
NqReading *nq_source_read (NqSource *self, int size, GError **error);
