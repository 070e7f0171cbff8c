/* The question that every search answers. */
#pragma once

#include "core/nq-position.h"

/* A size, and for each row the columns where its queen may stand.
 * Pins, blocks and search prefixes all narrow the same masks. */
typedef struct
{
  int size;
  guint32 allowed[NQ_MAX_SIZE];
} NqPuzzle;

NqPuzzle nq_puzzle_new (int size);

/* The puzzle that requires the queens of @position, and avoids its blocked squares. */
NqPuzzle nq_puzzle_from_position (const NqPosition *position);

/* Requires a queen on @square, and rules out at once every square that she attacks. */
void nq_puzzle_pin (NqPuzzle *puzzle, NqSquare square);
void nq_puzzle_pin_prefix (NqPuzzle *puzzle, const NqPrefix *prefix);

/* Keeps queens off @square. A block stops no attack. */
void nq_puzzle_block (NqPuzzle *puzzle, NqSquare square);

/* Pins every queen that is forced, by being the last chance of her row or of her column.
 * The solutions stay the same. Returns FALSE if that shows that there are none. */
gboolean nq_puzzle_tighten (NqPuzzle *puzzle);

/* The same, where the queens of @pinned_rows are known to be pinned. It adds to that mask. */
gboolean nq_puzzle_tighten_more (NqPuzzle *puzzle, guint32 *pinned_rows);

/* The same puzzle with its rows as columns. */
NqPuzzle nq_puzzle_transpose (const NqPuzzle *puzzle);

/* The squares of one row or column, one of which must take a queen. */
typedef struct
{
  gboolean is_column;
  int index;
  guint32 places; /* along it; 0 if there was no choice left to find */
} NqOpenLine;

/* The row with the fewest squares, of those that have more than one; of equals, the top one. */
NqOpenLine nq_puzzle_find_tightest_row (const NqPuzzle *puzzle);

/* The same, unless a column has fewer. */
NqOpenLine nq_puzzle_find_tightest_line (const NqPuzzle *puzzle);

static inline NqSquare
nq_open_line_get_square (NqOpenLine line, int place)
{
  return line.is_column ? (NqSquare){ place, line.index } : (NqSquare){ line.index, place };
}

/* Whether every queen of @prefix stands on an allowed square. */
gboolean nq_puzzle_allows (const NqPuzzle *puzzle, const NqPrefix *prefix);

/* Whether it has no pin and no block. */
gboolean nq_puzzle_is_plain (const NqPuzzle *puzzle);
