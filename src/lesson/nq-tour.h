/* A tour is a list of screens, each with one idea. It is data: tours/ has a file for each.
 *
 * A screen is a real step of a search, so the tour can be left there. Its text has no figures of
 * its own: a name in braces, such as {n} or {solutions}, is filled in from that step. */
#pragma once

#include "lesson/nq-descent.h"
#include "trace/nq-goal.h"

/* What a screen's picture has, besides the step's queens. The sets of three are in the order of
 * NqLine. */
typedef enum
{
  NQ_SHOW_MEMORY_OF = 1 << 0,  /* three: that array or word */
  NQ_SHOW_INDEXES_OF = 1 << 3, /* three: that index, on every square */
  NQ_SHOW_LINE_OF = 1 << 6,    /* three: that line through the square */
  NQ_SHOW_REST_OF_MEMORY = 1 << 9,
  NQ_SHOW_STEP = 1 << 10,      /* all that the step marks */
  NQ_SHOW_FRAME = 1 << 11,     /* round the square */
  NQ_SHOW_UNSHIFTED = 1 << 12, /* the falling index is r − c */
  NQ_SHOW_ONE_QUEEN = 1 << 13, /* on the square, in place of the step's */
  NQ_SHOW_RAYS = 1 << 14,
  NQ_SHOW_ATTACKED = 1 << 15,
  NQ_SHOW_ROWS_BELOW = 1 << 16, /* the rows that a rejection saves filling */

  NQ_SHOW_NUMBERS = 1 << 17, /* those that the step writes on the squares */

  NQ_SHOW_MEMORY = NQ_SHOW_MEMORY_OF * 7 | NQ_SHOW_REST_OF_MEMORY,
  NQ_SHOW_ALL = NQ_SHOW_MEMORY | NQ_SHOW_STEP,
} NqShow;

/* Which squares answer a screen's question. */
typedef enum
{
  NQ_ASK_NOTHING,
  NQ_ASK_SAFE,      /* from a queen on the screen's square */
  NQ_ASK_NEXT_MOVE, /* where the search next places or removes a queen */
  NQ_ASK_RISING,    /* another on the same diagonal as the screen's square */
  NQ_ASK_FALLING,
  NQ_ASK_RISING_BELOW, /* the same, in the next row */
  NQ_ASK_BEST_MOVE,    /* for hill climbing */
} NqAsk;

typedef struct
{
  const char *text; /* to be translated */
  int size;
  const NqMethod *method;
  NqGoal goal;
  NqShow show;
  NqAsk ask;
  const NqSquare *square; /* the one that it is about; NULL for the step's */

  /* For a local search. */
  guint32 seed;
  double sideways;
  const NqPrefix *start;
  gint64 live_size; /* if not 0, the screen shows a board of this size being solved instead */
} NqScreen;

typedef struct
{
  const char *name;
  const char *title; /* to be translated */
  const NqScreen *screens;
  guint n_screens;
} NqTour;

/* A screen with its step worked out. */
typedef struct
{
  const NqScreen *screen;
  NqStep step;
  NqSquare square;
  NqDescent descent; /* for a live screen. It has yet to be run. */
} NqSlide;

/* The boards are small, so this is quick. */
NqSlide nq_tour_get_slide (const NqTour *self, guint index);

char *nq_slide_write_text (const NqSlide *self);

/* Returns NULL if @square answers the question, and otherwise why it does not. */
char *nq_slide_judge (const NqSlide *self, NqSquare square);
