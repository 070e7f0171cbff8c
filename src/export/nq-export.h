/* Saves a document as one file, or as a batch of numbered files. */
#pragma once

#include "export/nq-document.h"

/* The files that saving to @path makes: itself, or for "board.png" the batch "board-01.png"…
 * The path of a batch must have an ending. */
GStrv nq_export_list_paths (const NqDocument *document, const char *path);

/* No file appears or changes until all are written, so a failure or a stop leaves nothing. */
gboolean nq_export_save (const NqDocument *document,
                         const char *path,
                         const NqJob *job,
                         GError **error);

typedef struct
{
  const NqDocument *document;
  const char *path;
} NqExportTarget;

/* The same for documents that belong together, such as a worksheet and its key. */
gboolean nq_export_save_all (const NqExportTarget *targets,
                             gsize count,
                             const NqJob *job,
                             GError **error);
