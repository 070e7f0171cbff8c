#include "io/nq-attributes.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/fs.h>
#include <linux/limits.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

/* The others are the file system's own notes, such as how the bytes are laid out. */
#define CHOSEN_FLAGS                                                                               \
  (FS_SECRM_FL | FS_UNRM_FL | FS_COMPR_FL | FS_NOCOMP_FL | FS_SYNC_FL | FS_NODUMP_FL |             \
   FS_NOATIME_FL | FS_JOURNAL_DATA_FL | FS_NOTAIL_FL | FS_NOCOW_FL)

static gboolean
copy_flags (const char *path, int fd)
{
  int old_fd = open (path, O_RDONLY | O_CLOEXEC);
  int old = 0;
  int new = 0;
  gboolean has_flags = old_fd >= 0 && ioctl (old_fd, FS_IOC_GETFLAGS, &old) == 0 &&
                       ioctl (fd, FS_IOC_GETFLAGS, &new) == 0;
  int wanted = (old & CHOSEN_FLAGS) | (new & ~CHOSEN_FLAGS);

  if (old_fd >= 0)
    close (old_fd);
  return !has_flags || wanted == new || ioctl (fd, FS_IOC_SETFLAGS, &wanted) == 0;
}

/* Setting one can need rights that having it does not, as with a security label. */
static gboolean
copy_extended_attribute (const char *path, int fd, const char *name)
{
  g_autofree char *old = g_malloc (XATTR_SIZE_MAX);
  g_autofree char *new = g_malloc (XATTR_SIZE_MAX);
  gssize length = getxattr (path, name, old, XATTR_SIZE_MAX);

  if (length < 0)
    return errno == ENODATA && fremovexattr (fd, name) == 0;
  return (fgetxattr (fd, name, new, XATTR_SIZE_MAX) == length && memcmp (old, new, length) == 0) ||
         fsetxattr (fd, name, old, length, 0) == 0;
}

/* An access list is one of them. The new file may have inherited one that the old file lacks. */
static gboolean
copy_extended_attributes (const char *path, int fd)
{
  g_autofree char *names = g_malloc ((gsize) 2 * XATTR_LIST_MAX);
  gssize old_length = listxattr (path, names, XATTR_LIST_MAX);
  gssize new_length = old_length >= 0 ? flistxattr (fd, names + old_length, XATTR_LIST_MAX) : -1;

  if (new_length < 0)
    return old_length <= 0 && errno == ENOTSUP;
  for (const char *name = names; name < names + old_length + new_length; name += strlen (name) + 1)
    if (!copy_extended_attribute (path, fd, name))
      return FALSE;
  return TRUE;
}

gboolean
nq_attributes_copy (const char *path, int fd)
{
  struct stat old;
  struct stat new;

  if (stat (path, &old) != 0 || fstat (fd, &new) != 0 ||
      ((new.st_uid != old.st_uid || new.st_gid != old.st_gid) &&
       fchown (fd, old.st_uid, old.st_gid) != 0) ||
      !copy_flags (path, fd) || !copy_extended_attributes (path, fd))
    return FALSE;

  /* Some file systems keep no permissions, which is no reason to fail. */
  fchmod (fd, old.st_mode & ALLPERMS);
  return TRUE;
}
