/* Works out, in the background, what there is to say about a game's board.
 *
 * Signals: "changed" (NqAdviser *), after every change of the game or of the advice,
 * and a few times a second while there is work. */
#pragma once

#include "lesson/nq-outlook.h"
#include "model/nq-game.h"

typedef struct
{
  NqHint hint;
  const NqOutlook *outlook; /* NULL unless it is wanted */

  /* Of a solved board among all of its size. Each is 0 where it is not known. */
  guint64 number;
  guint64 total;
} NqAdvice;

#define NQ_TYPE_ADVISER (nq_adviser_get_type ())
G_DECLARE_FINAL_TYPE (NqAdviser, nq_adviser, NQ, ADVISER, GObject)

NqAdviser *nq_adviser_new (NqGame *game);

const NqAdvice *nq_adviser_get_advice (NqAdviser *self);

/* Whether to count the ways to finish, and whether square by square. */
void nq_adviser_want_outlook (NqAdviser *self, gboolean wants_total, gboolean wants_map);

void nq_adviser_find_hint (NqAdviser *self);

/* Sets the game to a puzzle with one completion. For a size that has none, the hint says so. */
void nq_adviser_set_new_puzzle (NqAdviser *self);

/* Whether some work has gone on for long enough to be worth showing, and how far it is. */
gboolean nq_adviser_is_slow (NqAdviser *self, double *fraction);

/* Returns whether there was any work to stop. */
gboolean nq_adviser_stop (NqAdviser *self);
