#include "io/nq-folder.h"

#include <glib/gstdio.h>

#define TOOL_FOLDER                                                                                                                                                     \
  "^(node_modules|bower_components|__pycache__|__MACOSX|(site|dist)-packages|CMakeFiles|nbproject|meson-(info|logs|private)|maven-(archiver|status)|surefire-reports)$" \
  "|\\.(egg-info|dist-info|dSYM|xcodeproj|tlog)$"

/* What venv, conda and Cargo put beside one of their markers. The rest of that folder is looked at,
 * since an environment may have been made in the very folder that has the answer. */
#define ENVIRONMENT_PART                                                                           \
  "^(pyvenv\\.cfg|conda-meta|CACHEDIR\\.TAG|s?bin|Scripts|[Ll]ib(64|s|exec|rary)?|[Ii]nclude|DLLs|etc|man|share|ssl|compiler_compat|.*-conda.*-linux-gnu|debug|release)$"

typedef struct
{
  GArray *entries;
  GRegex *tool_folder;
  GRegex *environment_part;
  GCancellable *cancellable;
  gboolean is_too_deep; /* somewhere in the outermost subfolder that is being walked */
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

static gboolean
has_file (const char *folder, const char *name, GFileTest test)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_file_test (path, test);
}

static gboolean
is_tool_folder (const Walk *walk, const char *folder, const char *name)
{
  /* This is .NET's, unless it is a student's initials. */
  if (g_str_equal (name, "obj"))
    return has_file (folder, "obj/project.assets.json", G_FILE_TEST_EXISTS);
  return g_regex_match (walk->tool_folder, name, 0, NULL) &&
         has_file (folder, name, G_FILE_TEST_IS_DIR);
}

static GPtrArray *
list_folder (const Walk *walk, const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  gboolean is_environment = has_file (path, "pyvenv.cfg", G_FILE_TEST_EXISTS) ||
                            has_file (path, "conda-meta", G_FILE_TEST_EXISTS) ||
                            has_file (path, "CACHEDIR.TAG", G_FILE_TEST_EXISTS);
  GPtrArray *paths;

  if (folder == NULL)
    return NULL;
  paths = g_ptr_array_new_with_free_func (g_free);
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    if (name[0] != '.' && !is_tool_folder (walk, path, name) &&
        !(is_environment && g_regex_match (walk->environment_part, name, 0, NULL)))
      g_ptr_array_add (paths, g_build_filename (path, name, NULL));
  g_ptr_array_sort (paths, compare_paths);
  return paths;
}

static void
add_entry (Walk *walk, const char *path, NqEntryKind kind, int depth)
{
  NqEntry entry = { g_strdup (path), kind, depth };

  g_array_append_val (walk->entries, entry);
}

/* Adds nothing, and returns FALSE, if @path is a folder to go into. */
static gboolean
add_file (Walk *walk, const char *path, int depth)
{
  GStatBuf status;

  if (g_str_equal (path, "-") || g_stat (path, &status) != 0 || S_ISREG (status.st_mode))
    add_entry (walk, path, NQ_ENTRY_FILE, depth);
  else if (!S_ISDIR (status.st_mode))
    add_entry (walk, path, NQ_ENTRY_SPECIAL, depth);
  else if (depth > 0 && g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    add_entry (walk, path, NQ_ENTRY_LINK_TO_FOLDER, depth);
  else
    return FALSE;
  return TRUE;
}

static void add_folder (Walk *walk, const char *path, int depth);

/* Returns FALSE, with nothing added, if that would be more entries than @limit. */
static gboolean
add_paths (Walk *walk, const GPtrArray *paths, int depth, guint limit)
{
  guint first = walk->entries->len;

  for (guint i = 0; i < paths->len && !g_cancellable_is_cancelled (walk->cancellable); i++)
    {
      if (!add_file (walk, paths->pdata[i], depth))
        add_folder (walk, paths->pdata[i], depth);
      if (walk->entries->len - first > limit)
        {
          g_array_set_size (walk->entries, first);
          return FALSE;
        }
    }
  return TRUE;
}

/* A folder that is too full leaves one entry, so the folders around it are not too full as well. */
static void
add_folder (Walk *walk, const char *path, int depth)
{
  g_autoptr (GPtrArray) paths = depth <= NQ_MAX_FOLDER_DEPTH ? list_folder (walk, path) : NULL;
  guint limit = depth > 0 ? NQ_MAX_NESTED_FILES : G_MAXUINT;
  guint first = walk->entries->len;

  if (depth > NQ_MAX_FOLDER_DEPTH)
    walk->is_too_deep = TRUE;
  else if (paths == NULL)
    add_entry (walk, path, NQ_ENTRY_FILE, depth);
  else if (paths->len > limit)
    add_entry (walk, path, NQ_ENTRY_FULL_FOLDER, depth);
  else if (!add_paths (walk, paths, depth + 1, limit))
    {
      for (guint i = 0; i < paths->len; i++)
        add_file (walk, paths->pdata[i], depth + 1);
      add_entry (walk, path, NQ_ENTRY_FULL_SUBFOLDERS, depth);
    }

  if (depth == 1 && walk->is_too_deep)
    {
      add_entry (walk, path, NQ_ENTRY_DEEP_SUBFOLDERS, depth);
      walk->is_too_deep = FALSE;
    }
  if (depth == 0 && walk->entries->len == first)
    add_entry (walk, path, NQ_ENTRY_EMPTY_FOLDER, depth);
}

GArray *
nq_folder_expand (const char *const *paths, GCancellable *cancellable, GError **error)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (NqEntry));
  g_autoptr (GRegex) tool_folder = g_regex_new (TOOL_FOLDER, G_REGEX_RAW, 0, NULL);
  g_autoptr (GRegex) environment_part = g_regex_new (ENVIRONMENT_PART, G_REGEX_RAW, 0, NULL);
  Walk walk = { entries, tool_folder, environment_part, cancellable };

  g_array_set_clear_func (entries, entry_clear);
  for (; *paths != NULL; paths++)
    if (!add_file (&walk, *paths, 0))
      add_folder (&walk, *paths, 0);
  return g_cancellable_set_error_if_cancelled (cancellable, error) ? NULL
                                                                   : g_steal_pointer (&entries);
}

/* A name in an encoding that G_FILENAME_ENCODING lists needs no escapes. */
static void
append_name (GString *text, const char *name)
{
  g_autofree char *shown = g_filename_display_name (name);

  if (strstr (shown, "\uFFFD") == NULL)
    g_string_append (text, shown);
  else
    {
      for (const char *end; !g_utf8_validate (name, -1, &end); name = end + 1)
        g_string_append_printf (text, "%.*s\\x%02X", (int) (end - name), name, (guint8) *end);
      g_string_append (text, name);
    }
}

char *
nq_path_describe (const char *path)
{
  g_auto (GStrv) names = g_strsplit (path, G_DIR_SEPARATOR_S, -1);
  GString *text = g_string_new (NULL);

  for (char **name = names; *name != NULL; name++)
    append_name (name == names ? text : g_string_append_c (text, G_DIR_SEPARATOR), *name);
  return g_string_free (text, FALSE);
}
