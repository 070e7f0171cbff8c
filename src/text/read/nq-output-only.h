/* Turns away what is no answer, whatever boards it quotes: a program, the report of a crash, and a
 * compiler's error. Each is known by a whole line in the shape that only it has, so a note that
 * mentions one is not taken for one. */

#pragma once

#include "text/read/nq-source.h"

gboolean nq_source_check_is_output (const NqSource *self, GError **error);
