/* Finds the files in a folder and its subfolders, without opening any of them. */

#pragma once

#include <gio/gio.h>

#define NQ_MAX_NESTED_FILES 10000
#define NQ_MAX_FOLDER_DEPTH 16

typedef enum
{
  NQ_ENTRY_FILE,    /* or what opening will tell more of, such as a broken link */
  NQ_ENTRY_SPECIAL, /* a pipe, a socket or a device, which could keep a reader waiting */
  NQ_ENTRY_LINK_TO_FOLDER,
} NqEntryKind;

typedef struct
{
  char *path;
  NqEntryKind kind;
  int depth; /* 0 if it was named, 1 in a folder that was named, and more in a subfolder */
} NqEntry;

/* An array of NqEntry in which each folder of @paths stands for its files, in order of their names.
 * Hidden ones are left out. A folder that has none, or cannot be opened, stands for itself. */
GArray *nq_folder_expand (const char *const *paths, GCancellable *cancellable, GError **error);
