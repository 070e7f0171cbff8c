/* The Learn page: what is said and shown of its player's step. It is in one mode at a time, and a
 * model of its own does each mode's work. Its properties are listed at the end of nq-learn.c. */
#pragma once

#include "export/nq-subjects.h"
#include "model/learn/nq-break-it.h"
#include "model/learn/nq-climb.h"
#include "model/learn/nq-compare.h"
#include "model/learn/nq-lesson-player.h"
#include "model/learn/nq-predict.h"

typedef enum
{
  NQ_LEARN_STEPPING,
  NQ_LEARN_IN_LESSON,
  NQ_LEARN_PREDICTING,
  NQ_LEARN_BROKEN,
  NQ_LEARN_COMPARING,
  NQ_LEARN_WATCHING, /* a student's log */
} NqLearnMode;

#define NQ_TYPE_LEARN (nq_learn_get_type ())
G_DECLARE_FINAL_TYPE (NqLearn, nq_learn, NQ, LEARN, NqModel)

NqPlayer *nq_learn_get_player (NqLearn *self);
NqLessonPlayer *nq_learn_get_lesson_player (NqLearn *self);
NqBreakIt *nq_learn_get_break_it (NqLearn *self);
NqClimb *nq_learn_get_climb (NqLearn *self);
NqCompare *nq_learn_get_compare (NqLearn *self);
NqPredict *nq_learn_get_predict (NqLearn *self);

NqLearnMode nq_learn_get_mode (NqLearn *self);

/* Each of these enters a mode, and so leaves the last. So does a move of the player that the mode
 * did not make, and any move of the lesson player. */
void nq_learn_return_to_lesson (NqLearn *self);
void nq_learn_break (NqLearn *self, NqBug bug);
void nq_learn_watch (NqLearn *self, const NqLog *log);
void nq_learn_compare (NqLearn *self);
void nq_learn_predict (NqLearn *self);

/* Goes back to stepping, from where the player is. Only a bug or a log stays. */
void nq_learn_explore (NqLearn *self);

/* Goes to the step that bears on a student's bug. */
void nq_learn_show_cause (NqLearn *self, NqCause cause);

/* Whether the code and the tree are to be shown, given whether the user wants each. */
NqPanes nq_learn_choose_panes (NqLearn *self, NqPanes wanted);

/* Stops the player, the many runs and the comparison. */
void nq_learn_stop (NqLearn *self);

const NqScene *nq_learn_get_scene (NqLearn *self);
NqSums nq_learn_get_sums (NqLearn *self);

/* For the step or the lesson's screen that is on show. */
NqSubject *nq_learn_dup_subject (NqLearn *self);

/* A new size starts the search again, and leaves a log. */
int nq_learn_get_size (NqLearn *self);
void nq_learn_set_size (NqLearn *self, int size);

/* These go by screens in a lesson, and otherwise by steps. */
void nq_learn_forward (NqLearn *self);
void nq_learn_back (NqLearn *self);
void nq_learn_go_to_start (NqLearn *self);
void nq_learn_go_to_end (NqLearn *self);

/* In a lesson, it goes forward. */
void nq_learn_play_or_pause (NqLearn *self);

/* Whether Predict or a lesson waits for a square. */
gboolean nq_learn_is_asking (NqLearn *self);

/* Takes the answer, and moves on if it is right. A square off the board means backing up. */
void nq_learn_guess (NqLearn *self, NqSquare guess);
