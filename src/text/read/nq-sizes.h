/* The rule that a verdict needs evidence: each size that a text names is accounted for, by boards
 * or as missing. Where the text and its boards disagree, or two readings fit, it is refused. */

#pragma once

#include "text/read/nq-statements.h"

/* An NqReading for each size, in the text's order. It may change the text. */
GPtrArray *nq_source_read_sizes (NqSource *self, const GArray *statements, GError **error);
