/* Works out an exercise's aids in the background: its hint, the ways to finish it, and its number.
 * Its properties are listed at the end of nq-aid-finder.c.
 *
 * Signals: "exercise-made" (NqAidFinder *, const NqExercise *); and "failed" (NqAidFinder *,
 * const char *why), where the size has none to make. */
#pragma once

#include "model/nq-model.h"
#include "model/practice/nq-aids.h"

#define NQ_TYPE_AID_FINDER (nq_aid_finder_get_type ())
G_DECLARE_FINAL_TYPE (NqAidFinder, nq_aid_finder, NQ, AID_FINDER, NqModel)

const NqAids *nq_aid_finder_get_aids (NqAidFinder *self);

/* Forgets the last exercise, with its aids and any work on them, and starts on this one. */
void nq_aid_finder_set_exercise (NqAidFinder *self, const NqExercise *exercise);

/* Whether to count the ways to finish, and whether square by square. */
void nq_aid_finder_want_ways (NqAidFinder *self, gboolean wants_total, gboolean wants_map);

/* Asked again, it goes on to the next reason, and then to the square. */
void nq_aid_finder_find_hint (NqAidFinder *self);

/* Makes another exercise of the same size, with one completion, at the level last chosen. */
void nq_aid_finder_make_exercise (NqAidFinder *self);

/* Whether some work has gone on for long enough to be worth showing. */
gboolean nq_aid_finder_is_slow (NqAidFinder *self);

/* How far that work is, or 0 where that is not known. */
double nq_aid_finder_get_fraction (NqAidFinder *self);

/* Drops the work that is under way. What it has found so far stays. */
void nq_aid_finder_stop (NqAidFinder *self);
