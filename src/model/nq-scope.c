#include "config.h"

#include "model/nq-scope.h"

#include "core/nq-symmetry.h"

#include <glib/gi18n.h>

const char *const nq_filter_names[] = { "all", "distinct", "symmetric", NULL };

NqQuery
nq_scope_get_query (const NqScope *scope)
{
  return (NqQuery){ .puzzle = nq_puzzle_from_position (&scope->puzzle),
                    .unique = scope->filter == NQ_FILTER_DISTINCT,
                    .symmetric = scope->filter == NQ_FILTER_SYMMETRIC };
}

NqWish
nq_scope_get_wish (const NqScope *scope, NqSquare square)
{
  if (nq_position_has_queen (&scope->puzzle, square))
    return NQ_WISH_QUEEN;
  return nq_position_has_block (&scope->puzzle, square) ? NQ_WISH_NO_QUEEN : NQ_WISH_NONE;
}

void
nq_scope_set_wish (NqScope *scope, NqSquare square, NqWish wish)
{
  guint32 bit = nq_bit (square.column);

  scope->puzzle.queens[square.row] &= ~bit;
  scope->puzzle.blocks[square.row] &= ~bit;
  if (wish == NQ_WISH_QUEEN)
    scope->puzzle.queens[square.row] |= bit;
  else if (wish == NQ_WISH_NO_QUEEN)
    scope->puzzle.blocks[square.row] |= bit;
}

gboolean
nq_scope_is_plausible (const NqScope *scope)
{
  NqPuzzle puzzle = nq_puzzle_from_position (&scope->puzzle);

  return nq_puzzle_tighten (&puzzle);
}

static gboolean
is_solution (const NqSolution *board, int size)
{
  if (board->rows != size)
    return FALSE;
  for (int row = 0; row < size; row++)
    if (board->columns[row] >= size)
      return FALSE;
  return nq_scope_is_plausible (&(NqScope){ nq_position_from_solution (board) });
}

NqSolution
nq_scope_find_stand_in (const NqScope *scope, const NqSolution *board)
{
  NqQuery query = nq_scope_get_query (scope);
  NqSymmetry end = query.unique ? NQ_N_SYMMETRIES : NQ_SYMMETRY_IDENTITY + 1;
  NqSolution first = { 0 };

  if (!is_solution (board, scope->puzzle.size))
    return first;
  for (NqSymmetry symmetry = NQ_SYMMETRY_IDENTITY; symmetry < end; symmetry++)
    {
      NqSolution image = nq_symmetry_map_solution (symmetry, board);

      if (nq_puzzle_allows (&query.puzzle, &image) &&
          (first.rows == 0 || nq_prefix_compare (&image, &first) < 0))
        first = image;
    }
  if (query.symmetric && first.rows > 1 &&
      nq_solution_find_symmetry (&first) == NQ_SYMMETRY_IDENTITY)
    return (NqSolution){ 0 };
  return first;
}

char *
nq_scope_describe_dead_end (const NqScope *scope, NqSquare square, NqCoordinates coordinates)
{
  NqLabel name = nq_coordinates_name_square (coordinates, scope->puzzle.size, square);

  if (nq_scope_get_wish (scope, square) == NQ_WISH_QUEEN)
    /* Translators: %s is a square, such as “(0, 3)”. */
    return g_strdup_printf (_ ("No solution in this list has a queen on %s"), name.text);
  /* Translators: %s is a square, such as “(0, 3)”. */
  return g_strdup_printf (_ ("Every solution in this list has a queen on %s"), name.text);
}
