#include "config.h"

#include "model/nq-learn.h"

#include "lesson/nq-guess.h"
#include "lesson/nq-narration.h"
#include "text/nq-choice.h"

#include <glib/gi18n.h>

struct _NqLearn
{
  NqModel parent_instance;

  NqPlayer *player;
  NqScene scene;
  NqSums sums;
  gboolean by_queen;

  gboolean is_predicting;
  gboolean guessed_right;
  char *objection; /* to the last guess */
};

G_DEFINE_FINAL_TYPE (NqLearn, nq_learn, NQ_TYPE_MODEL)

NqPlayer *
nq_learn_get_player (NqLearn *self)
{
  return self->player;
}

const NqScene *
nq_learn_get_scene (NqLearn *self)
{
  return &self->scene;
}

static const NqStep *
get_step (NqLearn *self)
{
  return nq_player_get_step (self->player);
}

static void
refresh (NqLearn *self)
{
  self->guessed_right = FALSE;
  g_clear_pointer (&self->objection, g_free);
  nq_player_set_stride (self->player,
                        self->by_queen || self->is_predicting ? NQ_BY_QUEEN : NQ_BY_STEP);
  nq_step_scene_fill (&self->scene, get_step (self), self->sums, self->is_predicting);
  nq_model_update_with (NQ_MODEL (self), "scene");
}

void
nq_learn_set_size (NqLearn *self, int size)
{
  NqProgram program = get_step (self)->program;

  program.size = size;
  nq_player_restart (self->player, program);
}

void
nq_learn_go_to (NqLearn *self, NqProgram program, NqGoal goal)
{
  self->is_predicting = FALSE;
  nq_player_restart (self->player, program);
  nq_player_seek (self->player, goal);
}

static void
pass_solution (NqLearn *self)
{
  const NqStep *step = get_step (self);

  if (step->kind == NQ_STEP_PLACE && step->path.rows == step->program.size)
    nq_player_forward (self->player);
}

void
nq_learn_guess (NqLearn *self, NqSquare guess)
{
  const NqStep *step = get_step (self);
  char *objection;

  if (!self->is_predicting || step->is_last)
    return;
  objection = nq_guess_judge (step, guess);
  if (objection == NULL)
    {
      /* Recording a solution moves no queen, and is not asked about. */
      pass_solution (self);
      nq_player_forward (self->player);
      pass_solution (self);
    }
  g_free (self->objection);
  self->objection = objection;
  self->guessed_right = objection == NULL;
  nq_model_update (NQ_MODEL (self));
}

gboolean
nq_learn_is_predicting (NqLearn *self)
{
  return self->is_predicting;
}

static void
set_predicting (NqLearn *self, gboolean is_predicting)
{
  self->is_predicting = is_predicting;
  if (is_predicting)
    nq_player_stop (self->player);
  refresh (self);
}

static gboolean
is_asking (NqLearn *self)
{
  return self->is_predicting && !get_step (self)->is_last;
}

static gboolean
can_play (NqLearn *self)
{
  return !self->is_predicting;
}

static char *
write_sentence (NqLearn *self)
{
  return self->is_predicting ? nq_narrate_step_for_guessing (get_step (self))
                             : nq_narrate_step (get_step (self));
}

static char *
write_question (NqLearn *self)
{
  if (self->objection != NULL)
    /* Translators: %s is a sentence that says why. */
    return g_strdup_printf (_ ("Try again. %s"), self->objection);
  return g_strdup (self->guessed_right ? _ ("Right! Where does the next queen go?")
                                       : _ ("Where does the next queen go?"));
}

static char *
choose_question_style (NqLearn *self)
{
  if (self->objection != NULL)
    return g_strdup ("error");
  return g_strdup (self->guessed_right ? "success" : "accent");
}

static gboolean
is_by_queen (NqLearn *self)
{
  return self->by_queen;
}

static void
set_by_queen (NqLearn *self, gboolean by_queen)
{
  self->by_queen = by_queen;
  refresh (self);
}

NqSums
nq_learn_get_sums (NqLearn *self)
{
  return self->sums;
}

static char *
name_sums (NqLearn *self)
{
  return g_strdup (nq_sums_names[self->sums]);
}

static void
set_sums (NqLearn *self, const char *name)
{
  self->sums = MAX (nq_choice_find (nq_sums_names, name), 0);
  refresh (self);
}

static void
nq_learn_finalize (GObject *object)
{
  g_object_unref (NQ_LEARN (object)->player);
  g_free (NQ_LEARN (object)->objection);
  G_OBJECT_CLASS (nq_learn_parent_class)->finalize (object);
}

static void
nq_learn_class_init (NqLearnClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("player", NQ_TYPE_PLAYER, nq_learn_get_player, NULL),
    NQ_PROPERTY ("scene", G_TYPE_POINTER, nq_learn_get_scene, NULL),
    NQ_PROPERTY ("sentence", G_TYPE_STRING, write_sentence, NULL),
    NQ_PROPERTY ("sums", G_TYPE_STRING, name_sums, set_sums),
    NQ_PROPERTY ("by-queen", G_TYPE_BOOLEAN, is_by_queen, set_by_queen),
    NQ_PROPERTY ("can-play", G_TYPE_BOOLEAN, can_play, NULL),
    NQ_PROPERTY ("predicting", G_TYPE_BOOLEAN, nq_learn_is_predicting, set_predicting),
    NQ_PROPERTY ("asking", G_TYPE_BOOLEAN, is_asking, NULL),
    NQ_PROPERTY ("question", G_TYPE_STRING, write_question, NULL),
    NQ_PROPERTY ("question-style", G_TYPE_STRING, choose_question_style, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_learn_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_learn_init (NqLearn *self)
{
  self->player = g_object_new (NQ_TYPE_PLAYER, NULL);
  g_signal_connect_object (self->player, "notify::step", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  nq_step_scene_fill (&self->scene, get_step (self), self->sums, FALSE);
}
