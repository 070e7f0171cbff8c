/* Stage 4: groups tokens into records, the smallest runs that mean something on a board, and
 * drops the titles and labels around them. Nothing is stored: each pass scans the text anew. */

#pragma once

#include "text/read/nq-run.h"

typedef gboolean (*NqRecordFilter) (const NqRecord *record, gpointer data);
typedef gboolean (*NqRecordFunc) (const NqRecord *record, gpointer data, GError **error);

/* Hands @func the records that pass @filter. The others count as text between them. */
gboolean nq_records_scan (NqSource *source,
                          NqRecordFilter filter,
                          NqRecordFunc func,
                          gpointer data,
                          GError **error);
