/* Predict: the class says what the player's search does next. Its properties are listed at the end
 * of nq-predict.c. */
#pragma once

#include "model/learn/nq-player.h"

#define NQ_TYPE_PREDICT (nq_predict_get_type ())
G_DECLARE_FINAL_TYPE (NqPredict, nq_predict, NQ, PREDICT, NqModel)

NqPredict *nq_predict_new (NqPlayer *player);

/* Whether the player's search is one that can be predicted. */
gboolean nq_predict_is_possible (NqPredict *self);

/* Brings the player to a step that has a move to guess: its own, unless it is to start @afresh. */
void nq_predict_prepare (NqPredict *self, gboolean afresh);

/* Moves on if @guess is right. A square off the board means backing up. */
void nq_predict_guess (NqPredict *self, NqSquare guess);
