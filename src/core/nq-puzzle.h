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

/* Whether every queen of @prefix stands on an allowed square. */
gboolean nq_puzzle_allows (const NqPuzzle *puzzle, const NqPrefix *prefix);

/* Whether it has no pin and no block. */
gboolean nq_puzzle_is_plain (const NqPuzzle *puzzle);
