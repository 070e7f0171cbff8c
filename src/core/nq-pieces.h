/* Runs a search on many threads, yet hands over its results in order.
 *
 * The search is cut into pieces, each the subtree below a prefix. No fixed depth
 * suits every puzzle, so a piece is cut into its children whenever it looks too
 * big for a few milliseconds' work, or turns out to be. One that a short search shows
 * to have no solution is dropped instead. */
#pragma once

#include "core/nq-job.h"
#include "core/nq-puzzle.h"

/* Which boards are wanted. They are numbered from 1, in order of their columns. */
typedef struct
{
  NqPuzzle puzzle;
  gboolean unique;    /* only the first of each class of turns and mirror images */
  gboolean symmetric; /* only those that a half turn leaves unchanged */
} NqQuery;

/* A stretch of a query's solutions. An empty prefix sets no bound. */
typedef struct
{
  NqPrefix within; /* only those that start with this */
  NqPrefix from;   /* none that come before this */
  NqPrefix until;  /* only those that come before this */
} NqStretch;

typedef struct
{
  NqPrefix prefix;
  guint64 count;
  GArray *solutions; /* of NqSolution, where they are listed */
  double fraction;   /* roughly how much of the search is done once this piece is */
} NqPiece;

typedef enum
{
  NQ_PIECES_TOTAL, /* counts in no order, so a piece need not be all of its prefix */
  NQ_PIECES_COUNT,
  NQ_PIECES_LIST
} NqPieceMode;

/* Called on the thread that runs the search. Returning FALSE ends it early, which is no error. */
typedef gboolean (*NqPieceFunc) (const NqPiece *piece, gpointer data);

gboolean nq_pieces_search (const NqQuery *query,
                           const NqStretch *stretch,
                           NqPieceMode mode,
                           NqPieceFunc func,
                           gpointer data,
                           const NqJob *job,
                           GError **error);
