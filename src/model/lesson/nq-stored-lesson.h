/* A lesson and the file that holds it. Reading and writing block, and are for a task. */
#pragma once

#include "lesson/nq-lesson.h"

typedef struct
{
  char *path;       /* NULL if it has no file yet */
  char *checksum;   /* of the file, when it was last read or written; or NULL */
  NqLesson *lesson; /* NULL until it is read */

  /* These are for writing. */
  gboolean may_replace; /* whatever the file holds now */
  gboolean is_new_name; /* which may lack its ending */
  gboolean is_as_read;  /* so a file with that checksum stays as it was typed */
} NqStoredLesson;

/* Whether the name has a lesson's ending. */
gboolean nq_path_is_lesson (const char *path);

NqStoredLesson *nq_stored_lesson_new (const char *path,
                                      const char *checksum,
                                      const NqLesson *lesson);
void nq_stored_lesson_free (NqStoredLesson *self);

gboolean nq_stored_lesson_read (NqStoredLesson *self, const NqJob *job, GError **error);

/* Fails with G_IO_ERROR_WRONG_ETAG, and writes nothing, if the file holds something that its
 * checksum does not stand for. */
gboolean nq_stored_lesson_write (NqStoredLesson *self, const NqJob *job, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqStoredLesson, nq_stored_lesson_free)
