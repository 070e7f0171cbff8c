/* Encodes a document's pages as the frames of a GIF that loops. */
#pragma once

#include "export/nq-document.h"

gboolean nq_gif_encode (const NqDocument *document,
                        NqBytesFunc func,
                        gpointer data,
                        const NqJob *job,
                        GError **error);

/* How long a frame stays, and all of them, in milliseconds. */
guint nq_gif_get_delay (const NqDocument *document, guint page);
guint64 nq_gif_get_duration (const NqDocument *document);

/* About how many bytes the file will have, from a few of its frames. */
gboolean nq_gif_estimate_size (const NqDocument *document,
                               guint64 *size,
                               const NqJob *job,
                               GError **error);
