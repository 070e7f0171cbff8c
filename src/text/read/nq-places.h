/* Part of stage 6: the places where a board would stand. They come in series: the items of a
 * list, or numbered headings. Where a series holds boards, a place without one is a stray. */

#pragma once

#include "text/read/nq-reading.h"
#include "text/read/nq-tokens.h"

typedef struct
{
  guint line;
  gboolean has_board;
} NqPlace;

typedef struct
{
  guint n_boards;
  guint n_others;
  guint other_line; /* of the first */
} NqSeries;

typedef struct
{
  guint8 sign;
  NqPlace whole;
  NqPlace item; /* its line is 0 until it has a word */
  gboolean item_has_key;
  NqSeries items;
  NqSeries lists[3]; /* within it, for each kind of bracket */
} NqList;

/* Starts as all zeros. */
typedef struct
{
  NqList lists[NQ_MAX_BRACKETS + 1]; /* [0] stands for none */
  int depth;

  guint line;
  NqPlace heading;
  guint heading_words; /* a hash */
  guint64 heading_number;
  NqSeries headings;
} NqPlaces;

/* Takes each token in turn. Returns the line of a stray that this token reveals, or 0. */
guint nq_places_take (NqPlaces *self, const NqToken *token, gboolean is_in_board);
