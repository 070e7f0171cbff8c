/* Reads a text that is one list of columns for a size above NQ_MAX_SIZE. It has a scan of its own,
 * because the other stages' records hold only as many numbers as a small board has squares. */

#pragma once

#include "text/read/nq-source.h"

/* Succeeds with no @reading if the text is anything else, so that the other stages may read it. */
gboolean nq_read_long (const NqSource *source, NqReading **reading, GError **error);
