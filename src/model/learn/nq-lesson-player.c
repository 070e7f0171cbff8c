#include "config.h"

#include "model/learn/nq-lesson-player.h"

#include "lesson/nq-screen-words.h"
#include "lesson/nq-tours.h"
#include "model/learn/nq-reply.h"
#include "model/nq-task.h"

#include <glib/gi18n.h>

/* A real search is over too soon to be seen, so its moves are shown this far apart. */
#define MOVE_MS 50

struct _NqLessonPlayer
{
  NqModel parent_instance;

  NqLesson *lesson;
  guint index;
  NqScreenView view;
  NqReply reply;
  char *objection;

  NqTask *reading;
  int n_moves_owed; /* clicks that came while a tour was being read */
  guint descent_source;
};

G_DEFINE_FINAL_TYPE (NqLessonPlayer, nq_lesson_player, NQ_TYPE_MODEL)

static guint moved_signal;

const NqLesson *
nq_lesson_player_get_lesson (NqLessonPlayer *self)
{
  return self->lesson;
}

const NqScreen *
nq_lesson_player_get_screen (NqLessonPlayer *self)
{
  return self->lesson != NULL && self->index < self->lesson->screens->len
             ? nq_lesson_get_screen (self->lesson, self->index)
             : NULL;
}

guint
nq_lesson_player_get_index (NqLessonPlayer *self)
{
  return self->index;
}

NqScreenView
nq_lesson_player_get_view (NqLessonPlayer *self)
{
  return self->view;
}

void
nq_lesson_player_stop (NqLessonPlayer *self)
{
  nq_task_abandon (&self->reading);
  g_clear_handle_id (&self->descent_source, g_source_remove);
  self->view.moves_left = 0;
}

static gboolean
show_next_move (gpointer data)
{
  NqLessonPlayer *self = data;

  if (--self->view.moves_left <= 0)
    g_clear_handle_id (&self->descent_source, g_source_remove);
  nq_model_update_with (NQ_MODEL (self), "screen");
  return G_SOURCE_CONTINUE;
}

static void
take (NqLessonPlayer *self, const NqLesson *lesson, guint index)
{
  NqLesson *last = self->lesson;
  const NqScreen *screen;

  nq_lesson_player_stop (self);
  self->lesson = lesson != NULL ? nq_lesson_ref (lesson) : NULL;
  g_clear_pointer (&last, nq_lesson_unref);
  self->index = index;
  screen = nq_lesson_player_get_screen (self);
  self->view =
      (NqScreenView){ .moves_left =
                          screen != NULL && screen->descent != NULL ? screen->descent->length : 0 };
  self->reply =
      screen != NULL && nq_screen_is_question (screen) ? NQ_REPLY_AWAITED : NQ_REPLY_NOT_ASKED;
}

void
nq_lesson_player_replace (NqLessonPlayer *self, const NqLesson *lesson, guint index)
{
  take (self, lesson, lesson != NULL ? MIN (index, MAX (lesson->screens->len, 1) - 1) : 0);
  self->view.moves_left = 0;
  nq_model_update_with (NQ_MODEL (self), "screen");
}

void
nq_lesson_player_show (NqLessonPlayer *self, const NqLesson *lesson, guint index)
{
  take (self, lesson, index);
  if (self->view.moves_left > 0)
    self->descent_source = g_timeout_add (MOVE_MS, show_next_move, self);
  g_signal_emit (self, moved_signal, 0);
  nq_model_update_with (NQ_MODEL (self), "screen");
}

void
nq_lesson_player_go_to (NqLessonPlayer *self, guint index)
{
  if (self->lesson != NULL && index < self->lesson->screens->len)
    nq_lesson_player_show (self, self->lesson, index);
}

typedef struct
{
  const char *name;
  gboolean from_end;
  NqLesson *lesson;
} Tour;

static gboolean
read_tour (gpointer data, const NqJob *job, GError **error)
{
  Tour *tour = data;

  tour->lesson = nq_tour_read (tour->name, job, error);
  return tour->lesson != NULL;
}

static void
on_tour_read (gpointer owner, gpointer data, const GError *error)
{
  NqLessonPlayer *self = owner;
  Tour *tour = data;
  int n_moves = self->n_moves_owed;

  g_assert_no_error ((GError *) error);
  nq_lesson_player_show (self, tour->lesson, tour->from_end ? tour->lesson->screens->len - 1 : 0);
  for (int i = 0; i < abs (n_moves); i++)
    nq_lesson_player_move (self, n_moves > 0 ? 1 : -1);
}

static void
tour_free (gpointer data)
{
  g_clear_pointer (&((Tour *) data)->lesson, nq_lesson_unref);
  g_free (data);
}

static void
open_tour (NqLessonPlayer *self, const char *name, gboolean from_end)
{
  static const NqTaskKind kind = { "read tour", read_tour, on_tour_read, tour_free };

  self->n_moves_owed = 0;
  nq_task_start (&self->reading, &kind, self,
                 g_memdup2 (&(Tour){ g_intern_string (name), from_end }, sizeof (Tour)));
}

