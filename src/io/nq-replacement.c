#include "io/nq-replacement.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/sendfile.h>
#include <sys/xattr.h>
#include <unistd.h>

#define MAX_LINKS 40
#define COPY_BYTES (16 << 20) /* between two looks at the cancellable */

struct _NqReplacement
{
  char *destination;
  char *temporary;
  char *backup; /* the old contents, once the step has begun */
  gboolean is_copied;
  gboolean has_changed; /* the destination */
};

/* Saving through a link replaces the file that it points to, and keeps the link. */
static char *
follow_links (const char *path)
{
  char *current = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);
      g_autofree char *folder = g_path_get_dirname (current);

      if (target == NULL)
        break;
      g_free (current);
      current =
          g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
    }
  return current;
}

static int
create_in (const char *folder, int mode, char **path)
{
  g_autofree char *name = g_build_filename (folder, ".nqueens-XXXXXX", NULL);
  int fd = g_mkstemp_full (name, O_WRONLY | O_CLOEXEC, mode);

  if (fd >= 0)
    *path = g_steal_pointer (&name);
  return fd;
}

/* Gives the temporary file all that the old one has, or returns FALSE. */
static gboolean
take_after (const NqReplacement *self, int fd, const GStatBuf *old)
{
  struct stat new;

  if (old->st_nlink > 1 || getxattr (self->destination, "system.posix_acl_access", NULL, 0) > 0 ||
      fstat (fd, &new) != 0 || new.st_dev != old->st_dev)
    return FALSE;
  if ((new.st_uid != old->st_uid || new.st_gid != old->st_gid) &&
      fchown (fd, old->st_uid, old->st_gid) != 0)
    return FALSE;

  /* Some file systems keep no permissions, which is no reason to fail. */
  fchmod (fd, old->st_mode & 0777);
  return TRUE;
}

NqReplacement *
nq_replacement_new (const char *path, int *fd)
{
  g_autoptr (NqReplacement) self = g_new0 (NqReplacement, 1);
  g_autofree char *folder = NULL;
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;

  if (exists ? g_access (path, W_OK) != 0 : errno != ENOENT)
    return NULL;

  self->destination = follow_links (path);
  folder = g_path_get_dirname (self->destination);
  *fd = create_in (folder, exists ? 0600 : 0666, &self->temporary);
  self->is_copied = exists && (*fd < 0 || !take_after (self, *fd, &old));
  if (exists && *fd < 0 && (errno == EACCES || errno == EPERM || errno == EROFS))
    *fd = create_in (g_get_tmp_dir (), 0600, &self->temporary);
  return *fd >= 0 ? g_steal_pointer (&self) : NULL;
}

/* The file is cut to length only at the end, so that putting the old bytes back needs no space. */
static gboolean
copy_over (const char *from, const char *to, GCancellable *cancellable)
{
  int source = g_open (from, O_RDONLY | O_CLOEXEC, 0);
  int target = source >= 0 ? g_open (to, O_WRONLY | O_CLOEXEC, 0) : -1;
  gssize sent = target >= 0 ? 1 : -1;
  off_t length = 0;
  int code = 0;

  while (sent > 0 && !g_cancellable_is_cancelled (cancellable))
    sent = TEMP_FAILURE_RETRY (sendfile (target, source, &length, COPY_BYTES));
  if (sent > 0)
    code = ECANCELED;
  else if (sent < 0 || ftruncate (target, length) != 0 || (fsync (target) != 0 && errno != EINVAL))
    code = errno;

  if (source >= 0)
    close (source);
  if (target >= 0)
    close (target);
  errno = code;
  return code == 0;
}

static gboolean
create_backup (NqReplacement *self)
{
  g_autofree char *folder = g_path_get_dirname (self->temporary);
  int fd = create_in (folder, 0600, &self->backup);

  return fd >= 0 && close (fd) == 0;
}

gboolean
nq_replacement_apply (NqReplacement *self, gboolean is_last, GCancellable *cancellable)
{
  if (self->is_copied)
    {
      self->has_changed =
          create_backup (self) && copy_over (self->destination, self->backup, cancellable);
      return self->has_changed && copy_over (self->temporary, self->destination, cancellable);
    }

  if (!is_last && g_file_test (self->destination, G_FILE_TEST_IS_REGULAR))
    {
      self->has_changed = create_backup (self) && g_rename (self->destination, self->backup) == 0;
      if (!self->has_changed)
        return FALSE;
    }
  if (g_rename (self->temporary, self->destination) != 0)
    return FALSE;
  g_clear_pointer (&self->temporary, g_free);
  self->has_changed = TRUE;
  return TRUE;
}

char *
nq_replacement_undo (NqReplacement *self)
{
  if (!self->has_changed)
    return NULL;
  if (self->backup == NULL)
    g_unlink (self->destination);
  else if (self->is_copied ? !copy_over (self->backup, self->destination, NULL)
                           : g_rename (self->backup, self->destination) != 0)
    return g_steal_pointer (&self->backup);
  return NULL;
}

void
nq_replacement_free (NqReplacement *self)
{
  if (self->temporary != NULL)
    g_unlink (self->temporary);
  if (self->backup != NULL)
    g_unlink (self->backup);
  g_free (self->temporary);
  g_free (self->backup);
  g_free (self->destination);
  g_free (self);
}
