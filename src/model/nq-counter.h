/* Fills a catalog in the background, and decides when to rest.
 *
 * Signals: "changed" (NqCounter *), several times a second while it runs, and
 * whenever the state or the catalog changes. */
#pragma once

#include "core/nq-catalog.h"

typedef enum
{
  NQ_COUNTER_RUNNING,
  NQ_COUNTER_RESTING, /* the search is long, and has found all that anyone is looking at */
  NQ_COUNTER_STOPPED,
  NQ_COUNTER_COMPLETE,
} NqCounterState;

#define NQ_TYPE_COUNTER (nq_counter_get_type ())
G_DECLARE_FINAL_TYPE (NqCounter, nq_counter, NQ, COUNTER, GObject)

NqCounter *nq_counter_new (void);

/* Abandons the old search, and starts on a new catalog. */
void nq_counter_start (NqCounter *self, const NqQuery *query);

NqCatalog *nq_counter_get_catalog (NqCounter *self);
NqCounterState nq_counter_get_state (NqCounter *self);

/* As it was at the last signal, so that all who listen see the same figures. */
const NqTally *nq_counter_get_tally (NqCounter *self);

/* How many solutions there are, or 0 if that is not yet known. A quicker count
 * runs beside the numbering, and may find it first. */
guint64 nq_counter_get_total (NqCounter *self);

/* Whether a solution can still turn up after the last one found. */
gboolean nq_counter_may_grow (NqCounter *self);

/* Whether the search means to go on to its end. */
gboolean nq_counter_is_counting_all (NqCounter *self);

/* Wakes a resting search if solution @number, or the few screens after it, are not yet found. */
void nq_counter_want (NqCounter *self, guint64 number);

void nq_counter_count_all (NqCounter *self);
void nq_counter_stop (NqCounter *self);
void nq_counter_resume (NqCounter *self);
