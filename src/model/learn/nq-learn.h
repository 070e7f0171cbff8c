/* The Learn page: what is said and shown of its player's step, whether that is reached freely, in
 * Predict, on a tour or with a bug. Its properties are listed at the end of nq-learn.c. */
#pragma once

#include "export/nq-subjects.h"
#include "model/learn/nq-break-it.h"
#include "model/learn/nq-climb.h"
#include "model/learn/nq-compare.h"
#include "model/learn/nq-lesson-player.h"

#define NQ_TYPE_LEARN (nq_learn_get_type ())
G_DECLARE_FINAL_TYPE (NqLearn, nq_learn, NQ, LEARN, NqModel)

NqPlayer *nq_learn_get_player (NqLearn *self);
NqLessonPlayer *nq_learn_get_lesson_player (NqLearn *self);
NqBreakIt *nq_learn_get_break_it (NqLearn *self);
NqClimb *nq_learn_get_climb (NqLearn *self);
NqCompare *nq_learn_get_compare (NqLearn *self);

/* Whether a tour or the chart has the page to itself. */
gboolean nq_learn_is_taken_over (NqLearn *self);

void nq_learn_compare (NqLearn *self);

/* Stops the player, the many runs and the comparison. */
void nq_learn_stop (NqLearn *self);

const NqScene *nq_learn_get_scene (NqLearn *self);

/* For the step or the tour's screen that is on show. */
NqSubject *nq_learn_dup_subject (NqLearn *self);

/* A new size starts the search again. */
int nq_learn_get_size (NqLearn *self);
void nq_learn_set_size (NqLearn *self, int size);

/* These go by screens on a tour, and otherwise by steps. */
void nq_learn_forward (NqLearn *self);
void nq_learn_back (NqLearn *self);
void nq_learn_go_to_start (NqLearn *self);

/* On a tour, it goes forward. */
void nq_learn_play_or_pause (NqLearn *self);

/* Each of these leaves Predict. */
void nq_learn_go_to (NqLearn *self, NqProgram program, NqGoal goal);
void nq_learn_start_tour (NqLearn *self, const NqTour *tour);
void nq_learn_break (NqLearn *self, NqBug bug);

/* Whether Predict or a tour waits for a square. */
gboolean nq_learn_is_asking (NqLearn *self);

/* Takes the answer, and moves on if it is right. A square off the board means backing up. */
void nq_learn_guess (NqLearn *self, NqSquare guess);
