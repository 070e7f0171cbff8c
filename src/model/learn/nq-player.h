/* Steps, plays and seeks a search. Its properties are listed at the end of nq-player.c. */
#pragma once

#include "model/nq-model.h"
#include "teach/nq-teachings.h"
#include "trace/nq-overview.h"
#include "trace/nq-timeline.h"

#define NQ_TYPE_PLAYER (nq_player_get_type ())
G_DECLARE_FINAL_TYPE (NqPlayer, nq_player, NQ, PLAYER, NqModel)

const NqTimeline *nq_player_get_timeline (NqPlayer *self);
const NqStep *nq_player_get_step (NqPlayer *self);

/* Pauses before step 1 of @program. */
void nq_player_restart (NqPlayer *self, NqProgram program);

/* The same at @goal, which must be near enough to be reached at once. */
void nq_player_restart_at (NqPlayer *self, NqProgram program, NqGoal goal);

/* The same at a @goal that may be far. A near one is reached at once. */
void nq_player_go_to (NqPlayer *self, NqProgram program, NqGoal goal);

/* Keeps the place. */
void nq_player_set_method (NqPlayer *self, const NqTeaching *teaching);

/* The method that was last on show, and is no log's. */
const NqTeaching *nq_player_get_method (NqPlayer *self);

/* Goes from a log, if it has one, to the start of that method. */
void nq_player_leave_log (NqPlayer *self);

/* For stepping and playing. */
void nq_player_set_stride (NqPlayer *self, NqStride stride);

void nq_player_forward (NqPlayer *self);
void nq_player_back (NqPlayer *self);
void nq_player_play (NqPlayer *self);
gboolean nq_player_is_playing (NqPlayer *self);

/* Each seek runs in the background. */
void nq_player_seek (NqPlayer *self, NqGoal goal);
void nq_player_seek_start (NqPlayer *self);
void nq_player_seek_end (NqPlayer *self);
void nq_player_seek_next_solution (NqPlayer *self);
void nq_player_seek_previous_solution (NqPlayer *self);
void nq_player_seek_dead_end (NqPlayer *self);
void nq_player_seek_subtree_end (NqPlayer *self);
void nq_player_seek_parent (NqPlayer *self);
gboolean nq_player_is_seeking (NqPlayer *self);

/* Pauses, and abandons any seek. */
void nq_player_stop (NqPlayer *self);

/* Goes to step @number, if there is one, when the player is next on show. A move cancels that. */
void nq_player_resume (NqPlayer *self, guint64 number);

/* A player that is not on show neither plays nor works out an overview. */
void nq_player_set_on_show (NqPlayer *self, gboolean on_show);

/* NULL, and 0, until the whole search is known. */
const NqOverview *nq_player_get_overview (NqPlayer *self);
guint64 nq_player_get_last_step (NqPlayer *self);
