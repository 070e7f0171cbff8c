/* Selected solutions as text for the clipboard or a file. */
#pragma once

#include "core/nq-catalog.h"
#include "text/nq-format.h"

/* The solutions in @ranges, an array of NqRange, with no line end after them. In LeetCode's format
 * one is a board, and several are a list of boards. Fails with G_IO_ERROR_MESSAGE_TOO_LARGE as soon
 * as they outgrow the clipboard. */
char *nq_selection_write_text (NqCatalog *catalog,
                               const GArray *ranges,
                               NqFormat format,
                               const NqJob *job,
                               GError **error);

/* Saves the same text with a line end, unless the disk cannot hold it. A failure or a stop leaves
 * any old file as it was. */
gboolean nq_selection_save_text (NqCatalog *catalog,
                                 const GArray *ranges,
                                 NqFormat format,
                                 const char *path,
                                 const NqJob *job,
                                 GError **error);
