#include "model/lesson/nq-lecture.h"

struct _NqLecture
{
  NqModel parent_instance;

  NqEditor *editor;
  NqLearn *learn;
  NqLesson *followed; /* the draft's lesson, as it last was */

  const char *page; /* interned */
  gboolean is_presenting;
  gboolean is_away;
  gboolean was_presented; /* the lesson has been on show in this presentation */
  gboolean was_in_lesson;
  gboolean is_passing; /* through Learn's lesson, on the way to its step */
};

G_DEFINE_FINAL_TYPE (NqLecture, nq_lecture, NQ_TYPE_MODEL)

static guint page_wanted_signal;
static guint board_wanted_signal;

static NqLessonPlayer *
get_player (NqLecture *self)
{
  return nq_learn_get_lesson_player (self->learn);
}

static gboolean
is_editing (NqLecture *self)
{
  return self->editor != NULL && nq_draft_is_editing (nq_editor_get_draft (self->editor));
}

static gboolean
shows_strip (NqLecture *self)
{
  return is_editing (self) && !self->is_presenting;
}

static gboolean
is_on (NqLecture *self, const char *page)
{
  return g_strcmp0 (self->page, page) == 0;
}

static gboolean
is_in_lesson (NqLecture *self)
{
  return nq_learn_get_mode (self->learn) == NQ_LEARN_IN_LESSON;
}

static gboolean
player_has_draft (NqLecture *self)
{
  return self->followed != NULL &&
         nq_lesson_player_get_lesson (get_player (self)) == self->followed;
}

static void
show_page (NqLecture *self, const char *name)
{
  g_signal_emit (self, page_wanted_signal, 0, name);
}

static void
play (NqLecture *self, guint index)
{
  show_page (self, "learn");
  nq_lesson_player_show (get_player (self), self->followed, index);
}

/* Follows every change of what is on show. */
static void
settle (NqLecture *self)
{
  gboolean is_played;

  if (self->is_passing)
    return;
  if (shows_strip (self) && is_in_lesson (self) && player_has_draft (self) &&
      nq_editor_get_screen (self->editor) != NULL)
    nq_editor_choose (self->editor, nq_lesson_player_get_index (get_player (self)));
  else if (is_on (self, "editor") && nq_editor_get_screen (self->editor) == NULL)
    show_page (self, NULL);
  else if (is_on (self, "editor") && !shows_strip (self))
    play (self, nq_editor_get_index (self->editor));

  is_played = is_on (self, "learn") && is_in_lesson (self);
  self->was_presented = self->is_presenting && (self->was_presented || is_played);
  self->is_away |= self->was_presented || (self->was_in_lesson && !is_in_lesson (self));
  self->was_in_lesson = is_in_lesson (self);
  if (is_played || is_on (self, "editor") ||
      nq_lesson_player_get_screen (get_player (self)) == NULL)
    self->is_away = FALSE;
  nq_model_update (NQ_MODEL (self));
}

/* Learn enters a lesson in the midst of a move, which is followed once it is over. */
static void
on_mode_changed (NqLecture *self)
{
  if (!is_in_lesson (self))
    settle (self);
}

static void
keep_up (NqLecture *self)
{
  const NqLesson *lesson = nq_draft_get_lesson (nq_editor_get_draft (self->editor));
  g_autoptr (NqLesson) last = self->followed;
  gboolean is_followed =
      player_has_draft (self) || nq_lesson_player_get_lesson (get_player (self)) == NULL;

  self->followed = lesson != NULL ? nq_lesson_ref (lesson) : NULL;
  if (is_followed && lesson != last)
    nq_lesson_player_replace (get_player (self), lesson,
                              nq_lesson_player_get_index (get_player (self)));
}

static void
on_draft_changed (NqLecture *self)
{
  keep_up (self);
  settle (self);
}

static void
on_chosen (NqLecture *self)
{
  if (!shows_strip (self))
    return;
  if (is_in_lesson (self))
    nq_learn_explore (self->learn);
  nq_lesson_player_replace (get_player (self), self->followed, nq_editor_get_index (self->editor));
  show_page (self, "editor");
}

