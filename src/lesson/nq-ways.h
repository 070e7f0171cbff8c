/* What is known of the ways to finish a board. It is worked out in stages, cheapest first,
 * so that a large board has something true to say at once. */
#pragma once

#include "core/nq-job.h"
#include "core/nq-puzzle.h"

typedef enum
{
  NQ_WAYS_NOTHING,
  NQ_WAYS_SOME,    /* there is at least one way */
  NQ_WAYS_SAMPLED, /* …and, for a map, some squares are known to have one, or none */
  NQ_WAYS_TOTAL,
  NQ_WAYS_MAP,
} NqWaysStage;

typedef struct
{
  NqPuzzle puzzle;
  gboolean wants_map;

  NqWaysStage stage;
  gboolean finished; /* no further stage is wanted, or within reach */
  guint64 total;     /* from NQ_WAYS_TOTAL on */

  /* The ways through each square. Before NQ_WAYS_MAP, a number above 0 means “at least 1”. */
  guint64 through[NQ_MAX_SIZE][NQ_MAX_SIZE];
  guint32 decided[NQ_MAX_SIZE]; /* the squares for which @through is known */
} NqWays;

void nq_ways_init (NqWays *self, const NqPosition *position, gboolean wants_map);

/* Works out the next stage. */
gboolean nq_ways_refine (NqWays *self, const NqJob *job, GError **error);

/* The total, in a sentence that says how sure it is. */
char *nq_ways_describe (const NqWays *self);

/* What to write on a square: a number, “≥1”, or “?”. */
void nq_ways_label_square (const NqWays *self, NqSquare square, char *text, gsize length);
