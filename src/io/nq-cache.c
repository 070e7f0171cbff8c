#include "io/nq-cache.h"

#include <glib/gstdio.h>

static GHashTable *reserved; /* of paths */

static char *
get_folder (void)
{
  return g_build_filename (g_get_user_cache_dir (), "nqueens", NULL);
}

char *
nq_cache_reserve (const char *stem, const char *ending)
{
  g_autofree char *folder = get_folder ();
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *time = g_date_time_format (now, "%Y%m%d-%H%M%S");
  char *path = g_strdup_printf ("%s/%s-%s.%s", folder, stem, time, ending);

  if (reserved == NULL)
    reserved = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (int copy = 2; g_hash_table_contains (reserved, path); copy++)
    {
      g_free (path);
      path = g_strdup_printf ("%s/%s-%s-%d.%s", folder, stem, time, copy, ending);
    }
  g_hash_table_add (reserved, g_strdup (path));
  return path;
}

void
nq_cache_clear (void)
{
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  gint64 yesterday = (g_get_real_time () - G_TIME_SPAN_DAY) / G_USEC_PER_SEC;

  for (const char *name; files != NULL && (name = g_dir_read_name (files)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      GStatBuf status;

      if ((reserved != NULL && g_hash_table_contains (reserved, path)) ||
          (g_lstat (path, &status) == 0 && status.st_mtime < yesterday))
        g_unlink (path);
    }
  g_clear_pointer (&reserved, g_hash_table_unref);
}
