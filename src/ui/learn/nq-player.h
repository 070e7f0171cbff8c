/* Holds Learn's trace, and steps, plays and seeks it.
 *
 * Signals: "changed" (NqPlayer *), when anything that can be asked of it has changed. */
#pragma once

#include "core/nq-seek.h"

#define NQ_TYPE_PLAYER (nq_player_get_type ())
G_DECLARE_FINAL_TYPE (NqPlayer, nq_player, NQ, PLAYER, GObject)

NqPlayer *nq_player_new (void);

const NqTrace *nq_player_get_trace (NqPlayer *self);

/* Pauses before step 1. */
void nq_player_restart (NqPlayer *self, int size);
void nq_player_set_method (NqPlayer *self, NqMethod method);

/* Whether stepping and playing pass over the tests. */
void nq_player_set_by_queen (NqPlayer *self, gboolean by_queen);

/* From 0, a step a second, to 1, a blur. */
void nq_player_set_speed (NqPlayer *self, double speed);

void nq_player_step (NqPlayer *self, gboolean forward);
void nq_player_play (NqPlayer *self);
gboolean nq_player_is_playing (NqPlayer *self);

/* Goes to @goal in the background. */
void nq_player_seek (NqPlayer *self, NqGoal goal);

/* Whether a seek is under way; if so, how long it has run and, where known, how far. */
gboolean nq_player_is_seeking (NqPlayer *self, double *seconds, double *fraction);

/* Pauses, and abandons any seek. Returns whether there was anything to stop. */
gboolean nq_player_stop (NqPlayer *self);

/* Starts on the whole search's totals, if they are within reach and not yet known. */
void nq_player_survey (NqPlayer *self);

/* NULL until they are known. */
const NqSurvey *nq_player_get_survey (NqPlayer *self);

/* 0 until it is known. */
guint64 nq_player_get_total_steps (NqPlayer *self);
