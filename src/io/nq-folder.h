/* Finds the files in a folder and its subfolders, without opening any of them. */

#pragma once

#include <gio/gio.h>

/* Each subfolder is held to these by itself, so that it cannot stop the ones beside it. */
#define NQ_MAX_NESTED_FILES 10000
#define NQ_MAX_FOLDER_DEPTH 16

typedef enum
{
  NQ_ENTRY_FILE,    /* or what opening will tell more of, such as a broken link */
  NQ_ENTRY_SPECIAL, /* a pipe, a socket or a device, which could keep a reader waiting */
  NQ_ENTRY_LINK_TO_FOLDER,
  NQ_ENTRY_EMPTY_FOLDER, /* that was named */

  /* Each of these is a subfolder, and stands for what was left out of it. */
  NQ_ENTRY_FULL_FOLDER,     /* all of it */
  NQ_ENTRY_FULL_SUBFOLDERS, /* all but its own files */
  NQ_ENTRY_DEEP_SUBFOLDERS, /* what lies too deep */
} NqEntryKind;

typedef struct
{
  char *path;
  NqEntryKind kind;
  int depth; /* 0 if it was named, 1 in a folder that was named, and more in a subfolder */
} NqEntry;

/* An array of NqEntry in which each folder of @paths stands for its files, in order of their names.
 * Hidden ones are left out, and so is what tools install, such as node_modules. A folder that
 * cannot be opened stands for itself. It fails only if it is stopped. */
GArray *nq_folder_expand (const char *const *paths, GCancellable *cancellable, GError **error);

/* @path in UTF-8. A byte that is no character is written as in “\xE9”, to keep names apart. */
char *nq_path_describe (const char *path);
