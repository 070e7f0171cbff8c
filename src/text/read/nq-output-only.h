/* Turns away what is no answer, whatever boards it quotes: a program, the report of a crash, and a
 * compiler's error. Each is known by a whole line in the shape that only it has, so a note that
 * mentions one is not taken for one. */

#pragma once

#include "text/read/nq-source.h"

/* Also blanks out what a shell or a compiler printed before a run that went well. */
gboolean nq_source_keep_output (NqSource *self, GError **error);
