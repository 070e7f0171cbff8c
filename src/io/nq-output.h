/* Writes files so that they appear whole or not at all.
 *
 * Bytes go to a temporary file, and committing puts them in the destination's place. Devices
 * and pipes cannot be replaced, and are written directly. Every error names the file and the
 * cause. */
#pragma once

#include <gio/gio.h>

typedef struct _NqOutput NqOutput;

/* @cancellable stops this and every later call, also while it waits on a pipe. */
NqOutput *nq_output_open (const char *path, GCancellable *cancellable, GError **error);
NqOutput *nq_output_open_stdout (void);

/* Fails with G_IO_ERROR_NO_SPACE if the disk has no room for @bytes. @amount is that in words. */
gboolean nq_output_check_room (NqOutput *self, double bytes, const char *amount, GError **error);

gboolean nq_output_write (NqOutput *self, gconstpointer bytes, gsize length, GError **error);

/* Writes @text and empties it, if it @is_due or has grown long enough to be worth a write. */
gboolean nq_output_drain (NqOutput *self, GString *text, gboolean is_due, GError **error);

/* Ends the writing but leaves the destination alone, so that a batch can be committed together. */
gboolean nq_output_close (NqOutput *self, GError **error);
gboolean nq_output_commit (NqOutput *self, GError **error);

/* If one fails, those before it are put back as they were. */
gboolean nq_output_commit_all (NqOutput *const *outputs, guint length, GError **error);

/* Discards whatever was not committed. */
void nq_output_free (NqOutput *self);

/* Opens, writes and commits. */
gboolean nq_output_save_text (const char *path,
                              const char *text,
                              GCancellable *cancellable,
                              GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqOutput, nq_output_free)
