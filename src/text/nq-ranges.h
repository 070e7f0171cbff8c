/* A choice of numbers as people type it: “1,5,9-12”. */
#pragma once

#include "core/nq-search.h"

/* Returns an array of NqRange that rise and do not overlap, whatever order they were typed in.
 * The error says what @what must be. */
GArray *nq_ranges_parse (const char *text, const char *what, GError **error);
