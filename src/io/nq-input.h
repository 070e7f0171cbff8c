/* Reads a whole file or stream, up to a limit. It can be stopped even while it waits on a pipe.
 * An error gives the cause, but not the file's name. */

#pragma once

#include <gio/gio.h>

#define NQ_MAX_INPUT_MIB 256
#define NQ_MAX_INPUT_BYTES ((gsize) NQ_MAX_INPUT_MIB << 20)

/* A @path of “-” is standard input. */
GBytes *nq_input_read (const char *path, GCancellable *cancellable, GError **error);
GBytes *nq_input_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error);

/* Fails with a message that names the limit. */
gboolean nq_input_check_length (guint64 length, GError **error);
