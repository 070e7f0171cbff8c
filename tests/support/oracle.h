/* Where the tests' expectations come from: published values, and a plain solver
 * that shares nothing with the core but its types. */
#pragma once

#include "core/nq-puzzle.h"

/* OEIS A000170 and A002562, by size. */
extern const guint64 oracle_totals[21];
extern const guint64 oracle_classes[14];

typedef struct
{
  int size;
  guint64 number;
  const char *columns;
} OracleLandmark;

/* Solutions that a separate plain search found, ending with a size of 0. */
extern const OracleLandmark oracle_landmarks[];

/* Every board with one queen in each row on a square that @puzzle allows, and none
 * attacking another, in order. With @unique, only the first of each class. */
GArray *oracle_solve (const NqPuzzle *puzzle, gboolean unique);
GArray *oracle_solve_size (int size);

/* The board after @turns quarter turns to the right, and then a sideways flip if @flip. */
NqSolution oracle_transform (NqSolution solution, int turns, gboolean flip);

/* From "1,3,0,2". */
NqSolution oracle_parse (const char *columns);

/* As in LeetCode's answer. */
char *oracle_leetcode (const NqSolution *solution);
char *oracle_leetcode_all (int size);

/* A small puzzle with some pins and blocks. The masks hold those and nothing derived from them. */
NqPuzzle oracle_random_puzzle (GRand *rand, int max_size);

/* A landmark of 30 to 32 rows, turned at random, with all but @n_open of its queens pinned. */
NqPuzzle oracle_random_large_puzzle (GRand *rand, int n_open);

/* A puzzle in which up to four rows are each open on only a few squares, close together. Unless
 * it may be @solvable, those rows cannot all have a queen. With @decoys, the other rows are open
 * on about a quarter of their squares. */
NqPuzzle oracle_random_tight_puzzle (GRand *rand, int size, gboolean solvable, gboolean decoys);

/* What people draw by hand. @width is of the band beside the diagonal, or of the open frame. */
typedef enum
{
  ORACLE_BAND,
  ORACLE_COLOR,
  ORACLE_QUARTER,
  ORACLE_FRAME,
  ORACLE_N_SHAPES
} OracleShape;

NqPuzzle oracle_draw_puzzle (OracleShape shape, int size, int width);

/* One of the puzzle's turns and mirror images, from 0 to 7. */
NqPuzzle oracle_orient (const NqPuzzle *puzzle, int orientation);

/* A generator whose seed is fixed, unless NQ_TEST_SEED gives another. */
GRand *oracle_rand (void);

void oracle_assert_same (const NqSolution *actual, const NqSolution *expected);
void oracle_assert_slice (GArray *actual, GArray *expected, guint64 first, guint64 limit);
