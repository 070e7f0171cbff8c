/* How many solutions a query has, by the quickest way that its symmetry allows. */
#pragma once

#include "core/nq-pieces.h"

gboolean nq_total_count (const NqQuery *query, guint64 *total, const NqJob *job, GError **error);

/* Whether nq_total_count() is several times quicker for @query than counting with a catalog. */
gboolean nq_total_is_short_cut (const NqQuery *query);
