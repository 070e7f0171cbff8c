#include "config.h"

#include "model/learn/nq-learn.h"

#include "draw/nq-comparison-scene.h"
#include "draw/nq-tour-scene.h"
#include "lesson/nq-guess.h"
#include "lesson/nq-narration.h"
#include "text/nq-choice.h"

#include <glib/gi18n.h>

struct _NqLearn
{
  NqModel parent_instance;

  NqPlayer *player;
  NqLessonPlayer *lesson_player;
  NqBreakIt *break_it;
  NqClimb *climb;
  NqCompare *compare;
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

NqLessonPlayer *
nq_learn_get_lesson_player (NqLearn *self)
{
  return self->lesson_player;
}

NqBreakIt *
nq_learn_get_break_it (NqLearn *self)
{
  return self->break_it;
}

NqClimb *
nq_learn_get_climb (NqLearn *self)
{
  return self->climb;
}

NqCompare *
nq_learn_get_compare (NqLearn *self)
{
  return self->compare;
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

static gboolean
is_touring (NqLearn *self)
{
  return nq_lesson_player_get_tour (self->lesson_player) != NULL;
}

static const NqComparison *
get_comparison (NqLearn *self)
{
  return nq_compare_get_comparison (self->compare);
}

gboolean
nq_learn_is_taken_over (NqLearn *self)
{
  return is_touring (self) || get_comparison (self) != NULL;
}

static gboolean
is_local (NqLearn *self)
{
  return get_step (self)->program.method->family == NQ_FAMILY_LOCAL;
}

static void
fill_scene (NqLearn *self)
{
  if (get_comparison (self) != NULL)
    {
      nq_comparison_scene_fill (&self->scene, get_comparison (self));
      return;
    }
  if (is_touring (self))
    {
      nq_tour_scene_fill (&self->scene, nq_lesson_player_get_slide (self->lesson_player));
      return;
    }

  nq_step_scene_fill (&self->scene, get_step (self), self->sums, self->is_predicting);
  if (nq_break_it_is_at_departure (self->break_it))
    nq_step_scene_show_missed_attack (&self->scene,
                                      &nq_break_it_get_effect (self->break_it)->right_step);
}

static void
refresh (NqLearn *self)
{
  self->is_predicting &= !is_local (self);
  self->guessed_right = FALSE;
  g_clear_pointer (&self->objection, g_free);
  nq_player_set_stride (self->player,
                        self->by_queen || self->is_predicting ? NQ_BY_QUEEN : NQ_BY_STEP);
  fill_scene (self);
  nq_model_update_with (NQ_MODEL (self), "scene");
}

NqSubject *
nq_learn_dup_subject (NqLearn *self)
{
  NqSubject *subject;

  if (get_comparison (self) != NULL)
    return nq_comparison_subject_new (get_comparison (self));
  if (is_touring (self))
    return nq_slide_subject_new (nq_lesson_player_get_tour (self->lesson_player),
                                 nq_lesson_player_get_index (self->lesson_player));
  subject = nq_steps_subject_new (nq_player_get_timeline (self->player), self->sums);
  subject->prefers_by_queen = self->by_queen;
  return subject;
}

int
nq_learn_get_size (NqLearn *self)
{
  return get_step (self)->program.size;
}

void
nq_learn_set_size (NqLearn *self, int size)
{
  NqProgram program = get_step (self)->program;

  if (size == program.size)
    return;
  program.size = size;
  program.start.rows = 0;
  nq_player_restart (self->player, program);
}

void
nq_learn_forward (NqLearn *self)
{
  if (is_touring (self))
    nq_lesson_player_move (self->lesson_player, 1);
  else
    nq_player_forward (self->player);
}

void
nq_learn_back (NqLearn *self)
{
  if (is_touring (self))
    nq_lesson_player_move (self->lesson_player, -1);
  else
    nq_player_back (self->player);
}

void
nq_learn_go_to_start (NqLearn *self)
{
  if (is_touring (self))
    nq_lesson_player_go_to (self->lesson_player, 0);
  else
    nq_player_seek_start (self->player);
}

void
nq_learn_play_or_pause (NqLearn *self)
{
  if (is_touring (self))
    nq_lesson_player_move (self->lesson_player, 1);
  else if (nq_player_is_playing (self->player))
    nq_player_stop (self->player);
  else
    nq_player_play (self->player);
}

static gboolean
can_play (NqLearn *self)
{
  return !self->is_predicting;
}

static gboolean
can_go_forward (NqLearn *self)
{
  return is_touring (self) ? nq_lesson_player_can_move (self->lesson_player, 1)
                           : !get_step (self)->is_last;
}

static gboolean
can_go_back (NqLearn *self)
{
  return is_touring (self) ? nq_lesson_player_can_move (self->lesson_player, -1)
                           : get_step (self)->number > 0;
}

void
nq_learn_go_to (NqLearn *self, NqProgram program, NqGoal goal)
{
  self->is_predicting = FALSE;
  nq_player_restart (self->player, program);
  nq_player_seek (self->player, goal);
}

void
nq_learn_start_tour (NqLearn *self, const NqTour *tour)
{
  self->is_predicting = FALSE;
  nq_lesson_player_start (self->lesson_player, tour);
}

void
nq_learn_break (NqLearn *self, NqBug bug)
{
  self->is_predicting = FALSE;
  nq_break_it_choose (self->break_it, bug);
}

void
nq_learn_compare (NqLearn *self)
{
  self->is_predicting = FALSE;
  nq_lesson_player_leave (self->lesson_player);
  nq_break_it_fix (self->break_it);
  nq_compare_open (self->compare);
}

void
nq_learn_stop (NqLearn *self)
{
  nq_player_stop (self->player);
  nq_climb_stop (self->climb);
  nq_compare_stop (self->compare);
}

/* Recording a solution or crossing out moves no queen, so Predict does not ask about it. */
static void
pass_aftermath (NqLearn *self)
{
  const NqStep *step = get_step (self);

  if (step->kind == NQ_STEP_PLACE && (step->path.rows == step->program.size ||
                                      step->program.method->family == NQ_FAMILY_LOOKING_AHEAD))
    nq_player_forward (self->player);
}

void
nq_learn_guess (NqLearn *self, NqSquare guess)
{
  const NqStep *step = get_step (self);
  char *objection;

  nq_lesson_player_answer (self->lesson_player, guess);
  if (!self->is_predicting || step->is_last)
    return;
  objection = nq_guess_judge (step, guess);
  if (objection == NULL)
    {
      pass_aftermath (self);
      nq_player_forward (self->player);
      pass_aftermath (self);
    }
  g_free (self->objection);
  self->objection = objection;
  self->guessed_right = objection == NULL;
  nq_model_update (NQ_MODEL (self));
}

static gboolean
is_predicting (NqLearn *self)
{
  return self->is_predicting;
}

/* Only a search with no bug and no random moves can be predicted. */
static void
set_predicting (NqLearn *self, gboolean predicting)
{
  if (predicting)
    {
      nq_lesson_player_leave (self->lesson_player);
      nq_break_it_fix (self->break_it);
      nq_compare_close (self->compare);
      nq_player_stop (self->player);
      if (is_local (self))
        nq_player_set_method (self->player, nq_methods_find (&nq_method_arrays));
    }
  self->is_predicting = predicting;
  refresh (self);
}

gboolean
nq_learn_is_asking (NqLearn *self)
{
  return (self->is_predicting && !get_step (self)->is_last) ||
         nq_lesson_player_is_asking (self->lesson_player);
}

/* Outside Predict and the tours, nothing can be given away. */
static gboolean
is_exploring (NqLearn *self)
{
  return !self->is_predicting && !nq_learn_is_taken_over (self);
}

static gboolean
is_climbing (NqLearn *self)
{
  return is_exploring (self) && is_local (self);
}

static char *
name_mode (NqLearn *self)
{
  if (get_comparison (self) != NULL)
    return g_strdup ("compare");
  return g_strdup (is_touring (self) ? "tour" : "steps");
}

static char *
write_sentence (NqLearn *self)
{
  if (get_comparison (self) != NULL)
    return g_strdup (nq_comparison_explain (get_comparison (self)));
  if (is_touring (self))
    return nq_slide_write_text (nq_lesson_player_get_slide (self->lesson_player));
  if (nq_break_it_is_at_departure (self->break_it))
    return nq_bug_effect_explain (nq_break_it_get_effect (self->break_it));
  return self->is_predicting ? nq_narrate_step_for_guessing (get_step (self))
                             : nq_narrate_step (get_step (self));
}

static char *
write_question (NqLearn *self)
{
  if (get_step (self)->is_last)
    return g_strdup (_ ("There is nothing left to predict."));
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
  g_object_unref (NQ_LEARN (object)->compare);
  g_object_unref (NQ_LEARN (object)->climb);
  g_object_unref (NQ_LEARN (object)->break_it);
  g_object_unref (NQ_LEARN (object)->lesson_player);
  g_object_unref (NQ_LEARN (object)->player);
  g_free (NQ_LEARN (object)->objection);
  G_OBJECT_CLASS (nq_learn_parent_class)->finalize (object);
}

static void
nq_learn_class_init (NqLearnClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("player", NQ_TYPE_PLAYER, nq_learn_get_player, NULL),
    NQ_PROPERTY ("lesson-player", NQ_TYPE_LESSON_PLAYER, nq_learn_get_lesson_player, NULL),
    NQ_PROPERTY ("break-it", NQ_TYPE_BREAK_IT, nq_learn_get_break_it, NULL),
    NQ_PROPERTY ("climb", NQ_TYPE_CLIMB, nq_learn_get_climb, NULL),
    NQ_PROPERTY ("compare", NQ_TYPE_COMPARE, nq_learn_get_compare, NULL),
    NQ_PROPERTY ("climbing", G_TYPE_BOOLEAN, is_climbing, NULL),
    NQ_PROPERTY ("size", G_TYPE_INT, nq_learn_get_size, nq_learn_set_size),
    NQ_PROPERTY ("scene", G_TYPE_POINTER, nq_learn_get_scene, NULL),
    NQ_PROPERTY ("sentence", G_TYPE_STRING, write_sentence, NULL),
    NQ_PROPERTY ("sums", G_TYPE_STRING, name_sums, set_sums),
    NQ_PROPERTY ("by-queen", G_TYPE_BOOLEAN, is_by_queen, set_by_queen),
    NQ_PROPERTY ("can-go-forward", G_TYPE_BOOLEAN, can_go_forward, NULL),
    NQ_PROPERTY ("can-go-back", G_TYPE_BOOLEAN, can_go_back, NULL),
    NQ_PROPERTY ("can-play", G_TYPE_BOOLEAN, can_play, NULL),
    NQ_PROPERTY ("exploring", G_TYPE_BOOLEAN, is_exploring, NULL),
    NQ_PROPERTY ("mode", G_TYPE_STRING, name_mode, NULL),
    NQ_PROPERTY ("predicting", G_TYPE_BOOLEAN, is_predicting, set_predicting),
    NQ_PROPERTY ("asking", G_TYPE_BOOLEAN, nq_learn_is_asking, NULL),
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

  /* These hear of a step first, and so are up to date when it is shown. */
  self->lesson_player = nq_lesson_player_new (self->player);
  self->break_it = nq_break_it_new (self->player);
  self->climb = nq_climb_new (self->player);
  self->compare = nq_compare_new (self->player);
  g_signal_connect_object (self->compare, "notify::comparison", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->player, "notify::step", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->lesson_player, "notify::slide", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->break_it, "notify::effect", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  fill_scene (self);
}
