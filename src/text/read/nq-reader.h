/* Reads boards in the shapes that programs, judges and blogs print.
 *
 * The stages are general, and each has a file. First the text is decoded (nq-plain), turned away
 * if it is no output (nq-output-only), and cut up by the sizes that it states (nq-statements,
 * nq-sizes). Each size's text (nq-one-size) then loses a judge's blocks (nq-context), is tidied
 * (nq-layout, nq-wording), split into tokens (nq-tokens), grouped into records (nq-records) and
 * interpreted (nq-read-*). Last, what was left (nq-strays) and what was read (nq-doubts) are looked
 * through for another reading. docs/formats.md has the rules. */

#pragma once

#include "core/nq-job.h"
#include "text/read/nq-reading.h"

/* Reads what a verdict is to be given on: an NqReading for each size that the text answers. A size
 * in @options makes it one answer of that size. Every error names the text, and the line where
 * there is one. */
GPtrArray *nq_read_sizes (GBytes *bytes,
                          const NqReadOptions *options,
                          const NqJob *job,
                          GError **error);

/* Reads a puzzle, or just collects a text's boards, whatever their sizes. */
NqReading *nq_read (GBytes *bytes, const NqReadOptions *options, const NqJob *job, GError **error);

/* Where @options has no name, the path stands for it. */
NqReading *nq_read_file (const char *path,
                         const NqReadOptions *options,
                         const NqJob *job,
                         GError **error);
