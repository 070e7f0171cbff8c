/* What is known of the ways to finish a board. It is worked out in stages, cheapest first,
 * so that a large board has something true to say at once. */
#pragma once

#include "core/nq-job.h"
#include "core/nq-puzzle.h"

typedef enum
{
  NQ_OUTLOOK_NOTHING,
  NQ_OUTLOOK_SOME,    /* there is at least one way */
  NQ_OUTLOOK_SAMPLED, /* …and, for a map, some squares are known to have one, or none */
  NQ_OUTLOOK_TOTAL,
  NQ_OUTLOOK_MAP,
} NqOutlookStage;

typedef struct
{
  NqPuzzle puzzle;
  gboolean wants_map;

  NqOutlookStage stage;
  gboolean finished; /* no further stage is wanted, or within reach */
  guint64 total;     /* from NQ_OUTLOOK_TOTAL on */

  /* The ways through each square. Before NQ_OUTLOOK_MAP, a number above 0 means “at least 1”. */
  guint64 ways[NQ_MAX_SIZE][NQ_MAX_SIZE];
  guint32 decided[NQ_MAX_SIZE]; /* the squares for which @ways is known */
} NqOutlook;

void nq_outlook_init (NqOutlook *self, const NqPosition *position, gboolean wants_map);

/* Works out the next stage. */
gboolean nq_outlook_refine (NqOutlook *self, const NqJob *job, GError **error);

/* The total, in a sentence that says how sure it is. */
char *nq_outlook_describe (const NqOutlook *self);

/* What to write on a square: a number, “≥1”, or “?”. */
void nq_outlook_label_square (const NqOutlook *self, NqSquare square, char *text, gsize length);
