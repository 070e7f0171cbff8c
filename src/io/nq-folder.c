#include "io/nq-folder.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

typedef struct
{
  GArray *entries;
  guint n_nested;
  GCancellable *cancellable;
} Walk;

static void
entry_clear (gpointer entry)
{
  g_free (((NqEntry *) entry)->path);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static GPtrArray *
list_folder (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GPtrArray *paths;

  if (folder == NULL)
    return NULL;
  paths = g_ptr_array_new_with_free_func (g_free);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    if (name[0] != '.')
      g_ptr_array_add (paths, g_build_filename (path, name, NULL));
  g_ptr_array_sort (paths, compare_paths);
  return paths;
}

static gboolean
add_entry (Walk *walk, const char *path, NqEntryKind kind, int depth, GError **error)
{
  NqEntry entry = { g_strdup (path), kind, depth };

  g_array_append_val (walk->entries, entry);
  walk->n_nested += depth > 1;
  if (walk->n_nested > NQ_MAX_NESTED_FILES)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                 _ ("The subfolders hold over %'d files, the most that one check takes"),
                 NQ_MAX_NESTED_FILES);
  return walk->n_nested <= NQ_MAX_NESTED_FILES;
}

static gboolean
add_path (Walk *walk, const char *path, int depth, GError **error)
{
  g_autoptr (GPtrArray) paths = NULL;
  guint n_before = walk->entries->len;
  GStatBuf status;

  if (g_cancellable_set_error_if_cancelled (walk->cancellable, error))
    return FALSE;
  if (g_str_equal (path, "-") || g_stat (path, &status) != 0 || S_ISREG (status.st_mode))
    return add_entry (walk, path, NQ_ENTRY_FILE, depth, error);
  if (!S_ISDIR (status.st_mode))
    return add_entry (walk, path, NQ_ENTRY_SPECIAL, depth, error);
  if (depth > 0 && g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    return add_entry (walk, path, NQ_ENTRY_LINK_TO_FOLDER, depth, error);

  if (depth > NQ_MAX_FOLDER_DEPTH)
    {
      g_autofree char *name = g_filename_display_name (path);

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                   _ ("%s: Subfolders may be nested %d deep at most"), name, NQ_MAX_FOLDER_DEPTH);
      return FALSE;
    }
  paths = list_folder (path);
  for (guint i = 0; paths != NULL && i < paths->len; i++)
    if (!add_path (walk, paths->pdata[i], depth + 1, error))
      return FALSE;
  return (paths != NULL && (depth > 0 || walk->entries->len > n_before)) ||
         add_entry (walk, path, NQ_ENTRY_FILE, depth, error);
}

GArray *
nq_folder_expand (const char *const *paths, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (NqEntry));
  Walk walk = { entries, 0, cancellable };

  g_array_set_clear_func (entries, entry_clear);
  for (; *paths != NULL; paths++)
    if (!add_path (&walk, *paths, 0, error))
      return NULL;
  return g_steal_pointer (&entries);
}
