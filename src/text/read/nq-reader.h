/* Reads boards in the shapes that programs, judges and blogs print.
 *
 * The stages are general, and each has a file: decode (nq-plain), take in the context
 * (nq-context), tidy up (nq-layout, nq-wording), split into tokens (nq-tokens), group into records
 * (nq-records), interpret (nq-read-*), and look through what was left (nq-strays). The notation is
 * decided once, for the whole text. docs/formats.md has the rules. */

#pragma once

#include "core/nq-job.h"
#include "text/read/nq-reading.h"

/* Every error names the text, and the line where there is one. */
NqReading *nq_read (GBytes *bytes, const NqReadOptions *options, const NqJob *job, GError **error);

/* Where @options has no name, the path stands for it. */
NqReading *nq_read_file (const char *path,
                         const NqReadOptions *options,
                         const NqJob *job,
                         GError **error);
