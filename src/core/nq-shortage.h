/* Proves a puzzle impossible by counting its lines. Queens need different rows, columns, rising
 * diagonals and falling diagonals, so a matching between any two of those families must reach n. */
#pragma once

#include "core/nq-puzzle.h"

typedef enum
{
  NQ_ROWS,
  NQ_COLUMNS,
  NQ_RISING_DIAGONALS,
  NQ_FALLING_DIAGONALS,
} NqFamily;

/* The number of the line through @square, which is under 64. */
static inline int
nq_family_find_line (NqFamily family, NqSquare square)
{
  return (int[]){ square.row, square.column, square.row + square.column,
                  NQ_MAX_SIZE - 1 + square.row - square.column }[family];
}

/* If the first family is rows or columns, the squares of its @lines all lie on the fewer @lines of
 * the second. If both are diagonals, their @lines cover every square, and are fewer than n. */
typedef struct
{
  NqFamily families[2];
  guint64 lines[2];
  NqPuzzle left; /* what this is true of: the puzzle without the squares that were dropped first */
} NqShortage;

/* Returns whether there is one, and gives that with the fewest lines. It takes a few milliseconds
 * at most. */
gboolean nq_shortage_find (const NqPuzzle *puzzle, NqShortage *shortage);

/* The same for just two families, and with no square dropped. */
gboolean nq_shortage_find_between (const NqPuzzle *puzzle,
                                   NqFamily first,
                                   NqFamily second,
                                   NqShortage *shortage);
