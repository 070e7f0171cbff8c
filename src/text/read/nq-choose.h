/* Decides which family of notations a text is in, and has it read. */

#pragma once

#include "text/read/nq-source.h"

/* A text with no board in it is an error, unless it is an empty answer. */
NqReading *nq_source_interpret (NqSource *source, GError **error);
