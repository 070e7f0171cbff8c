#include "io/nq-portal.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/xattr.h>

/* A grant is MOUNT/ID/NAME, so the files of a granted folder lie one level deeper. */
gboolean
nq_portal_grants_alone (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *real = realpath (folder, NULL);
  g_autofree char *above = real != NULL ? g_path_get_dirname (real) : NULL;
  g_autofree char *mounts = NULL;
  g_autofree char *entry = NULL;

  if (above == NULL || !g_file_get_contents ("/proc/self/mounts", &mounts, NULL, NULL))
    return FALSE;
  entry = g_strdup_printf (" %s fuse.portal ", above);
  return strstr (mounts, entry) != NULL;
}

char *
nq_portal_find_real_path (const char *path)
{
  char real[PATH_MAX];
  ssize_t length = getxattr (path, "user.document-portal.host-path", real, sizeof real);

  if (length > 0)
    return g_strndup (real, length);
  return nq_portal_grants_alone (path) ? NULL : g_strdup (path);
}
