/* Writes a file so that it appears whole or not at all.
 *
 * Bytes go to a temporary file beside the destination, and committing renames it.
 * g_file_replace() will not do: it writes new files and links in place. Devices
 * and pipes cannot be replaced, and are written directly. */
#pragma once

#include <gio/gio.h>

typedef struct _NqOutput NqOutput;

NqOutput *nq_output_open (const char *path, GError **error);
NqOutput *nq_output_open_stdout (void);

/* Every error names the file and the cause. */
gboolean nq_output_write (NqOutput *self, gconstpointer bytes, gsize length, GError **error);

/* Ends the writing but leaves the destination alone, so that a batch can be committed together. */
gboolean nq_output_close (NqOutput *self, GError **error);
gboolean nq_output_commit (NqOutput *self, GError **error);

/* Discards whatever was not committed. */
void nq_output_free (NqOutput *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqOutput, nq_output_free)
