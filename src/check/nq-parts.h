/* Reads all that a program printed: one answer, or several sizes under headings such as “n = 5”. */

#pragma once

#include "text/read/nq-reader.h"

/* An array with an NqReading for each size. A text that reports a crash on a negative index fails
 * with NQ_READ_ERROR_NEGATIVE_INDEX. A size in @options makes the text one answer of that size. */
GPtrArray *nq_parts_read (GBytes *bytes,
                          const NqReadOptions *options,
                          const NqJob *job,
                          GError **error);
