/* Names for the solutions of a list. A number is only a place in its list, so the names of a
 * narrowed list say how it was narrowed. */
#pragma once

#include "core/nq-search.h"
#include "text/nq-coordinates.h"

typedef struct
{
  const NqQuery *query;
  const NqPosition *squares; /* the pins and blocks that the query was made from */
} NqListName;

gboolean nq_list_name_is_narrowed (NqListName self);

/* “queens-8”, or “queens-8-fundamental-pin-r0c3”. */
char *nq_list_name_get_stem (NqListName self);

/* “Solution 2”, or “Fundamental solution 2”. */
char *nq_list_name_get_caption (NqListName self, guint64 number);

/* “Matching solutions 1 to 18 of the 8-queens puzzle, with a queen on (0, 3)”. An empty @range
 * stands for scattered solutions. */
char *nq_list_name_get_title (NqListName self, NqRange range, NqCoordinates coordinates);
