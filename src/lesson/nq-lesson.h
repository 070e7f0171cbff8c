/* A lesson is a title and a list of screens. Like a screen it is a value: an edit makes a copy,
 * which shares the screens that it does not change. */
#pragma once

#include "lesson/nq-screen.h"

#define NQ_MAX_SCREENS 1000

typedef struct
{
  char *title;
  GPtrArray *screens;
  GHashTable *comments; /* as a screen's; "end" has those after the last key of the file */
  const char *tour;     /* the name of the tour that it is; or NULL */
} NqLesson;

NqLesson *nq_lesson_new (const char *title);

/* One that may be changed. It is no tour. */
NqLesson *nq_lesson_copy (const NqLesson *self);

NqLesson *nq_lesson_ref (const NqLesson *self);
void nq_lesson_unref (NqLesson *self);

const NqScreen *nq_lesson_get_screen (const NqLesson *self, guint index);

/* Takes @screen, which must be new, and gives it another name if its own is taken or empty. Fails,
 * with the limit, if the lesson is full or the step is too far. */
gboolean nq_lesson_insert (NqLesson *self, guint index, NqScreen *screen, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqLesson, nq_lesson_unref)
