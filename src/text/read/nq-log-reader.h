/* Reads a text that may be a log. It takes the log's lines out, and leaves the rest to the reader
 * of boards. docs/formats.md has the rules. */
#pragma once

#include "text/read/nq-reader.h"

/* As nq_read_sizes(), which is all that it does for a text with no placement. A log's readings are
 * there even if its answer cannot be read. */
GPtrArray *nq_read_with_logs (GBytes *bytes,
                              const NqReadOptions *options,
                              const NqJob *job,
                              GError **error);
