#include "config.h"

#include "model/lesson/nq-stored-lesson.h"

#include "io/nq-output.h"
#include "io/nq-portal.h"
#include "lesson/nq-lesson-file.h"

#include <glib/gi18n.h>

gboolean
nq_path_is_lesson (const char *path)
{
  const char *ending = strrchr (path, '.');

  return ending != NULL && g_ascii_strcasecmp (ending, NQ_LESSON_ENDING) == 0;
}

NqStoredLesson *
nq_stored_lesson_new (const char *path, const char *checksum, const NqLesson *lesson)
{
  NqStoredLesson stored = { g_strdup (path), g_strdup (checksum),
                            lesson != NULL ? nq_lesson_ref (lesson) : NULL };

  return g_memdup2 (&stored, sizeof stored);
}

void
nq_stored_lesson_free (NqStoredLesson *self)
{
  g_free (self->path);
  g_free (self->checksum);
  g_clear_pointer (&self->lesson, nq_lesson_unref);
  g_free (self);
}

gboolean
nq_stored_lesson_read (NqStoredLesson *self, const NqJob *job, GError **error)
{
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autoptr (GBytes) bytes = nq_lesson_load_bytes (self->path, job->cancellable, error);

  if (bytes == NULL)
    return FALSE;
  self->checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  self->lesson = nq_lesson_read (bytes, name, FALSE, job, error);
  return self->lesson != NULL;
}

/* Without its ending, the file would be checked as a program's output. */
static gboolean
add_ending (NqStoredLesson *self, GError **error)
{
  g_autofree char *chosen = NULL;

  if (nq_portal_grants_alone (self->path))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                   _ ("A lesson’s name must end in %s"), NQ_LESSON_ENDING);
      return FALSE;
    }
  chosen = self->path;
  self->path = g_strconcat (chosen, NQ_LESSON_ENDING, NULL);
  self->may_replace = FALSE; /* the user was asked about the other name */
  return TRUE;
}

static gboolean
check_unchanged (const NqStoredLesson *self, const NqJob *job, GError **error)
{
  g_autofree char *name = g_filename_display_basename (self->path);
  g_autoptr (GBytes) bytes = nq_lesson_load_bytes (self->path, job->cancellable, NULL);
  g_autofree char *checksum =
      bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : NULL;

  if (g_cancellable_set_error_if_cancelled (job->cancellable, error))
    return FALSE;
  if (checksum != NULL && g_strcmp0 (checksum, self->checksum) == 0)
    return TRUE;
  g_set_error (
      error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
      self->checksum != NULL
          ? _ ("Another program has changed “%s”. If you replace it, those changes are lost.")
          : _ ("There is already a file called “%s”. If you replace it, its contents are lost."),
      name);
  return FALSE;
}

gboolean
nq_stored_lesson_write (NqStoredLesson *self, const NqJob *job, GError **error)
{
  g_autofree char *text = NULL;

  if (self->is_new_name && !nq_path_is_lesson (self->path) && !add_ending (self, error))
    return FALSE;
  if (!self->may_replace && g_file_test (self->path, G_FILE_TEST_EXISTS))
    {
      if (!check_unchanged (self, job, error))
        return FALSE;
      if (self->is_as_read)
        return TRUE;
    }

  text = nq_lesson_write (self->lesson, error);
  if (text == NULL || !nq_output_save_text (self->path, text, job->cancellable, error))
    return FALSE;
  g_free (self->checksum);
  self->checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
  return TRUE;
}
