/* The eight ways to turn or flip a board. */
#pragma once

#include "core/nq-puzzle.h"

typedef enum
{
  NQ_SYMMETRY_IDENTITY,
  NQ_SYMMETRY_TURN_RIGHT,
  NQ_SYMMETRY_HALF_TURN,
  NQ_SYMMETRY_TURN_LEFT,
  NQ_SYMMETRY_FLIP_SIDEWAYS,
  NQ_SYMMETRY_FLIP_UPSIDE_DOWN,
  NQ_SYMMETRY_FLIP_FALLING, /* about the ↘ diagonal */
  NQ_SYMMETRY_FLIP_RISING,  /* about the ↗ diagonal */
  NQ_N_SYMMETRIES
} NqSymmetry;

NqSquare nq_symmetry_map_square (NqSymmetry symmetry, int size, NqSquare square);
NqSolution nq_symmetry_map_solution (NqSymmetry symmetry, const NqSolution *solution);

/* The smallest turn that leaves @solution as it is, or the identity if only a whole one does.
 * No solution above a size of 1 is its own mirror image. */
NqSymmetry nq_solution_find_symmetry (const NqSolution *solution);

/* Whether @symmetry carries the puzzle's allowed squares onto themselves. */
gboolean nq_symmetry_keeps_puzzle (NqSymmetry symmetry, const NqPuzzle *puzzle);

/* Whether @solution comes first among its turns and mirror images that fit @puzzle. */
gboolean nq_solution_leads_class (const NqSolution *solution, const NqPuzzle *puzzle);

/* Rules out squares that no first solution of a class can use, once the top queen of
 * the plain puzzle is pinned: no other edge's queen may be nearer to a corner than she is. */
void nq_symmetry_cut_edges (NqPuzzle *puzzle, int top_column);
