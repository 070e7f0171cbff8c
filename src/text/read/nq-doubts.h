/* Refuses boards that would be marked wrong, but that a right program may well have printed. */

#pragma once

#include "text/read/nq-source.h"

/* Where solutions of another size are known to be left over from an earlier call. Those that
 * share a list with the others always are. */
typedef struct
{
  guint64 sizes;   /* a bit for each size that the text has already answered */
  guint from_line; /* a heading's: they lie between it and the boards of its size; or 0 */
} NqLeftOvers;

/* Fails where @reading has solutions of several sizes, or an empty answer beside its boards, and
 * nothing tells which one was asked for. */
gboolean nq_source_check_one_size (const NqSource *self,
                                   const NqReading *reading,
                                   NqLeftOvers left_overs,
                                   GError **error);

/* Fails where the boards show a search as it goes, a queen at a time, or start all over again. */
gboolean nq_source_check_one_run (const NqSource *self, const NqReading *reading, GError **error);

/* Whether all the boards are items of one list, as in an answer that a function returned. */
gboolean nq_source_has_one_list (const NqSource *self, const NqReading *reading);
