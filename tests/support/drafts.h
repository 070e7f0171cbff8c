/* A typed lesson, and a change to a draft. */
#pragma once

#include "model/lesson/nq-draft.h"

#define TYPED_LESSON                                                                               \
  "# For Monday\n[Lesson]\nVersion = 1\nTitle=Week 5\n[Screen a]\nText=A corner\nSize=4\nQueens=0,0\n"

static inline void
retitle (NqDraft *draft, const char *title)
{
  NqLesson *lesson = nq_lesson_copy (nq_draft_get_lesson (draft));

  g_free (lesson->title);
  lesson->title = g_strdup (title);
  nq_draft_edit (draft, lesson, 0, NULL);
}