void
nq_lesson_player_start_tour (NqLessonPlayer *self, const char *name)
{
  open_tour (self, name, FALSE);
}

gboolean
nq_lesson_player_is_reading (NqLessonPlayer *self)
{
  return self->reading != NULL;
}

gboolean
nq_lesson_player_is_asking (NqLessonPlayer *self)
{
  return self->reply == NQ_REPLY_AWAITED || self->reply == NQ_REPLY_WRONG;
}

/* The tour that the next screen in @direction is in, if that is another one. */
static const char *
find_tour_towards (NqLessonPlayer *self, int direction)
{
  return self->lesson != NULL && self->lesson->tour != NULL &&
                 self->index + direction >= self->lesson->screens->len
             ? nq_tour_get_neighbour (self->lesson->tour, direction)
             : NULL;
}

gboolean
nq_lesson_player_can_move (NqLessonPlayer *self, int direction)
{
  return self->reading != NULL ||
         (self->lesson != NULL && self->index + direction < self->lesson->screens->len) ||
         (direction > 0 && nq_lesson_player_is_asking (self)) ||
         find_tour_towards (self, direction) != NULL;
}

static void
show_answers (NqLessonPlayer *self, NqReply reply)
{
  self->view.shows_answers = TRUE;
  self->reply = reply;
  nq_model_update_with (NQ_MODEL (self), "screen");
}

void
nq_lesson_player_move (NqLessonPlayer *self, int direction)
{
  if (self->reading != NULL)
    self->n_moves_owed += direction;
  else if (direction > 0 && nq_lesson_player_is_asking (self))
    show_answers (self, NQ_REPLY_NOT_ASKED);
  else if (find_tour_towards (self, direction) != NULL)
    open_tour (self, find_tour_towards (self, direction), direction < 0);
  else
    nq_lesson_player_go_to (self, self->index + direction);
}

void
nq_lesson_player_answer (NqLessonPlayer *self, NqSquare square)
{
  if (!nq_lesson_player_is_asking (self))
    return;
  g_free (self->objection);
  self->objection = nq_screen_judge (nq_lesson_player_get_screen (self), square);
  self->reply = NQ_REPLY_WRONG;
  if (self->objection == NULL)
    show_answers (self, NQ_REPLY_RIGHT);
  else
    nq_model_update (NQ_MODEL (self));
}

static char *
write_remark (NqLessonPlayer *self)
{
  g_autofree char *next =
      find_tour_towards (self, 1) != NULL ? nq_tour_get_title (find_tour_towards (self, 1)) : NULL;

  if (self->reply == NQ_REPLY_WRONG)
    return g_strdup_printf (_ ("Try again. %s"), self->objection);
  if (self->reply != NQ_REPLY_NOT_ASKED)
    return g_strdup (self->reply == NQ_REPLY_RIGHT
                         ? _ ("Right!")
                         : _ ("Click the board, or go on to see the answer."));
  if (next != NULL)
    /* Translators: %s is the title of a tour. */
    return g_strdup_printf (_ ("Next: %s"), next);
  return g_strdup (self->lesson != NULL ? self->lesson->title : "");
}

static guint
get_reply (NqLessonPlayer *self)
{
  return self->reply;
}

static char *
describe_place (NqLessonPlayer *self)
{
  /* Translators: a screen of a lesson, as in “3 of 15”. */
  return g_strdup_printf (_ ("%u of %u"), self->index + 1,
                          self->lesson != NULL ? self->lesson->screens->len : 0);
}

static gboolean
is_tour (NqLessonPlayer *self)
{
  return self->lesson != NULL && self->lesson->tour != NULL;
}

static char *
name_finished_tour (NqLessonPlayer *self)
{
  return self->lesson != NULL && self->index + 1 == self->lesson->screens->len
             ? g_strdup (self->lesson->tour)
             : NULL;
}

static void
nq_lesson_player_finalize (GObject *object)
{
  NqLessonPlayer *self = NQ_LESSON_PLAYER (object);

  nq_lesson_player_stop (self);
  g_clear_pointer (&self->lesson, nq_lesson_unref);
  g_free (self->objection);
  G_OBJECT_CLASS (nq_lesson_player_parent_class)->finalize (object);
}

static void
nq_lesson_player_class_init (NqLessonPlayerClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("screen", G_TYPE_POINTER, nq_lesson_player_get_screen, NULL),
    NQ_PROPERTY ("place", G_TYPE_STRING, describe_place, NULL),
    /* The lesson's title, or a word on the question. */
    NQ_PROPERTY ("remark", G_TYPE_STRING, write_remark, NULL),
    NQ_PROPERTY ("reply", G_TYPE_UINT, get_reply, NULL),
    NQ_PROPERTY ("tour", G_TYPE_BOOLEAN, is_tour, NULL),
    /* The tour whose last screen is on show, or NULL. */
    NQ_PROPERTY ("finished-tour", G_TYPE_STRING, name_finished_tour, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_lesson_player_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
  moved_signal = g_signal_new ("moved", NQ_TYPE_LESSON_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
nq_lesson_player_init (NqLessonPlayer *self)
{
}
