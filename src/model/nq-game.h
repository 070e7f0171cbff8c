/* Practice's board, with every state that undo and redo can reach.
 *
 * Signals: "changed" (NqGame *). */
#pragma once

#include "lesson/nq-exercise.h"

#define NQ_TYPE_GAME (nq_game_get_type ())
G_DECLARE_FINAL_TYPE (NqGame, nq_game, NQ, GAME, GObject)

NqGame *nq_game_new (void);

const NqExercise *nq_game_get (NqGame *self);

/* Makes @exercise the present state, unless it is already. */
void nq_game_set (NqGame *self, const NqExercise *exercise);

/* Starts on an empty board. A run of empty boards is one step to undo. */
void nq_game_resize (NqGame *self, int size);

/* @steps is −1 to undo and 1 to redo. */
gboolean nq_game_can_travel (NqGame *self, int steps);
void nq_game_travel (NqGame *self, int steps);
