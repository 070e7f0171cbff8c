#include "config.h"

#include "model/learn/nq-lesson-player.h"

#include "lesson/nq-tours.h"
#include "model/learn/nq-reply.h"
#include "model/nq-task.h"

#include <glib/gi18n.h>

/* A live search is over too soon to be seen, so its moves are shown this far apart. */
#define MOVE_MS 50

struct _NqLessonPlayer
{
  NqModel parent_instance;

  const NqTour *tour;
  guint index;
  NqSlide slide;
  gboolean was_answered;
  char *objection;

  NqTask *descent_task;
  guint descent_source;
  int descent_length; /* the slide has as much as has been shown */
};

G_DEFINE_FINAL_TYPE (NqLessonPlayer, nq_lesson_player, NQ_TYPE_MODEL)

const NqTour *
nq_lesson_player_get_tour (NqLessonPlayer *self)
{
  return self->tour;
}

const NqSlide *
nq_lesson_player_get_slide (NqLessonPlayer *self)
{
  return self->tour != NULL ? &self->slide : NULL;
}

guint
nq_lesson_player_get_index (NqLessonPlayer *self)
{
  return self->index;
}

static void
stop_descent (NqLessonPlayer *self)
{
  nq_task_abandon (&self->descent_task);
  g_clear_handle_id (&self->descent_source, g_source_remove);
}

static gboolean
show_next_move (gpointer data)
{
  NqLessonPlayer *self = data;

  if (++self->slide.descent.length >= self->descent_length)
    stop_descent (self);
  nq_model_update_with (NQ_MODEL (self), "slide");
  return G_SOURCE_CONTINUE;
}

static gboolean
run_descent (gpointer descent, const NqJob *job, GError **error)
{
  return nq_descent_run (descent, job, error);
}

static void
on_descended (gpointer owner, gpointer descent, const GError *error)
{
  NqLessonPlayer *self = owner;

  self->slide.descent = *(NqDescent *) descent;
  self->descent_length = self->slide.descent.length;
  self->slide.descent.length = 0;
  if (error == NULL)
    self->descent_source = g_timeout_add (MOVE_MS, show_next_move, self);
}

static void
show (NqLessonPlayer *self, guint index, gboolean was_answered)
{
  static const NqTaskKind kind = { "descent", run_descent, on_descended, g_free, .is_long = TRUE };

  stop_descent (self);
  self->index = index;
  self->slide = nq_tour_get_slide (self->tour, index);
  self->was_answered = was_answered;
  g_clear_pointer (&self->objection, g_free);

  if (self->slide.screen->live_size > 0)
    nq_task_start (&self->descent_task, &kind, self,
                   g_memdup2 (&self->slide.descent, sizeof (NqDescent)));
  nq_model_update_with (NQ_MODEL (self), "slide");
}

void
nq_lesson_player_start (NqLessonPlayer *self, const NqTour *tour)
{
  self->tour = tour;
  show (self, 0, FALSE);
}

void
nq_lesson_player_leave (NqLessonPlayer *self)
{
  stop_descent (self);
  self->tour = NULL;
  nq_model_update (NQ_MODEL (self));
}

void
nq_lesson_player_go_to (NqLessonPlayer *self, guint index)
{
  if (self->tour != NULL && index < self->tour->n_screens)
    show (self, index, FALSE);
}

/* The tour that has the screen @direction from this one, or NULL. */
static const NqTour *
find_tour_towards (NqLessonPlayer *self, int direction)
{
  if (self->tour == NULL || self->index + direction < self->tour->n_screens)
    return self->tour;
  return nq_tours_get_neighbour (self->tour, direction);
}

gboolean
nq_lesson_player_can_move (NqLessonPlayer *self, int direction)
{
  return find_tour_towards (self, direction) != NULL;
}

void
nq_lesson_player_move (NqLessonPlayer *self, int direction)
{
  const NqTour *tour = find_tour_towards (self, direction);
  guint index = self->index + direction;

  if (tour == NULL)
    return;
  if (tour != self->tour)
    index = direction > 0 ? 0 : tour->n_screens - 1;
  self->tour = tour;
  show (self, index, FALSE);
}

gboolean
nq_lesson_player_is_asking (NqLessonPlayer *self)
{
  return self->tour != NULL && self->slide.screen->ask != NQ_ASK_NOTHING;
}

void
nq_lesson_player_answer (NqLessonPlayer *self, NqSquare square)
{
  if (!nq_lesson_player_is_asking (self))
    return;
  g_free (self->objection);
  self->objection = nq_slide_judge (&self->slide, square);
  if (self->objection == NULL)
    show (self, self->index + 1, TRUE);
  else
    nq_model_update (NQ_MODEL (self));
}

static char *
write_remark (NqLessonPlayer *self)
{
  const NqTour *next = find_tour_towards (self, 1);

  if (self->tour == NULL)
    return g_strdup ("");
  if (self->objection != NULL)
    return g_strdup_printf (_ ("Try again. %s"), self->objection);
  if (self->was_answered)
    return g_strdup (_ ("Right!"));
  if (next != NULL && next != self->tour)
    /* Translators: %s is the title of a tour. */
    return g_strdup_printf (_ ("Next: %s"), _ (next->title));
  return g_strdup (nq_lesson_player_is_asking (self)
                       ? _ ("Click the board, or go on to see the answer.")
                       : _ (self->tour->title));
}

static guint
get_reply (NqLessonPlayer *self)
{
  if (self->objection != NULL)
    return NQ_REPLY_WRONG;
  if (self->was_answered)
    return NQ_REPLY_RIGHT;
  return nq_lesson_player_is_asking (self) ? NQ_REPLY_AWAITED : NQ_REPLY_NOT_ASKED;
}

static char *
describe_place (NqLessonPlayer *self)
{
  /* Translators: a screen of a tour, as in “3 of 15”. */
  return g_strdup_printf (_ ("%u of %u"), self->index + 1,
                          self->tour != NULL ? self->tour->n_screens : 0);
}

static void
nq_lesson_player_finalize (GObject *object)
{
  stop_descent (NQ_LESSON_PLAYER (object));
  g_free (NQ_LESSON_PLAYER (object)->objection);
  G_OBJECT_CLASS (nq_lesson_player_parent_class)->finalize (object);
}

static void
nq_lesson_player_class_init (NqLessonPlayerClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("slide", G_TYPE_POINTER, nq_lesson_player_get_slide, NULL),
    NQ_PROPERTY ("place", G_TYPE_STRING, describe_place, NULL),
    /* The tour's title, or a word on the question. */
    NQ_PROPERTY ("remark", G_TYPE_STRING, write_remark, NULL),
    NQ_PROPERTY ("reply", G_TYPE_UINT, get_reply, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_lesson_player_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_lesson_player_init (NqLessonPlayer *self)
{
}
