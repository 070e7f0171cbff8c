/* A lesson as a key file. docs/formats.md has the format. */
#pragma once

#include "lesson/nq-lesson.h"

#define NQ_LESSON_ENDING ".nqlesson"
#define NQ_LESSON_VERSION 1
#define NQ_MAX_LESSON_MIB 4

/* Works out every screen too. An error starts with @name, and names the screen and the key. The
 * words of a tour go through gettext. */
NqLesson *nq_lesson_read (GBytes *bytes,
                          const char *name,
                          gboolean is_tour,
                          const NqJob *job,
                          GError **error);

/* The bytes of a file that may be a lesson, and of no larger one. */
GBytes *nq_lesson_load_bytes (const char *path, GCancellable *cancellable, GError **error);
NqLesson *nq_lesson_read_file (const char *path, const NqJob *job, GError **error);

/* It keeps the comments that were read. Fails if the text would be too large to read back. */
char *nq_lesson_write (const NqLesson *self, GError **error);
