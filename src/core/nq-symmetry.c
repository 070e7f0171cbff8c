#include "core/nq-symmetry.h"

NqSquare
nq_symmetry_map_square (NqSymmetry symmetry, int size, NqSquare square)
{
  int from_top = square.row;
  int from_left = square.column;
  int from_bottom = size - 1 - from_top;
  int from_right = size - 1 - from_left;

  switch (symmetry)
    {
    case NQ_SYMMETRY_TURN_RIGHT:
      return (NqSquare){ from_left, from_bottom };
    case NQ_SYMMETRY_HALF_TURN:
      return (NqSquare){ from_bottom, from_right };
    case NQ_SYMMETRY_TURN_LEFT:
      return (NqSquare){ from_right, from_top };
    case NQ_SYMMETRY_FLIP_SIDEWAYS:
      return (NqSquare){ from_top, from_right };
    case NQ_SYMMETRY_FLIP_UPSIDE_DOWN:
      return (NqSquare){ from_bottom, from_left };
    case NQ_SYMMETRY_FLIP_FALLING:
      return (NqSquare){ from_left, from_top };
    case NQ_SYMMETRY_FLIP_RISING:
      return (NqSquare){ from_right, from_bottom };
    default:
      return square;
    }
}

NqSolution
nq_symmetry_map_solution (NqSymmetry symmetry, const NqSolution *solution)
{
  NqSolution image = { .rows = solution->rows };

  for (int row = 0; row < solution->rows; row++)
    {
      NqSquare queen = { row, solution->columns[row] };

      queen = nq_symmetry_map_square (symmetry, solution->rows, queen);
      image.columns[queen.row] = queen.column;
    }
  return image;
}

gboolean
nq_symmetry_keeps_puzzle (NqSymmetry symmetry, const NqPuzzle *puzzle)
{
  NQ_FOR_EACH_SQUARE (square, puzzle->allowed, puzzle->size)
    {
      NqSquare image = nq_symmetry_map_square (symmetry, puzzle->size, square);

      if (!(puzzle->allowed[image.row] & nq_bit (image.column)))
        return FALSE;
    }
  return TRUE;
}

gboolean
nq_solution_leads_class (const NqSolution *solution, const NqPuzzle *puzzle)
{
  for (NqSymmetry symmetry = NQ_SYMMETRY_TURN_RIGHT; symmetry < NQ_N_SYMMETRIES; symmetry++)
    {
      NqSolution image = nq_symmetry_map_solution (symmetry, solution);

      if (nq_prefix_compare (&image, solution) < 0 && nq_puzzle_allows (puzzle, &image))
        return FALSE;
    }
  return TRUE;
}

NqSymmetry
nq_solution_find_symmetry (const NqSolution *solution)
{
  for (NqSymmetry turn = NQ_SYMMETRY_TURN_RIGHT; turn <= NQ_SYMMETRY_HALF_TURN; turn++)
    {
      NqSolution image = nq_symmetry_map_solution (turn, solution);

      if (nq_prefix_compare (&image, solution) == 0)
        return turn;
    }
  return NQ_SYMMETRY_IDENTITY;
}

void
nq_symmetry_cut_edges (NqPuzzle *puzzle, int top_column)
{
  int last = puzzle->size - 1;

  for (int near = 0; near < top_column; near++)
    {
      puzzle->allowed[near] &= ~(nq_bit (0) | nq_bit (last));
      puzzle->allowed[last - near] &= ~(nq_bit (0) | nq_bit (last));
      puzzle->allowed[last] &= ~(nq_bit (near) | nq_bit (last - near));
    }
}
