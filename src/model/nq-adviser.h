/* Works out the advice on an exercise in the background.
 * Its properties are listed at the end of nq-adviser.c.
 *
 * Signals: "exercise-made" (NqAdviser *, const NqExercise *). */
#pragma once

#include "model/nq-advice.h"
#include "model/nq-model.h"

#define NQ_TYPE_ADVISER (nq_adviser_get_type ())
G_DECLARE_FINAL_TYPE (NqAdviser, nq_adviser, NQ, ADVISER, NqModel)

const NqAdvice *nq_adviser_get_advice (NqAdviser *self);

/* Drops all work and advice on the last exercise, and starts on this one. */
void nq_adviser_set_exercise (NqAdviser *self, const NqExercise *exercise);

/* Whether to count the ways to finish, and whether square by square. */
void nq_adviser_want_outlook (NqAdviser *self, gboolean wants_total, gboolean wants_map);

void nq_adviser_find_hint (NqAdviser *self);

/* Makes another exercise of the same size, with one completion. If the size has no solution,
 * the hint says so instead. */
void nq_adviser_make_exercise (NqAdviser *self);

/* Whether some work has gone on for long enough to be worth showing. */
gboolean nq_adviser_is_slow (NqAdviser *self);

/* How far that work is, or 0 where that is not known. */
double nq_adviser_get_fraction (NqAdviser *self);

/* Drops the work that is under way. What it has found so far stays. */
void nq_adviser_stop (NqAdviser *self);
