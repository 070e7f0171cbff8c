#include "config.h"

#include "model/solutions/nq-scope.h"

#include "core/nq-symmetry.h"
#include "lesson/nq-reason-scene.h"
#include "text/nq-describe.h"

#include <glib/gi18n.h>

const char *const nq_filter_names[] = { "all", "distinct", "symmetric", NULL };

NqQuery
nq_scope_get_query (const NqScope *scope)
{
  return (NqQuery){ .puzzle = nq_puzzle_from_position (&scope->puzzle),
                    .unique = scope->filter == NQ_FILTER_FUNDAMENTAL,
                    .symmetric = scope->filter == NQ_FILTER_SYMMETRIC };
}

gboolean
nq_scope_has_puzzle (const NqScope *scope)
{
  return !nq_position_is_empty (&scope->puzzle);
}

NqSquareRule
nq_scope_get_rule (const NqScope *scope, NqSquare square)
{
  if (nq_position_has_queen (&scope->puzzle, square))
    return NQ_SQUARE_PINNED;
  return nq_position_has_block (&scope->puzzle, square) ? NQ_SQUARE_BLOCKED : NQ_SQUARE_OPEN;
}

void
nq_scope_set_rule (NqScope *scope, NqSquare square, NqSquareRule rule)
{
  guint32 bit = nq_bit (square.column);

  scope->puzzle.queens[square.row] &= ~bit;
  scope->puzzle.blocks[square.row] &= ~bit;
  if (rule == NQ_SQUARE_PINNED)
    scope->puzzle.queens[square.row] |= bit;
  else if (rule == NQ_SQUARE_BLOCKED)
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

  if (nq_scope_get_rule (scope, square) == NQ_SQUARE_PINNED)
    /* Translators: %s is a square, such as “(0, 3)”. */
    return g_strdup_printf (_ ("No solution in this list has a queen on %s"), name.text);
  /* Translators: %s is a square, such as “(0, 3)”. */
  return g_strdup_printf (_ ("Every solution in this list has a queen on %s"), name.text);
}

char *
nq_scope_write_empty_title (const NqScope *scope)
{
  if (nq_scope_has_puzzle (scope) && scope->filter == NQ_FILTER_SYMMETRIC)
    return g_strdup (_ ("No Symmetric Solution"));
  if (nq_scope_has_puzzle (scope))
    return g_strdup (_ ("This Puzzle Has No Solution"));
  return g_strdup_printf (_ ("No Solution on a %d × %d Board"), scope->puzzle.size,
                          scope->puzzle.size);
}

char *
nq_scope_write_empty_reason (const NqScope *scope)
{
  char *shortage = nq_scope_has_puzzle (scope) ? nq_shortage_describe (&scope->puzzle) : NULL;

  if (shortage != NULL)
    return shortage;
  if (nq_scope_has_puzzle (scope) && scope->filter == NQ_FILTER_SYMMETRIC)
    return g_strdup (_ ("No solution that fits these squares stays the same after a half turn."));
  if (nq_scope_has_puzzle (scope))
    return g_strdup (nq_clashes_get_kinds (&scope->puzzle) != 0
                         ? _ ("Some of its queens attack each other.")
                         : _ ("However the rest are placed, a row is left with no safe square."));
  return g_strdup (
      scope->puzzle.size == 2
          ? _ ("Wherever the first queen stands, she attacks all three other squares. Every size from 4 up has solutions.")
          : _ ("Two queens fit, but together they attack every square that is left. Every size from 4 up has solutions."));
}

char *
nq_scope_show_why_empty (const NqScope *scope, NqScene *scene)
{
  NqPrefix attempt = { .rows = scope->puzzle.size == 2 ? 1 : 2, .columns = { 0, 2 } };

  if (nq_scope_has_puzzle (scope))
    {
      *scene = (NqScene){ scope->puzzle };
      nq_scene_show_clashes (scene);
      nq_shortage_draw (scene);
      return nq_describe_position (&scope->puzzle);
    }
  *scene = (NqScene){ nq_position_from_prefix (scope->puzzle.size, &attempt) };
  nq_scene_show_all_rays (scene);
  return g_strdup (_ ("A board on which every free square is attacked"));
}
