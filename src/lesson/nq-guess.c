#include "config.h"

#include "lesson/nq-guess.h"

#include <glib/gi18n.h>

static NqStep
find_next_move (const NqStep *step)
{
  NqStep next = *step;

  while (nq_step_advance (&next) && (next.kind == NQ_STEP_TEST || next.kind == NQ_STEP_SOLUTION))
    ;
  return next;
}

char *
nq_guess_judge (const NqStep *step, NqSquare guess)
{
  NqStep next = find_next_move (step);
  int row = step->path.rows;

  if (nq_square_equal (next.square, guess))
    return NULL;
  if (!nq_square_on_board (guess, step->program.size) ||
      (guess.row == row - 1 && nq_step_is_on_path (step, guess)))
    return next.kind == NQ_STEP_REMOVE
               ? NULL
               : g_strdup_printf (_ ("Not yet: row %d still has a safe square to try."), row);

  if (row == step->program.size)
    return g_strdup (_ ("Every row has its queen, so there is nowhere to put another."));
  if (guess.row != row)
    return g_strdup_printf (_ ("The search fills the rows from the top, and is now at row %d."),
                            row);

  NQ_FOR_EACH_SQUARE (queen, step->board.queens, row)
    if (nq_square_attacks_in_row (queen, row) & nq_bit (guess.column))
      return g_strdup_printf (_ ("Row %d, column %d is attacked by the queen on (%d, %d)."), row,
                              guess.column, queen.row, queen.column);
  if (next.kind == NQ_STEP_PLACE && next.square.column < guess.column)
    return g_strdup (_ ("That square is safe, but the search meets another safe one first."));
  return g_strdup (_ ("That square is safe, but the search has already tried it."));
}
