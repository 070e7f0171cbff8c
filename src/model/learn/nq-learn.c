#include "config.h"

#include "model/learn/nq-learn.h"

#include "lesson/nq-screen-words.h"
#include "teach/nq-comparison-scene.h"
#include "teach/nq-narration.h"
#include "text/nq-choice.h"

#include <glib/gi18n.h>

struct _NqLearn
{
  NqModel parent_instance;

  NqLearnMode mode;
  NqPlayer *player;
  NqPredict *predict;
  NqLessonPlayer *lesson_player;
  NqBreakIt *break_it;
  NqClimb *climb;
  NqCompare *compare;
  NqScene *scene;
  NqSums sums;
  gboolean by_queen;
  gboolean is_at_cause; /* the step was chosen for its bearing on a student's bug */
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

NqPredict *
nq_learn_get_predict (NqLearn *self)
{
  return self->predict;
}

NqLearnMode
nq_learn_get_mode (NqLearn *self)
{
  return self->mode;
}

const NqScene *
nq_learn_get_scene (NqLearn *self)
{
  return self->scene;
}

NqSums
nq_learn_get_sums (NqLearn *self)
{
  return self->sums;
}

static const NqStep *
get_step (NqLearn *self)
{
  return nq_player_get_step (self->player);
}

static gboolean
is_in_lesson (NqLearn *self)
{
  return self->mode == NQ_LEARN_IN_LESSON;
}

static gboolean
is_predicting (NqLearn *self)
{
  return self->mode == NQ_LEARN_PREDICTING;
}

static gboolean
is_broken (NqLearn *self)
{
  return self->mode == NQ_LEARN_BROKEN;
}

static gboolean
is_watching (NqLearn *self)
{
  return self->mode == NQ_LEARN_WATCHING;
}

static gboolean
shows_effect (NqLearn *self)
{
  return is_broken (self) || is_watching (self);
}

static const NqScreen *
get_screen (NqLearn *self)
{
  return nq_lesson_player_get_screen (self->lesson_player);
}

/* The details would give Predict's answers away. */
NqPanes
nq_learn_choose_panes (NqLearn *self, NqPanes wanted)
{
  if (is_in_lesson (self))
    return nq_screen_get_side_panes (get_screen (self));
  if (self->mode == NQ_LEARN_COMPARING)
    return 0;
  if (is_watching (self))
    return wanted & ~NQ_PANE_CODE;
  return is_predicting (self) ? wanted & ~NQ_PANE_TREE : wanted;
}

static void
fill_scene (NqLearn *self)
{
  if (self->mode == NQ_LEARN_COMPARING)
    nq_comparison_scene_fill (self->scene, nq_compare_get_comparison (self->compare));
  else if (self->mode == NQ_LEARN_IN_LESSON)
    nq_screen_scene_fill (self->scene, get_screen (self),
                          nq_lesson_player_get_view (self->lesson_player));
  else
    nq_step_scene_fill (self->scene, get_step (self),
                        (NqStepView){ self->sums, is_predicting (self) });

  if (is_broken (self) && nq_break_it_is_at_departure (self->break_it))
    nq_step_scene_show_missed_attack (self->scene,
                                      &nq_break_it_get_effect (self->break_it)->right_step);
}

static void
refresh (NqLearn *self)
{
  nq_player_set_stride (self->player,
                        self->by_queen || is_predicting (self) ? NQ_BY_QUEEN : NQ_BY_STEP);
  fill_scene (self);
  nq_model_update_with (NQ_MODEL (self), "scene");
}

/* The one place where the mode changes. */
static void
enter (NqLearn *self, NqLearnMode mode)
{
  NqLearnMode last = self->mode;

  self->mode = mode;
  self->is_at_cause = FALSE;
  if (mode != NQ_LEARN_IN_LESSON && mode != last)
    nq_lesson_player_stop (self->lesson_player);
  if (last == NQ_LEARN_COMPARING && mode != last)
    nq_compare_stop (self->compare);
  refresh (self);
}

void
nq_learn_explore (NqLearn *self)
{
  const NqProgram *program = &get_step (self)->program;

  if (program->log != NULL)
    enter (self, NQ_LEARN_WATCHING);
  else
    enter (self, program->bug != NQ_BUG_NONE ? NQ_LEARN_BROKEN : NQ_LEARN_STEPPING);
}

/* The player follows the lesson, so that the lesson can be left at any screen. It starts at the
 * screen's program, and finds the step in the background. */
static NqProgram
get_screen_program (NqLearn *self)
{
  const NqProgram *program = &get_screen (self)->program;

  return program->method != NULL ? *program
                                 : nq_teaching_make_program (nq_usual_teaching, program->size);
}

static gboolean
is_following_lesson (NqLearn *self)
{
  NqProgram program = get_screen_program (self);
  const NqStep *step = get_step (self);

  return nq_program_equal (&program, &step->program) &&
         (step->number == get_screen (self)->step_number || step->number == 0);
}

static void
on_step (NqLearn *self)
{
  if (is_in_lesson (self) ? is_following_lesson (self)
                          : is_predicting (self) && nq_predict_is_possible (self->predict))
    refresh (self);
  else
    nq_learn_explore (self);
}

static void
on_lesson_moved (NqLearn *self)
{
  const NqScreen *screen = get_screen (self);
  NqGoal goal = { NQ_GOAL_STEP };

  if (screen == NULL)
    return;
  goal.number = screen->step_number;
  enter (self, NQ_LEARN_IN_LESSON);
  nq_player_stop (self->player);
  if (!is_following_lesson (self) || get_step (self)->number != goal.number)
    nq_player_go_to (self->player, get_screen_program (self), goal);
}

static void
on_screen_changed (NqLearn *self)
{
  if (is_in_lesson (self) && get_screen (self) == NULL)
    nq_learn_explore (self);
  else if (is_in_lesson (self))
    refresh (self);
}

void
nq_learn_return_to_lesson (NqLearn *self)
{
  nq_lesson_player_go_to (self->lesson_player, nq_lesson_player_get_index (self->lesson_player));
}

void
nq_learn_break (NqLearn *self, NqBug bug)
{
  nq_learn_explore (self);
  nq_break_it_choose (self->break_it, bug);
}

void
nq_learn_watch (NqLearn *self, const NqLog *log)
{
  nq_learn_explore (self);
  nq_break_it_watch (self->break_it, log);
}

void
nq_learn_compare (NqLearn *self)
{
  nq_break_it_fix (self->break_it);
  nq_player_stop (self->player);
  enter (self, NQ_LEARN_COMPARING);
  nq_compare_start (self->compare);
}

/* A lesson's step was chosen for its words, and is no place to start guessing from. */
void
nq_learn_predict (NqLearn *self)
{
  gboolean afresh = is_in_lesson (self);

  nq_learn_explore (self);
  nq_break_it_fix (self->break_it);
  nq_predict_prepare (self->predict, afresh);
  enter (self, NQ_LEARN_PREDICTING);
}

void
nq_learn_show_cause (NqLearn *self, NqCause cause)
{
  NqStep step = nq_cause_find_right_step (cause);

  nq_learn_explore (self);
  if (nq_cause_get_bug (cause) != NQ_BUG_NONE)
    nq_learn_break (self, nq_cause_get_bug (cause));
  else
    {
      nq_player_restart_at (self->player, step.program, (NqGoal){ NQ_GOAL_STEP, step.number });
      self->is_at_cause = TRUE;
      refresh (self);
    }
}

NqSubject *
nq_learn_dup_subject (NqLearn *self)
{
  NqSubject *subject;

  if (self->mode == NQ_LEARN_COMPARING)
    return nq_comparison_subject_new (nq_compare_get_comparison (self->compare));
  if (is_in_lesson (self))
    return nq_screen_subject_new (nq_lesson_player_get_lesson (self->lesson_player),
                                  nq_lesson_player_get_index (self->lesson_player),
                                  nq_lesson_player_get_view (self->lesson_player).shows_answers);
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
  if (program.log != NULL)
    program = nq_teaching_make_program (nq_player_get_method (self->player), size);
  program.size = size;
  program.start.rows = 0;
  nq_player_restart (self->player, program);
}

void
nq_learn_forward (NqLearn *self)
{
  if (is_in_lesson (self) || nq_lesson_player_is_reading (self->lesson_player))
    nq_lesson_player_move (self->lesson_player, 1);
  else
    nq_player_forward (self->player);
}

void
nq_learn_back (NqLearn *self)
{
  if (is_in_lesson (self))
    nq_lesson_player_move (self->lesson_player, -1);
  else
    nq_player_back (self->player);
}

void
nq_learn_go_to_start (NqLearn *self)
{
  if (is_in_lesson (self))
    nq_lesson_player_go_to (self->lesson_player, 0);
  else
    nq_player_seek_start (self->player);
}

void
nq_learn_go_to_end (NqLearn *self)
{
  if (is_in_lesson (self))
    nq_lesson_player_go_to (self->lesson_player,
                            nq_lesson_player_get_lesson (self->lesson_player)->screens->len - 1);
  else
    nq_player_seek_end (self->player);
}

void
nq_learn_play_or_pause (NqLearn *self)
{
  if (is_in_lesson (self))
    nq_lesson_player_move (self->lesson_player, 1);
  else if (nq_player_is_playing (self->player))
    nq_player_stop (self->player);
  else
    nq_player_play (self->player);
}

static gboolean
can_play (NqLearn *self)
{
  return !is_predicting (self);
}

static gboolean
can_go_forward (NqLearn *self)
{
  return is_in_lesson (self) ? nq_lesson_player_can_move (self->lesson_player, 1)
                             : !get_step (self)->is_last;
}

static gboolean
can_go_to_end (NqLearn *self)
{
  return can_go_forward (self) &&
         (is_in_lesson (self) || nq_player_get_overview (self->player) != NULL);
}

static gboolean
can_go_back (NqLearn *self)
{
  return is_in_lesson (self) ? nq_lesson_player_can_move (self->lesson_player, -1)
                             : get_step (self)->number > 0;
}

void
nq_learn_stop (NqLearn *self)
{
  nq_player_stop (self->player);
  nq_climb_stop (self->climb);
  nq_compare_stop (self->compare);
}

void
nq_learn_guess (NqLearn *self, NqSquare guess)
{
  if (is_in_lesson (self))
    nq_lesson_player_answer (self->lesson_player, guess);
  else if (is_predicting (self))
    nq_predict_guess (self->predict, guess);
}

static void
set_predicting (NqLearn *self, gboolean predicting)
{
  if (predicting)
    nq_learn_predict (self);
  else if (is_predicting (self))
    nq_learn_explore (self);
}

gboolean
nq_learn_is_asking (NqLearn *self)
{
  return is_predicting (self)
             ? !get_step (self)->is_last
             : is_in_lesson (self) && nq_lesson_player_is_asking (self->lesson_player);
}

/* Nothing can then be given away. */
static gboolean
is_exploring (NqLearn *self)
{
  return self->mode == NQ_LEARN_STEPPING || shows_effect (self);
}

static gboolean
is_climbing (NqLearn *self)
{
  return is_exploring (self) && nq_step_get_teaching (get_step (self))->is_random;
}

static char *
narrate_cause (NqLearn *self)
{
  g_autofree char *event = nq_narrate_step (get_step (self));
  GString *text = g_string_new (event);

  nq_narration_add (text, _ ("Compare this step with your program’s."));
  return g_string_free (text, FALSE);
}

static char *
write_sentence (NqLearn *self)
{
  if (self->mode == NQ_LEARN_COMPARING)
    return nq_comparison_explain (nq_compare_get_comparison (self->compare));
  if (is_in_lesson (self))
    return nq_screen_fill_in (get_screen (self), get_screen (self)->text);
  if (is_broken (self) && nq_break_it_is_at_departure (self->break_it))
    return nq_bug_effect_explain (nq_break_it_get_effect (self->break_it));
  if (self->is_at_cause)
    return narrate_cause (self);
  return is_predicting (self) ? nq_narrate_step_for_guessing (get_step (self))
                              : nq_narrate_step (get_step (self));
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

static gboolean
writes_rising (NqLearn *self)
{
  return self->sums == NQ_SUMS_RISING;
}

static void
set_writes_rising (NqLearn *self, gboolean writes)
{
  set_sums (self, nq_sums_names[writes ? NQ_SUMS_RISING : NQ_SUMS_NONE]);
}

static gboolean
writes_falling (NqLearn *self)
{
  return self->sums == NQ_SUMS_FALLING;
}

static void
set_writes_falling (NqLearn *self, gboolean writes)
{
  set_sums (self, nq_sums_names[writes ? NQ_SUMS_FALLING : NQ_SUMS_NONE]);
}

static void
nq_learn_finalize (GObject *object)
{
  g_object_unref (NQ_LEARN (object)->compare);
  g_object_unref (NQ_LEARN (object)->predict);
  g_object_unref (NQ_LEARN (object)->climb);
  g_object_unref (NQ_LEARN (object)->break_it);
  g_object_unref (NQ_LEARN (object)->lesson_player);
  g_object_unref (NQ_LEARN (object)->player);
  g_free (NQ_LEARN (object)->scene);
  G_OBJECT_CLASS (nq_learn_parent_class)->finalize (object);
}

static void
nq_learn_class_init (NqLearnClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("mode", G_TYPE_UINT, nq_learn_get_mode, NULL),
    NQ_PROPERTY ("player", NQ_TYPE_PLAYER, nq_learn_get_player, NULL),
    NQ_PROPERTY ("lesson-player", NQ_TYPE_LESSON_PLAYER, nq_learn_get_lesson_player, NULL),
    NQ_PROPERTY ("break-it", NQ_TYPE_BREAK_IT, nq_learn_get_break_it, NULL),
    NQ_PROPERTY ("climb", NQ_TYPE_CLIMB, nq_learn_get_climb, NULL),
    NQ_PROPERTY ("compare", NQ_TYPE_COMPARE, nq_learn_get_compare, NULL),
    NQ_PROPERTY ("predict", NQ_TYPE_PREDICT, nq_learn_get_predict, NULL),
    NQ_PROPERTY ("climbing", G_TYPE_BOOLEAN, is_climbing, NULL),
    NQ_PROPERTY ("size", G_TYPE_INT, nq_learn_get_size, nq_learn_set_size),
    NQ_PROPERTY ("scene", G_TYPE_POINTER, nq_learn_get_scene, NULL),
    NQ_PROPERTY ("sentence", G_TYPE_STRING, write_sentence, NULL),
    NQ_PROPERTY ("sums", G_TYPE_STRING, name_sums, set_sums),
    NQ_PROPERTY ("writes-rising", G_TYPE_BOOLEAN, writes_rising, set_writes_rising),
    NQ_PROPERTY ("writes-falling", G_TYPE_BOOLEAN, writes_falling, set_writes_falling),
    NQ_PROPERTY ("by-queen", G_TYPE_BOOLEAN, is_by_queen, set_by_queen),
    NQ_PROPERTY ("can-go-forward", G_TYPE_BOOLEAN, can_go_forward, NULL),
    NQ_PROPERTY ("can-go-to-end", G_TYPE_BOOLEAN, can_go_to_end, NULL),
    NQ_PROPERTY ("can-go-back", G_TYPE_BOOLEAN, can_go_back, NULL),
    NQ_PROPERTY ("can-play", G_TYPE_BOOLEAN, can_play, NULL),
    NQ_PROPERTY ("exploring", G_TYPE_BOOLEAN, is_exploring, NULL),
    NQ_PROPERTY ("shows-effect", G_TYPE_BOOLEAN, shows_effect, NULL),
    NQ_PROPERTY ("broken", G_TYPE_BOOLEAN, is_broken, NULL),
    NQ_PROPERTY ("watching", G_TYPE_BOOLEAN, is_watching, NULL),
    NQ_PROPERTY ("predicting", G_TYPE_BOOLEAN, is_predicting, set_predicting),
    NQ_PROPERTY ("asking", G_TYPE_BOOLEAN, nq_learn_is_asking, NULL),
  };

  G_OBJECT_CLASS (klass)->finalize = nq_learn_finalize;
  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_learn_init (NqLearn *self)
{
  self->scene = g_new0 (NqScene, 1);
  self->player = g_object_new (NQ_TYPE_PLAYER, NULL);

  /* These hear of a step first, and so are up to date when it is shown. */
  self->predict = nq_predict_new (self->player);
  self->break_it = nq_break_it_new (self->player);
  self->climb = nq_climb_new (self->player);

  self->lesson_player = g_object_new (NQ_TYPE_LESSON_PLAYER, NULL);
  self->compare = g_object_new (NQ_TYPE_COMPARE, NULL);
  g_signal_connect_object (self->compare, "notify::comparison", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->player, "notify::step", G_CALLBACK (on_step), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->player, "notify::overview", G_CALLBACK (nq_model_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->lesson_player, "moved", G_CALLBACK (on_lesson_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->lesson_player, "notify::screen", G_CALLBACK (on_screen_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->break_it, "notify::effect", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  fill_scene (self);
}
