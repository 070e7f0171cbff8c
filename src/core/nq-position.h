/* What stands on a board. Rows and columns count from 0, from the top left,
 * and bit c of a row's mask is column c. */
#pragma once

#include <glib.h>

#define NQ_MAX_SIZE 32

typedef struct
{
  int row;
  int column;
} NqSquare;

#define NQ_NO_SQUARE ((NqSquare){ -1, -1 })

/* Any arrangement of queens and blocked squares: it may be unfinished or wrong. */
typedef struct
{
  int size;
  guint32 queens[NQ_MAX_SIZE];
  guint32 blocks[NQ_MAX_SIZE];
} NqPosition;

/* The columns of the queens in the first @rows rows. */
typedef struct
{
  guint8 rows;
  guint8 columns[NQ_MAX_SIZE];
} NqPrefix;

/* A prefix that covers the board, so that @rows is the board's size. */
typedef NqPrefix NqSolution;

/* Every other size has a solution that a formula gives. */
static inline gboolean
nq_size_has_solutions (int size)
{
  return size != 2 && size != 3;
}

static inline guint32
nq_bit (int column)
{
  return 1U << column;
}

/* The mask of columns 0 to @size − 1. */
static inline guint32
nq_full_row (int size)
{
  return (guint32) ((G_GUINT64_CONSTANT (1) << size) - 1);
}

/* The lowest column in @mask, which must not be empty. */
static inline int
nq_first_column (guint32 mask)
{
  return __builtin_ctz (mask);
}

static inline int
nq_count_columns (guint32 mask)
{
  return __builtin_popcount (mask);
}

static inline gboolean
nq_square_equal (NqSquare a, NqSquare b)
{
  return a.row == b.row && a.column == b.column;
}

static inline gboolean
nq_square_on_board (NqSquare square, int size)
{
  return square.row >= 0 && square.row < size && square.column >= 0 && square.column < size;
}

/* The columns that a queen on @square attacks in another @row, whatever the board's size. */
guint32 nq_square_attacks_in_row (NqSquare square, int row);

NqPosition nq_position_from_prefix (int size, const NqPrefix *prefix);
NqPosition nq_position_from_solution (const NqSolution *solution);
gboolean nq_position_has_queen (const NqPosition *position, NqSquare square);
gboolean nq_position_has_block (const NqPosition *position, NqSquare square);

/* The nearest queen who attacks @square, or NQ_NO_SQUARE. One in its own row comes last. */
NqSquare nq_position_find_attacker (const NqPosition *position, NqSquare square);

/* Compares the rows that both prefixes have: 0 means that one starts with the other. */
int nq_prefix_compare (const NqPrefix *a, const NqPrefix *b);

/* How many squares are set in @masks. */
int nq_count_squares (const guint32 *masks, int size);
int nq_position_count_queens (const NqPosition *position);

/* Whether it has no queen and no block. */
gboolean nq_position_is_empty (const NqPosition *position);

/* Returns FALSE unless every row has exactly one queen. They may attack each other. */
gboolean nq_position_to_columns (const NqPosition *position, NqSolution *columns);

/* Steps through the squares set in @masks, in reading order. */
gboolean nq_next_square (const guint32 *masks, int size, NqSquare *square);

#define NQ_FOR_EACH_SQUARE(square, masks, size)                                                    \
  for (NqSquare square = { 0, -1 }; nq_next_square (masks, size, &(square));)
