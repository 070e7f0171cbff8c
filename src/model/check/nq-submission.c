#include "config.h"

#include "model/check/nq-submission.h"

#include "check/nq-telling-size.h"
#include "io/nq-input.h"
#include "text/nq-number.h"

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
nq_submission_new_for_files (const char *const *paths, NqPurpose purpose, int size)
{
  guint count = g_strv_length ((GStrv) paths);
  g_autofree char *base = g_path_get_basename (*paths);
  char *name = count == 1 ? nq_path_describe (base)
                          : g_strdup_printf (ngettext ("%s file", "%s files", count),
                                             nq_number (count).text);

  return make ((NqSubmission){ name, g_strdupv ((GStrv) paths), NULL, purpose, size });
}

NqSubmission *
nq_submission_new_for_row (const NqClassFile *file, int size, gboolean complete)
{
  return make ((NqSubmission){ g_strdup (file->short_name),
                               g_strdupv ((char *[]){ file->entry.path, NULL }), NULL,
                               NQ_PURPOSE_ANSWER, size, .is_of_class = TRUE, file->entry.kind,
                               file->entry.depth, complete });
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
  if (other == NULL || (other->paths == NULL && other->bytes == NULL))
    return NULL;
  return make ((NqSubmission){ g_strdup (other->name), g_strdupv (other->paths),
                               other->bytes != NULL ? g_bytes_ref (other->bytes) : NULL, purpose,
                               size, .is_of_class = other->is_of_class, other->kind, other->depth,
                               other->complete });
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
  g_clear_pointer (&self->paths, g_strfreev);
  g_clear_object (&self->stream);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  g_clear_pointer (&self->parts, g_ptr_array_unref);
  g_clear_pointer (&self->class_files, g_array_unref);
}

void
nq_submission_unref (NqSubmission *self)
{
  g_rc_box_release_full (self, (GDestroyNotify) clear);
}

gboolean
nq_submission_requires_all (const NqSubmission *self, const NqCheck *part)
{
  return self->is_of_class ? self->complete : part->knows_total;
}

static GBytes *
get_text (NqSubmission *self, GCancellable *cancellable, GError **error)
{
  GBytes *bytes;

  if (self->bytes != NULL)
    return g_bytes_ref (self->bytes);

  g_assert (self->stream != NULL || self->paths != NULL);
  bytes = self->stream != NULL ? nq_input_read_stream (self->stream, cancellable, error)
                               : nq_input_read (*self->paths, cancellable, error);
  if (bytes == NULL)
    g_prefix_error (error, "%s: ", self->name);
  else if (self->stream != NULL || !g_file_test (*self->paths, G_FILE_TEST_IS_REGULAR))
    self->bytes = g_bytes_ref (bytes);
  g_clear_object (&self->stream);
  return bytes;
}

static void
study (NqSubmission *self, GBytes *text)
{
  if (text == NULL)
    return;
  self->origin = nq_origin_find (text);
  self->log_size = nq_telling_size_find (nq_full_row (NQ_N_CAUSES), TRUE);
}

static gboolean
run_text (NqSubmission *self, const NqJob *job, GError **error)
{
  NqReadOptions options = { self->name, self->purpose, self->size, .takes_long_list = TRUE };
  g_autoptr (GBytes) text = get_text (self, job->cancellable, error);
  g_autoptr (GPtrArray) readings =
      text != NULL ? nq_marking_read (text, &options, job, error) : NULL;
  const NqReading *first = readings != NULL ? readings->pdata[0] : NULL;

  study (self, text);
  if (first == NULL)
    return FALSE;
  if (first->is_puzzle)
    {
      self->puzzle = nq_read_boards_get (first->boards, 0).position;
      return TRUE;
    }
  self->parts = nq_check_parts (readings, job, error);
  return self->parts != NULL;
}

/* It is marked as it was for the table, so that the two say the same. */
static gboolean
run_row (NqSubmission *self, const NqJob *job, GError **error)
{
  NqEntry entry = { *self->paths, self->kind, self->depth };
  g_auto (NqMarking) marking = nq_mark_file (&entry, self->name, self->size, self->complete, job);
  g_autoptr (GBytes) text = marking.grade.verdict != NQ_VERDICT_SKIPPED &&
                                    g_file_test (entry.path, G_FILE_TEST_IS_REGULAR)
                                ? nq_input_read (entry.path, job->cancellable, NULL)
                                : NULL;

  study (self, text);
  self->parts = g_steal_pointer (&marking.parts);
  if (marking.error != NULL)
    g_propagate_error (error, g_steal_pointer (&marking.error));
  else if (self->parts == NULL)
    g_set_error (error, NQ_READ_ERROR, NQ_READ_ERROR_FAILED, "%s: %s", self->name,
                 marking.grade.message);
  return self->parts != NULL;
}

gboolean
nq_submission_run (NqSubmission *self, const NqJob *job, GError **error)
{
  if (self->is_of_class && self->purpose == NQ_PURPOSE_ANSWER)
    return run_row (self, job, error);
  if (self->paths == NULL ||
      (self->paths[1] == NULL && !g_file_test (*self->paths, G_FILE_TEST_IS_DIR)))
    return run_text (self, job, error);
  self->class_files = nq_class_mark ((const char *const *) self->paths, self->size, job, error);
  return self->class_files != NULL;
}
