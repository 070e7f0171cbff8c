#include "config.h"

#include "lesson/nq-guess.h"

#include <glib/gi18n.h>

static NqStep
find_next_move (const NqStep *step)
{
  NqStep next = *step;

  while (nq_step_advance (&next) && next.kind != NQ_STEP_PLACE && next.kind != NQ_STEP_REMOVE)
    ;
  return next;
}

char *
nq_guess_judge (const NqStep *step, NqSquare guess)
{
  NqStep next = find_next_move (step);
  int depth = step->path.rows;
  int row = nq_step_get_row (step, depth);

  if (nq_square_equal (next.square, guess))
    return NULL;
  if (!nq_square_on_board (guess, step->program.size) ||
      (depth > 0 && guess.row == nq_step_get_row (step, depth - 1) &&
       nq_step_is_on_path (step, guess)))
    return next.kind == NQ_STEP_REMOVE
               ? NULL
               : g_strdup_printf (_ ("Not yet: row %d still has a safe square to try."), row);

  if (row == step->program.size)
    return g_strdup (_ ("Every row has its queen, so there is nowhere to put another."));
  if (step->kind == NQ_STEP_WIPEOUT)
    return g_strdup_printf (_ ("Row %d has no square left, so no other row is tried."),
                            step->domains.wiped_row);
  if (guess.row != row)
    return g_strdup_printf (
        step->program.method->picks_rows
            ? _ ("The search takes the row with the fewest squares left, which is row %d.")
            : _ ("The search fills the rows from the top, and is now at row %d."),
        row);

  NQ_FOR_EACH_SQUARE (queen, step->board.queens, step->program.size)
    if (nq_square_attacks_in_row (queen, row) & nq_bit (guess.column))
      return g_strdup_printf (_ ("Row %d, column %d is attacked by the queen on (%d, %d)."), row,
                              guess.column, queen.row, queen.column);
  if (next.kind == NQ_STEP_PLACE && next.square.column < guess.column)
    return g_strdup (_ ("That square is safe, but the search meets another safe one first."));
  return g_strdup (_ ("That square is safe, but the search has already tried it."));
}
