/* A temporary file that is to become a destination, in a step that can be undone.
 *
 * Where the file system allows, it has no name until that step, so that not even a power cut leaves
 * it behind. Whatever does need a name is an NqHiddenFile.
 *
 * The step is a rename where that keeps the old file's attributes and other names. Otherwise, as in
 * a folder that takes no new file, the bytes are copied over the old ones.
 * g_file_replace() will not do: it writes such files, and new ones, in place as the bytes come.
 *
 * These functions fail as the system's do, with errno set. */
#pragma once

#include <gio/gio.h>

typedef struct _NqReplacement NqReplacement;

/* Sets @fd to the temporary file, which the caller fills and closes. @path is a regular file,
 * a link to one, or new. */
NqReplacement *nq_replacement_new (const char *path, int *fd);

/* After a failure, undo it. A step that @is_last cannot be undone once it has succeeded. */
gboolean nq_replacement_apply (NqReplacement *self, gboolean is_last, GCancellable *cancellable);

/* If this fails, it returns the file where the old contents are left, and otherwise NULL. */
char *nq_replacement_undo (NqReplacement *self);

/* Removes the temporary files. A step that was not undone stands. */
void nq_replacement_free (NqReplacement *self);
