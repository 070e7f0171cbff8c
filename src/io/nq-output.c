#include "config.h"

#include "io/nq-output.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MAX_LINKS 40

struct _NqOutput
{
  char *name; /* for messages; NULL for standard output */
  char *destination;
  char *temporary; /* NULL when writing directly */
  int fd;
};

/* Sets @error from errno. */
static gboolean
fail (const NqOutput *self, GError **error)
{
  int code = errno;
  const char *cause = code == ENOENT ? _ ("its folder does not exist") : g_strerror (code);

  if (self->name == NULL)
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), _ ("Cannot write the output: %s"),
                 cause);
  else
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), _ ("Cannot write “%s”: %s"),
                 self->name, cause);
  return FALSE;
}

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

static gboolean
open_temporary (NqOutput *self, const GStatBuf *old)
{
  g_autofree char *folder = g_path_get_dirname (self->destination);
  g_autofree char *temporary = g_build_filename (folder, ".nqueens-XXXXXX", NULL);

  if (old != NULL && g_access (self->destination, W_OK) != 0)
    return FALSE;
  self->fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC, 0666);
  if (self->fd < 0)
    return FALSE;

  self->temporary = g_steal_pointer (&temporary);
  /* Some file systems keep no permissions, which is no reason to fail. */
  if (old != NULL)
    fchmod (self->fd, old->st_mode & 0777);
  return TRUE;
}

NqOutput *
nq_output_open (const char *path, GError **error)
{
  g_autoptr (NqOutput) self = g_new0 (NqOutput, 1);
  GStatBuf old;
  gboolean exists;

  self->name = g_filename_display_name (path);
  self->destination = follow_links (path);
  self->fd = -1;

  exists = g_stat (path, &old) == 0;
  if (exists && !S_ISREG (old.st_mode))
    self->fd = g_open (path, O_WRONLY | O_CLOEXEC, 0);
  else if (exists || errno == ENOENT)
    open_temporary (self, exists ? &old : NULL);

  if (self->fd < 0)
    {
      fail (self, error);
      return NULL;
    }
  return g_steal_pointer (&self);
}

NqOutput *
nq_output_open_stdout (void)
{
  NqOutput *self = g_new0 (NqOutput, 1);

  self->fd = dup (STDOUT_FILENO);
  return self;
}

gboolean
nq_output_write (NqOutput *self, gconstpointer bytes, gsize length, GError **error)
{
  const char *next = bytes;

  while (length > 0)
    {
      gssize written = write (self->fd, next, length);

      if (written < 0 && errno == EINTR)
        continue;
      if (written < 0)
        return fail (self, error);
      next += written;
      length -= written;
    }
  return TRUE;
}

gboolean
nq_output_close (NqOutput *self, GError **error)
{
  if (self->fd < 0)
    return TRUE;

  /* Without this, a crash just after the rename could lose the old file and the new. */
  if (self->temporary != NULL && g_file_test (self->destination, G_FILE_TEST_EXISTS) &&
      fsync (self->fd) != 0 && errno != EINVAL)
    return fail (self, error);
  return close (g_steal_fd (&self->fd)) == 0 || fail (self, error);
}

gboolean
nq_output_commit (NqOutput *self, GError **error)
{
  if (!nq_output_close (self, error))
    return FALSE;
  if (self->temporary != NULL && g_rename (self->temporary, self->destination) != 0)
    return fail (self, error);
  g_clear_pointer (&self->temporary, g_free);
  return TRUE;
}

void
nq_output_free (NqOutput *self)
{
  if (self->fd >= 0)
    close (self->fd);
  if (self->temporary != NULL)
    g_unlink (self->temporary);
  g_free (self->temporary);
  g_free (self->destination);
  g_free (self->name);
  g_free (self);
}
