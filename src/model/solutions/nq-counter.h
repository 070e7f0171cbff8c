/* Fills a catalog in the background, and decides when to rest. */
#pragma once

#include "core/nq-catalog.h"
#include "model/nq-model.h"

typedef enum
{
  NQ_COUNTER_RUNNING,
  NQ_COUNTER_RESTING, /* the search is long, and has found all that anyone is looking at */
  NQ_COUNTER_STOPPED,
  NQ_COUNTER_COMPLETE,
} NqCounterState;

#define NQ_TYPE_COUNTER (nq_counter_get_type ())
G_DECLARE_FINAL_TYPE (NqCounter, nq_counter, NQ, COUNTER, NqModel)

/* Abandons the old search, and starts on a new catalog. */
void nq_counter_start (NqCounter *self, const NqQuery *query);

NqCatalog *nq_counter_get_catalog (NqCounter *self);
NqCounterState nq_counter_get_state (NqCounter *self);

/* The "tally" property. It is read from the catalog several times a second while the search runs,
 * and whenever the state, the total or the catalog changes. */
const NqTally *nq_counter_get_tally (NqCounter *self);

/* How many solutions there are, or 0 if that is not yet known. A quicker count
 * runs beside the numbering, and may find it first. */
guint64 nq_counter_get_total (NqCounter *self);

/* Whether a solution can still turn up after the last one found. */
gboolean nq_counter_may_grow (NqCounter *self);

/* Wakes a resting search if solution @number, or the few screens after it, are not yet found. */
void nq_counter_want (NqCounter *self, guint64 number);

/* The same, and forgets any later number that was wanted. */
void nq_counter_want_only (NqCounter *self, guint64 number);

/* How far the count is on its way to solution @number, and that in words, with the time left. */
double nq_counter_get_fraction_to (NqCounter *self, guint64 number);
char *nq_counter_describe_way_to (NqCounter *self, guint64 number);

/* The "has-status" property: whether the search has gone on for long enough to be mentioned. */
gboolean nq_counter_has_status (NqCounter *self);

void nq_counter_count_all (NqCounter *self);
void nq_counter_stop (NqCounter *self);
void nq_counter_resume (NqCounter *self);
