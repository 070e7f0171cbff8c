/* Break It: puts a bug into a player's search, and finds out what it does. It does as much for a
 * student's log, which is a search with a bug that is not known.
 * Its properties are listed at the end of nq-break-it.c. */
#pragma once

#include "model/learn/nq-player.h"
#include "teach/nq-bug-effect.h"

#define NQ_TYPE_BREAK_IT (nq_break_it_get_type ())
G_DECLARE_FINAL_TYPE (NqBreakIt, nq_break_it, NQ, BREAK_IT, NqModel)

NqBreakIt *nq_break_it_new (NqPlayer *player);

/* Goes to the step where @bug first shows, on a board that is small enough to follow. */
void nq_break_it_choose (NqBreakIt *self, NqBug bug);

/* Goes to the step where @log first goes wrong, or to its start if it never does. */
void nq_break_it_watch (NqBreakIt *self, const NqLog *log);

/* Goes to that step again. */
void nq_break_it_seek_departure (NqBreakIt *self);

/* Takes the bug out. Up to its departure the search keeps its place. A log is left. */
void nq_break_it_fix (NqBreakIt *self);

/* NULL with no bug or log, and until it has been worked out. */
const NqBugEffect *nq_break_it_get_effect (NqBreakIt *self);

/* Whether the player is at the step where a bug makes the search go wrong. */
gboolean nq_break_it_is_at_departure (NqBreakIt *self);
