#include "config.h"

#include "model/nq-submission.h"

#include "io/nq-input.h"

#include <glib/gi18n.h>

static NqSubmission *
make (NqSubmission contents)
{
  return g_rc_box_dup (sizeof contents, &contents);
}

NqSubmission *
nq_submission_new_for_text (const char *text)
{
  return make ((NqSubmission){ NULL, NULL, g_bytes_new (text, strlen (text)), NQ_PURPOSE_EITHER });
}

NqSubmission *
nq_submission_new_for_file (const char *path, NqPurpose purpose, int size)
{
  return make (
      (NqSubmission){ g_filename_display_basename (path), g_strdup (path), NULL, purpose, size });
}

NqSubmission *
nq_submission_new_for_stdin (GInputStream *stream, int size)
{
  return make ((NqSubmission){ g_strdup (_ ("Standard input")), NULL, NULL, NQ_PURPOSE_EITHER, size,
                               g_object_ref (stream) });
}

NqSubmission *
nq_submission_new_again (const NqSubmission *other, NqPurpose purpose, int size)
{
  if (other == NULL || (other->path == NULL && other->bytes == NULL))
    return NULL;
  return make ((NqSubmission){ g_strdup (other->name), g_strdup (other->path),
                               other->bytes != NULL ? g_bytes_ref (other->bytes) : NULL, purpose,
                               size });
}

NqSubmission *
nq_submission_ref (NqSubmission *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (NqSubmission *self)
{
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->path, g_free);
  g_clear_object (&self->stream);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->check, nq_check_free);
}

void
nq_submission_unref (NqSubmission *self)
{
  g_rc_box_release_full (self, (GDestroyNotify) clear);
}

static GBytes *
get_text (NqSubmission *self, GCancellable *cancellable, GError **error)
{
  GBytes *bytes;

  if (self->bytes != NULL)
    return g_bytes_ref (self->bytes);

  bytes = self->stream != NULL ? nq_input_read_stream (self->stream, cancellable, error)
                               : nq_input_read (self->path, cancellable, error);
  if (bytes == NULL)
    g_prefix_error (error, "%s: ", self->name);
  else if (self->stream != NULL || !g_file_test (self->path, G_FILE_TEST_IS_REGULAR))
    self->bytes = g_bytes_ref (bytes);
  g_clear_object (&self->stream);
  return bytes;
}

gboolean
nq_submission_run (NqSubmission *self, const NqJob *job, GError **error)
{
  NqReadOptions options = { self->name, self->purpose, self->size, .takes_long_list = TRUE };
  g_autoptr (GBytes) text = get_text (self, job->cancellable, error);
  g_autoptr (NqReading) reading = text != NULL ? nq_read (text, &options, job, error) : NULL;

  if (reading == NULL)
    return FALSE;
  if (reading->is_puzzle)
    self->puzzle = nq_read_boards_get (reading->boards, 0).position;
  else
    self->check = nq_check_new (g_steal_pointer (&reading), job, error);
  return self->check != NULL || reading != NULL;
}
