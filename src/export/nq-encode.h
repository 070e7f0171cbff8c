/* Turns a document's pages into the bytes of PNG, SVG, PDF and GIF. */
#pragma once

#include "export/nq-document.h"

/* Writes @page in the document's file type; a PDF or a GIF takes every page instead. */
gboolean nq_encode (const NqDocument *document,
                    guint page,
                    NqBytesFunc func,
                    gpointer data,
                    const NqJob *job,
                    GError **error);

/* The same, into memory. */
GBytes *nq_encode_to_bytes (const NqDocument *document,
                            guint page,
                            const NqJob *job,
                            GError **error);
