#include "io/nq-replacement.h"

#include "io/nq-attributes.h"
#include "io/nq-hidden-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

#define MAX_LINKS 40

struct _NqReplacement
{
  char *destination;
  char *folder;    /* of the temporary files */
  char *temporary; /* in /proc while it has no name */
  int unnamed;     /* the descriptor that keeps it then, or -1 */
  NqHiddenFile *named;
  NqHiddenFile *backup; /* the old contents, once the step has begun */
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

/* Each file of a batch holds a descriptor, so those of a long batch cannot all go unnamed. */
static int
create_unnamed (NqReplacement *self, int mode)
{
  int fd = g_open (self->folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, mode);
  g_autofree char *path = g_strdup_printf ("/proc/self/fd/%d", fd);
  struct rlimit limit;

  if (fd < 0)
    return -1;
  if (getrlimit (RLIMIT_NOFILE, &limit) != 0 || (rlim_t) fd >= limit.rlim_cur / 2 ||
      g_access (path, F_OK) != 0)
    {
      close (fd);
      return -1;
    }
  self->unnamed = fd;
  self->temporary = g_steal_pointer (&path);
  return fcntl (fd, F_DUPFD_CLOEXEC, 0);
}

static const char *
choose_name (NqReplacement *self, NqHiddenFile **file)
{
  *file = nq_hidden_file_new (self->folder, self->destination);
  return nq_hidden_file_get_path (*file);
}

static int
create_hidden (NqReplacement *self, NqHiddenFile **file, int mode)
{
  return g_open (choose_name (self, file), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, mode);
}

static void
drop_temporary (NqReplacement *self)
{
  if (self->unnamed >= 0)
    close (g_steal_fd (&self->unnamed));
  g_clear_pointer (&self->named, nq_hidden_file_free);
  g_clear_pointer (&self->temporary, g_free);
}

/* Takes @folder. */
static int
create_temporary (NqReplacement *self, char *folder, int mode)
{
  int fd;

  drop_temporary (self);
  g_free (self->folder);
  self->folder = folder;
  fd = create_unnamed (self, mode);
  if (self->unnamed >= 0)
    return fd;
  fd = create_hidden (self, &self->named, mode);
  self->temporary = g_strdup (nq_hidden_file_get_path (self->named));
  return fd;
}

/* Gives the temporary file all that the old one has, or returns FALSE. */
static gboolean
take_after (const NqReplacement *self, int fd, const GStatBuf *old)
{
  struct stat fresh;

  return old->st_nlink <= 1 && fstat (fd, &fresh) == 0 && fresh.st_dev == old->st_dev &&
         nq_attributes_copy (self->destination, fd);
}

NqReplacement *
nq_replacement_new (const char *path, int *fd)
{
  NqReplacement *self;
  GStatBuf old;
  gboolean exists = g_stat (path, &old) == 0;
  int code;

  if (exists ? g_access (path, W_OK) != 0 : errno != ENOENT)
    return NULL;

  self = g_new0 (NqReplacement, 1);
  self->unnamed = -1;
  self->destination = follow_links (path);
  *fd = create_temporary (self, g_path_get_dirname (self->destination), exists ? 0600 : 0666);
  self->is_copied = exists && (*fd < 0 || !take_after (self, *fd, &old));
  if (exists && *fd < 0 && (errno == EACCES || errno == EPERM || errno == EROFS))
    *fd = create_temporary (self, g_strdup (g_get_tmp_dir ()), 0600);
  if (*fd >= 0)
    return self;

  code = errno;
  nq_replacement_free (self);
  errno = code;
  return NULL;
}

static gboolean
apply_by_copying (NqReplacement *self, GCancellable *cancellable)
{
  int fd = create_hidden (self, &self->backup, 0600);

  if (fd < 0 || close (fd) != 0 ||
      !nq_copy_over (self->destination, nq_hidden_file_get_path (self->backup), cancellable))
    return FALSE;
  nq_hidden_file_set_fate (self->backup, NQ_FATE_COPY_BACK);
  self->has_changed = TRUE;
  return nq_copy_over (self->temporary, self->destination, cancellable);
}

static gboolean
move_old_file_aside (NqReplacement *self)
{
  const char *path = choose_name (self, &self->backup);

  nq_hidden_file_set_fate (self->backup, NQ_FATE_MOVE_BACK);
  self->has_changed = g_rename (self->destination, path) == 0;
  return self->has_changed;
}

static gboolean
give_name (const NqReplacement *self, const char *path)
{
  return linkat (AT_FDCWD, self->temporary, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
}

/* Only a rename can replace a file, and only a file with a name can be renamed. */
static gboolean
move_into_place (NqReplacement *self)
{
  if (self->named == NULL && give_name (self, self->destination))
    return TRUE;
  if (self->named == NULL &&
      (errno != EEXIST || !give_name (self, choose_name (self, &self->named))))
    return FALSE;
  return g_rename (nq_hidden_file_get_path (self->named), self->destination) == 0;
}

gboolean
nq_replacement_apply (NqReplacement *self, gboolean is_last, GCancellable *cancellable)
{
  if (self->is_copied)
    return apply_by_copying (self, cancellable);

  if ((!is_last && g_file_test (self->destination, G_FILE_TEST_IS_REGULAR) &&
       !move_old_file_aside (self)) ||
      !move_into_place (self))
    return FALSE;
  self->has_changed = TRUE;
  return TRUE;
}

char *
nq_replacement_undo (NqReplacement *self)
{
  g_autofree char *backup = NULL;

  if (!self->has_changed)
    return NULL;
  if (self->backup == NULL)
    {
      g_unlink (self->destination);
      return NULL;
    }
  backup = g_strdup (nq_hidden_file_get_path (self->backup));
  return nq_hidden_file_free (g_steal_pointer (&self->backup)) ? NULL : g_steal_pointer (&backup);
}

void
nq_replacement_free (NqReplacement *self)
{
  if (self->backup != NULL)
    {
      nq_hidden_file_set_fate (self->backup, NQ_FATE_REMOVE);
      nq_hidden_file_free (self->backup);
    }
  drop_temporary (self);
  g_free (self->folder);
  g_free (self->destination);
  g_free (self);
}
