#include "config.h"

#include "teach/nq-guess.h"

#include "teach/nq-teachings.h"

#include <glib/gi18n.h>

static NqStep
find_next_move (const NqStep *step)
{
  NqStep next = *step;

  while (nq_step_advance (&next) && !nq_step_moves_queen (&next))
    ;
  return next;
}

static char *
say_row (const NqStep *step, int row)
{
  g_autofree char *number = g_strdup_printf ("%d", row);
  GString *text = g_string_new (_ (nq_step_get_teaching (step)->row_rule));

  g_string_replace (text, "%d", number, 1);
  return g_string_free (text, FALSE);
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
    return say_row (step, row);

  NQ_FOR_EACH_SQUARE (queen, step->board.queens, step->program.size)
    if (nq_square_attacks_in_row (queen, row) & nq_bit (guess.column))
      return g_strdup_printf (_ ("Row %d, column %d is attacked by the queen on (%d, %d)."), row,
                              guess.column, queen.row, queen.column);
  if (next.kind == NQ_STEP_PLACE && next.square.column < guess.column)
    return g_strdup (_ ("That square is safe, but the search meets another safe one first."));
  return g_strdup (_ ("That square is safe, but the search has already tried it."));
}
