/* Starts the player's local search in other ways, and runs it many times. Its properties are listed
 * at the end of nq-climb.c. */
#pragma once

#include "model/learn/nq-player.h"

#define NQ_TYPE_CLIMB (nq_climb_get_type ())
G_DECLARE_FINAL_TYPE (NqClimb, nq_climb, NQ, CLIMB, NqModel)

NqClimb *nq_climb_new (NqPlayer *player);

/* From a new random board. */
void nq_climb_restart (NqClimb *self);
void nq_climb_start_from_textbook (NqClimb *self);

/* Fails, and changes nothing, unless each row has one queen. */
gboolean nq_climb_start_from (NqClimb *self, const NqPosition *position, GError **error);

/* A thousand times, from random boards. */
void nq_climb_run_many (NqClimb *self);

void nq_climb_stop (NqClimb *self);
