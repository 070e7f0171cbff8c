/* What holds for all the wrong moves of a log, and so points at the bug. */
#pragma once

#include "core/nq-log.h"

/* Lines and edges are those of the board. */
typedef enum
{
  /* Of every attack that was missed. */
  NQ_CLUE_ALONG_LINE = 1 << 0, /* a column; or a row, where the program fills columns */
  NQ_CLUE_ALONG_RISING = 1 << 1,
  NQ_CLUE_ALONG_FALLING = 1 << 2,
  NQ_CLUE_ALONG_DIAGONAL = 1 << 3,
  NQ_CLUE_FROM_NEXT_TO = 1 << 4,
  NQ_CLUE_FROM_AFAR = 1 << 5,
  NQ_CLUE_NOT_FOLLOWED = 1 << 6,  /* the search never went on from that queen */
  NQ_CLUE_AFTER_UNDO = 1 << 7,    /* another queen has been taken back since the attacker came */
  NQ_CLUE_AFTER_PASSING = 1 << 8, /* that, or a loop has passed a square between the two */
  NQ_CLUE_FROM_END = 1 << 9,      /* of the line */

  /* Of every square that was skipped. */
  NQ_CLUE_STALE_LINE = 1 << 10, /* it is on a kind of line that is never used twice */
  NQ_CLUE_STALE_DIAGONAL = 1 << 11,
  NQ_CLUE_MIRRORED = 1 << 12, /* a queen has the same |r − c| */
  NQ_CLUE_BEFORE_LAST_QUEEN = 1 << 13,
  NQ_CLUE_AFTER_SOLUTION = 1 << 14, /* in a call that had led to one */
  NQ_CLUE_NEVER_BACKS_UP = 1 << 15,
  NQ_CLUE_PAST_ATTACKED = 1 << 16, /* an attacked square comes before it in its row */
  NQ_CLUE_STALE_QUEEN = 1 << 17,   /* a queen who has gone stood on it, or attacked it */

  /* Of every such attacker, or every such square. */
  NQ_CLUE_FIRST_ROW = 1 << 18,
  NQ_CLUE_LAST_ROW = 1 << 19,
  NQ_CLUE_FIRST_COLUMN = 1 << 20,
  NQ_CLUE_LAST_COLUMN = 1 << 21,
} NqClue;

typedef struct
{
  guint count; /* of the squares that were wrongly accepted, or else of those that were skipped */
  NqClue clues;
  guint64 n_solutions; /* that it reaches */
  gboolean also_skips; /* besides accepting attacked squares */
} NqLogClues;

/* There are none unless the log departs by an attacked square, a skip or an early end. */
NqLogClues nq_log_find_clues (const NqLog *log);

/* The nearest queen of those @above who attacks @square, all in the search; or NQ_NO_SQUARE. */
NqSquare nq_log_find_attacker (const NqPrefix *above, NqSquare square);

/* Which of the first three clues names the line between two squares of the search. */
NqClue nq_log_find_line (const NqLog *log, NqSquare a, NqSquare b);

/* A broken search can look like one that fills the board another way. Returns @log as it reads in
 * the direction where it breaks the fewest rules, which is mostly its own. The placements are
 * borrowed. */
NqLog nq_log_find_likeliest (const NqLog *log);
