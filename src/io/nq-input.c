#include "io/nq-input.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define CHUNK_BYTES (1 << 20)
#define POLL_MS 40

gboolean
nq_input_check_length (guint64 length, GError **error)
{
  if (length > NQ_MAX_INPUT_BYTES)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                 _ ("This is over %d MiB, the most that can be read"), NQ_MAX_INPUT_MIB);
  return length <= NQ_MAX_INPUT_BYTES;
}

static gpointer
fail (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return NULL;
}

static GBytes *
read_to_end (int fd, GCancellable *cancellable, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  g_autofree char *chunk = g_malloc (CHUNK_BYTES);
  GPollFD ready = { fd, G_IO_IN };
  struct stat status;

  if (fstat (fd, &status) == 0 && !nq_input_check_length (status.st_size, error))
    return NULL;

  while (!g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      gssize length;

      if (g_poll (&ready, 1, POLL_MS) <= 0)
        continue;
      length = read (fd, chunk, CHUNK_BYTES);
      if (length == 0)
        return g_string_free_to_bytes (g_steal_pointer (&bytes));
      if (length < 0 && errno != EINTR && errno != EAGAIN)
        return fail (error);
      if (!nq_input_check_length (bytes->len + MAX (length, 0), error))
        return NULL;
      g_string_append_len (bytes, chunk, MAX (length, 0));
    }
  return NULL;
}

GBytes *
nq_input_read (const char *path, GCancellable *cancellable, GError **error)
{
  int fd = g_str_equal (path, "-") ? dup (STDIN_FILENO)
                                   : g_open (path, O_RDONLY | O_CLOEXEC | O_NONBLOCK, 0);
  GBytes *bytes;

  if (fd < 0)
    return fail (error);
  bytes = read_to_end (fd, cancellable, error);
  close (fd);
  return bytes;
}
