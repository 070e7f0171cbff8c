/* The Learn page: a player, what is said and shown of its step, and Predict.
 * Its properties are listed at the end of nq-learn.c. */
#pragma once

#include "draw/nq-step-scene.h"
#include "model/nq-player.h"

#define NQ_TYPE_LEARN (nq_learn_get_type ())
G_DECLARE_FINAL_TYPE (NqLearn, nq_learn, NQ, LEARN, NqModel)

NqPlayer *nq_learn_get_player (NqLearn *self);
const NqScene *nq_learn_get_scene (NqLearn *self);
NqSums nq_learn_get_sums (NqLearn *self);

/* Starts again on a board of @size. */
void nq_learn_set_size (NqLearn *self, int size);

/* Leaves Predict, and goes to a place in any search. */
void nq_learn_go_to (NqLearn *self, NqProgram program, NqGoal goal);

gboolean nq_learn_is_predicting (NqLearn *self);

/* Takes the class's guess, as for nq_guess_judge(), and moves on if it is right. */
void nq_learn_guess (NqLearn *self, NqSquare guess);
