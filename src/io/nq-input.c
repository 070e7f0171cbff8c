#include "io/nq-input.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define CHUNK_BYTES (1 << 20)

gboolean
nq_input_check_length (guint64 length, GError **error)
{
  if (length > NQ_MAX_INPUT_BYTES)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                 _ ("This is over %d MiB, the most that can be read"), NQ_MAX_INPUT_MIB);
  return length <= NQ_MAX_INPUT_BYTES;
}

GBytes *
nq_input_read_stream (GInputStream *stream, GCancellable *cancellable, GError **error)
{
  g_autoptr (GString) bytes = g_string_new (NULL);
  g_autofree char *chunk = g_malloc (CHUNK_BYTES);
  gssize length;

  while ((length = g_input_stream_read (stream, chunk, CHUNK_BYTES, cancellable, error)) > 0 &&
         nq_input_check_length (bytes->len + length, error))
    g_string_append_len (bytes, chunk, length);
  return length == 0 ? g_string_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}

static gpointer
fail (int code, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return NULL;
}

GBytes *
nq_input_read (const char *path, GCancellable *cancellable, GError **error)
{
  /* Without O_NONBLOCK, as in g_file_read(), opening a FIFO waits and cannot be stopped. */
  int fd = g_str_equal (path, "-") ? dup (STDIN_FILENO)
                                   : g_open (path, O_RDONLY | O_CLOEXEC | O_NONBLOCK, 0);
  g_autoptr (GInputStream) stream = NULL;
  struct stat status;

  if (fd < 0)
    return fail (errno, error);
  stream = g_unix_input_stream_new (fd, TRUE);
  if (fstat (fd, &status) != 0)
    return fail (errno, error);
  if (S_ISDIR (status.st_mode))
    return fail (EISDIR, error);
  if (!nq_input_check_length (status.st_size, error))
    return NULL;
  return nq_input_read_stream (stream, cancellable, error);
}