/* A copy of a tour opens at the screen that was on show, which the two share. */
static void
on_opened (NqLecture *self)
{
  const NqLesson *lesson = nq_draft_get_lesson (nq_editor_get_draft (self->editor));
  guint index = 0;

  if (lesson != NULL && is_in_lesson (self))
    g_ptr_array_find (lesson->screens, nq_lesson_player_get_screen (get_player (self)), &index);
  keep_up (self);
  if (lesson == NULL || lesson->screens->len == 0)
    return;
  if (shows_strip (self))
    nq_editor_choose (self->editor, index);
  else
    play (self, index);
}

static gboolean
is_away (NqLecture *self)
{
  return self->is_away;
}

gboolean
nq_lecture_is_interrupted (NqLecture *self)
{
  return self->is_away && self->was_presented;
}

void
nq_lecture_forget_return (NqLecture *self)
{
  self->is_away = self->was_presented = FALSE;
  nq_model_update (NQ_MODEL (self));
}

static gboolean
offers_return (NqLecture *self)
{
  return self->is_away && !shows_strip (self);
}

void
nq_lecture_explore (NqLecture *self)
{
  const NqScreen *screen = nq_lesson_player_get_screen (get_player (self));
  gboolean is_editor = is_on (self, "editor");

  if (is_editor)
    screen = nq_editor_get_screen (self->editor);
  else if (!is_on (self, "learn") || !is_in_lesson (self))
    return;

  self->is_passing = TRUE;
  if (screen->step == NULL && screen->bars == NULL && screen->descent == NULL)
    g_signal_emit (self, board_wanted_signal, 0, &screen->board);
  else
    {
      if (is_editor)
        play (self, nq_editor_get_index (self->editor));
      nq_learn_explore (self->learn);
    }
  self->is_passing = FALSE;
  self->is_away = TRUE;
  settle (self);
}

void
nq_lecture_return (NqLecture *self)
{
  if (!self->is_away)
    return;
  show_page (self, "learn");
  if (!is_in_lesson (self))
    nq_learn_return_to_lesson (self->learn);
}

void
nq_lecture_explore_or_return (NqLecture *self)
{
  if (self->is_away)
    nq_lecture_return (self);
  else
    nq_lecture_explore (self);
}

static char *
get_page (NqLecture *self)
{
  return g_strdup (self->page);
}

static void
set_page (NqLecture *self, const char *page)
{
  self->page = g_intern_string (page);
  settle (self);
}

static gboolean
is_presenting (NqLecture *self)
{
  return self->is_presenting;
}

static void
set_presenting (NqLecture *self, gboolean presenting)
{
  gboolean starts_draft =
      presenting && shows_strip (self) && nq_editor_get_screen (self->editor) != NULL;

  self->is_presenting = presenting;
  if (starts_draft && !is_on (self, "editor"))
    play (self, 0);
  settle (self);
}

void
nq_lecture_follow (NqLecture *self, NqEditor *editor, NqLearn *learn)
{
  NqDraft *draft = nq_editor_get_draft (editor);

  self->editor = g_object_ref (editor);
  self->learn = g_object_ref (learn);
  g_signal_connect_object (draft, "opened", G_CALLBACK (on_opened), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "notify", G_CALLBACK (on_draft_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (editor, "chosen", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_player (self), "moved", G_CALLBACK (settle), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (learn, "notify::mode", G_CALLBACK (on_mode_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
nq_lecture_finalize (GObject *object)
{
  NqLecture *self = NQ_LECTURE (object);

  g_clear_object (&self->editor);
  g_clear_object (&self->learn);
  g_clear_pointer (&self->followed, nq_lesson_unref);
  G_OBJECT_CLASS (nq_lecture_parent_class)->finalize (object);
}

static void
nq_lecture_class_init (NqLectureClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("page", G_TYPE_STRING, get_page, set_page),
    NQ_PROPERTY ("presenting", G_TYPE_BOOLEAN, is_presenting, set_presenting),
    NQ_PROPERTY ("shows-strip", G_TYPE_BOOLEAN, shows_strip, NULL),
    NQ_PROPERTY ("away", G_TYPE_BOOLEAN, is_away, NULL),
    NQ_PROPERTY ("offers-return", G_TYPE_BOOLEAN, offers_return, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_lecture_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
  page_wanted_signal = g_signal_new ("page-wanted", NQ_TYPE_LECTURE, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  board_wanted_signal = g_signal_new ("board-wanted", NQ_TYPE_LECTURE, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
nq_lecture_init (NqLecture *self)
{
}
