/* Numbers a query's solutions without storing them.
 *
 * The catalog keeps a count for each piece of the search. A number leads to its
 * piece, and searching that piece again leads to the board. Any thread may call
 * any of these functions, also while another extends the catalog. */
#pragma once

#include "core/nq-search.h"

typedef struct _NqCatalog NqCatalog;

typedef struct
{
  guint64 count; /* solutions 1 to @count have their numbers */
  gboolean complete;
  gboolean is_long; /* too long to finish without being asked to */
  double fraction;
  double seconds_left; /* an estimate */
} NqTally;

NqCatalog *nq_catalog_new (const NqQuery *query);

/* Keeps at most @max_entries counts, by merging pieces; look-ups slow down in proportion. */
NqCatalog *nq_catalog_new_bounded (const NqQuery *query, guint max_entries);

NqCatalog *nq_catalog_ref (NqCatalog *self);
void nq_catalog_unref (NqCatalog *self);

const NqQuery *nq_catalog_get_query (NqCatalog *self);
NqTally nq_catalog_get_tally (NqCatalog *self);

/* Counts on from where the last call ended, to the end of the search. A long search
 * returns sooner, once @wanted solutions have numbers. */
gboolean nq_catalog_extend (NqCatalog *self, guint64 wanted, const NqJob *job, GError **error);

/* The solutions in @range that have been counted, as an array of NqSolution. */
GArray *nq_catalog_fetch (NqCatalog *self, NqRange range, const NqJob *job, GError **error);

/* Sets @number to that of @solution, or to 0 if it is not among those counted. */
gboolean nq_catalog_find (NqCatalog *self,
                          const NqSolution *solution,
                          guint64 *number,
                          const NqJob *job,
                          GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqCatalog, nq_catalog_unref)
