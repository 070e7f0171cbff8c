#include "io/nq-output.h"

#include "io/nq-replacement.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define DRAIN_BYTES 65536
#define READER_WAIT (50 * G_TIME_SPAN_MILLISECOND)

struct _NqOutput
{
  char *name;                 /* for messages; NULL for standard output */
  NqReplacement *replacement; /* NULL when writing directly */
  gboolean has_old_file;
  GCancellable *cancellable;
  int fd;
};

/* Sets @error from errno, unless the work was stopped. */
static gboolean
fail (const NqOutput *self, GError **error)
{
  int code = errno;
  const char *cause = code == ENOENT ? _ ("its folder does not exist") : g_strerror (code);

  if (g_cancellable_set_error_if_cancelled (self->cancellable, error))
    return FALSE;
  if (self->name == NULL)
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), _ ("Cannot write the output: %s"),
                 cause);
  else
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), _ ("Cannot write “%s”: %s"),
                 self->name, cause);
  return FALSE;
}

/* A FIFO opens only once it has a reader. The system's one way to wait for that is a blocking
 * open(), which cannot be stopped. */
static int
open_directly (const char *path, gboolean is_fifo, GCancellable *cancellable)
{
  int fd;

  while ((fd = g_open (path, O_WRONLY | O_CLOEXEC | O_NONBLOCK, 0)) < 0 && is_fifo &&
         errno == ENXIO && !g_cancellable_is_cancelled (cancellable))
    g_usleep (READER_WAIT);
  return fd;
}

NqOutput *
nq_output_open (const char *path, GCancellable *cancellable, GError **error)
{
  g_autoptr (NqOutput) self = g_new0 (NqOutput, 1);
  GStatBuf old;

  self->name = g_filename_display_name (path);
  self->fd = -1;
  g_set_object (&self->cancellable, cancellable);

  self->has_old_file = g_stat (path, &old) == 0;
  if (self->has_old_file && !S_ISREG (old.st_mode))
    self->fd = open_directly (path, S_ISFIFO (old.st_mode), cancellable);
  else
    self->replacement = nq_replacement_new (path, &self->fd);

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
nq_output_check_room (NqOutput *self, double bytes, const char *amount, GError **error)
{
  g_autofree char *name = NULL;
  g_autofree char *room = NULL;
  struct statvfs disk;

  /* Some network file systems report no size at all. */
  if (self->replacement == NULL || fstatvfs (self->fd, &disk) != 0 || disk.f_blocks == 0 ||
      bytes <= (double) disk.f_bavail * (double) disk.f_frsize)
    return TRUE;

  name = g_path_get_basename (self->name);
  room = g_format_size ((guint64) disk.f_bavail * disk.f_frsize);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
               /* Translators: a file's name, and sizes such as “about 250 GB” and “20 GB”. */
               _ ("“%s” would take %s, but that disk has only %s free"), name, amount, room);
  return FALSE;
}

/* GUnixOutputStream waits in the same way, but its errors speak of file descriptors. */
static gboolean
wait_for_pipe (NqOutput *self)
{
  GPollFD sources[2] = { { self->fd, G_IO_OUT } };
  gboolean can_stop = g_cancellable_make_pollfd (self->cancellable, &sources[1]);

  g_poll (sources, can_stop ? 2 : 1, -1);
  if (can_stop)
    g_cancellable_release_fd (self->cancellable);
  return !g_cancellable_is_cancelled (self->cancellable);
}

gboolean
nq_output_write (NqOutput *self, gconstpointer bytes, gsize length, GError **error)
{
  const char *next = bytes;

  while (length > 0)
    {
      gssize written = write (self->fd, next, length);

      if (written < 0 && (errno == EINTR || (errno == EAGAIN && wait_for_pipe (self))))
        continue;
      if (written < 0)
        return fail (self, error);
      next += written;
      length -= written;
    }
  return TRUE;
}

gboolean
nq_output_drain (NqOutput *self, GString *text, gboolean is_due, GError **error)
{
  if (!is_due && text->len < DRAIN_BYTES)
    return TRUE;
  if (!nq_output_write (self, text->str, text->len, error))
    return FALSE;
  g_string_truncate (text, 0);
  return TRUE;
}

gboolean
nq_output_close (NqOutput *self, GError **error)
{
  if (self->fd < 0)
    return TRUE;

  /* Without this, a crash just after the rename could lose the old file and the new. */
  if (self->replacement != NULL && self->has_old_file && fsync (self->fd) != 0 && errno != EINVAL)
    return fail (self, error);
  return close (g_steal_fd (&self->fd)) == 0 || fail (self, error);
}

static gboolean
apply (NqOutput *self, gboolean is_last, GError **error)
{
  return nq_output_close (self, error) &&
         !g_cancellable_set_error_if_cancelled (self->cancellable, error) &&
         (self->replacement == NULL ||
          nq_replacement_apply (self->replacement, is_last, self->cancellable) ||
          fail (self, error));
}

static void
undo (NqOutput *self, GError **error)
{
  g_autofree char *backup =
      self->replacement != NULL ? nq_replacement_undo (self->replacement) : NULL;
  g_autofree char *name = NULL;

  if (backup == NULL)
    return;
  name = g_filename_display_name (backup);
  g_clear_error (error);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
               _ ("Cannot put “%s” back as it was. Its old contents are in “%s”."), self->name,
               name);
}

gboolean
nq_output_commit_all (NqOutput *const *outputs, guint length, GError **error)
{
  for (guint i = 0; i < length; i++)
    if (!apply (outputs[i], i == length - 1, error))
      {
        for (guint left = i + 1; left > 0; left--)
          undo (outputs[left - 1], error);
        return FALSE;
      }
  return TRUE;
}

gboolean
nq_output_commit (NqOutput *self, GError **error)
{
  return nq_output_commit_all (&self, 1, error);
}

void
nq_output_free (NqOutput *self)
{
  if (self->fd >= 0)
    close (self->fd);
  g_clear_pointer (&self->replacement, nq_replacement_free);
  g_clear_object (&self->cancellable);
  g_free (self->name);
  g_free (self);
}

gboolean
nq_output_save_text (const char *path, const char *text, GCancellable *cancellable, GError **error)
{
  g_autoptr (NqOutput) output = nq_output_open (path, cancellable, error);

  return output != NULL && nq_output_write (output, text, strlen (text), error) &&
         nq_output_commit (output, error);
}
