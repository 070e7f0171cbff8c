/* A hidden file that a save needs for a while, and that does not outlast the program.
 *
 * A lost display, a crash or SIGKILL ends a program with no chance to tidy up. So while any such
 * file exists, a child process waits for the program's end, and then gives each file its fate. */
#pragma once

#include <gio/gio.h>

typedef enum
{
  NQ_FATE_KEEP,
  NQ_FATE_REMOVE,
  NQ_FATE_MOVE_BACK, /* it is the old file, under another name */
  NQ_FATE_COPY_BACK, /* it is a copy of the old file, which is being written over */
} NqFate;

typedef struct _NqHiddenFile NqHiddenFile;

/* Chooses a name in @folder, under which the caller may make a file. Its fate is to be removed. */
NqHiddenFile *nq_hidden_file_new (const char *folder, const char *destination);

const char *nq_hidden_file_get_path (const NqHiddenFile *self);
void nq_hidden_file_set_fate (NqHiddenFile *self, NqFate fate);

/* Gives the file its fate. If it should go back to its destination and cannot, it stays where it
 * is, and this returns FALSE. */
gboolean nq_hidden_file_free (NqHiddenFile *self);

/* Copies the bytes of one file over those of another, or fails with errno set. */
gboolean nq_copy_over (const char *from, const char *to, GCancellable *cancellable);
