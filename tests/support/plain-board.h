/* A small board with a queen in some rows, the rules of chess on it, and a search that counts its
 * work. It shares nothing with the program. */
#pragma once

#include <glib.h>
#include <string.h>

#define NONE (-1)

typedef struct
{
  int size;
  int columns[8]; /* or NONE */
} Board;

static inline Board
parse (const char *columns)
{
  Board board = { (int) strlen (columns) };

  for (int row = 0; row < board.size; row++)
    board.columns[row] = columns[row] == '.' ? NONE : columns[row] - '0';
  return board;
}

static inline Board
put (Board board, int row, int column)
{
  board.columns[row] = column;
  return board;
}

/* By the queens of other rows. */
static inline int
count_attacks (Board board, int r, int c)
{
  int count = 0;

  for (int row = 0; row < board.size; row++)
    count += row != r && board.columns[row] != NONE &&
             (board.columns[row] == c || ABS (board.columns[row] - c) == ABS (row - r));
  return count;
}

static inline int
count_pairs (Board board)
{
  int count = 0;

  for (int row = 0; row < board.size; row++)
    count += board.columns[row] != NONE ? count_attacks (board, row, board.columns[row]) : 0;
  return count / 2;
}

static inline int
count_safe (Board board, int row)
{
  int count = 0;

  for (int column = 0; column < board.size; column++)
    count += count_attacks (board, row, column) == 0;
  return count;
}

/* In the rows from @first on. */
static inline int
count_all_safe (Board board, int first)
{
  return first == board.size ? 0 : count_safe (board, first) + count_all_safe (board, first + 1);
}

static inline int
find_safe (Board board, int row, int from)
{
  return from == board.size                      ? NONE
         : count_attacks (board, row, from) == 0 ? from
                                                 : find_safe (board, row, from + 1);
}

/* The lowest h after one move. */
static inline int
find_best (Board board)
{
  int best = G_MAXINT;

  for (int i = 0; i < board.size * board.size; i++)
    if (board.columns[i / board.size] != i % board.size)
      best = MIN (best, count_pairs (put (board, i / board.size, i % board.size)));
  return best;
}

typedef enum
{
  PLAIN,
  FORWARD,
  FEWEST
} Rule;

typedef struct
{
  int tests;
  int placements;
  int solutions;
} Work;

static inline Work
search (Board board, Rule rule)
{
  Work work = { board.size };
  int next = NONE;

  for (int row = 0; row < board.size; row++)
    if (board.columns[row] == NONE && rule != PLAIN && count_safe (board, row) == 0)
      return work;
    else if (board.columns[row] == NONE &&
             (next == NONE ||
              (rule == FEWEST && count_safe (board, row) < count_safe (board, next))))
      next = row;
  if (next == NONE)
    return (Work){ .solutions = 1 };

  for (int c = find_safe (board, next, 0); c != NONE; c = find_safe (board, next, c + 1))
    {
      Work below = search (put (board, next, c), rule);

      work.tests += below.tests;
      work.placements += 1 + below.placements;
      work.solutions += below.solutions;
    }
  return work;
}
