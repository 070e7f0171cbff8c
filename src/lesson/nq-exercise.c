#include "lesson/nq-exercise.h"

#include "core/nq-clash.h"
#include "core/nq-completion.h"

NqExercise
nq_exercise_from_position (const NqPosition *position)
{
  NqExercise exercise = { *position };

  if (nq_position_count_queens (position) < position->size && nq_clashes_get_kinds (position) == 0)
    memcpy (exercise.given, position->queens, sizeof exercise.given);
  return exercise;
}

NqPosition
nq_exercise_get_start (const NqExercise *self)
{
  NqPosition start = self->position;

  memcpy (start.queens, self->given, sizeof start.queens);
  return start;
}

gboolean
nq_exercise_is_given (const NqExercise *self, NqSquare square)
{
  return (self->given[square.row] & nq_bit (square.column)) != 0;
}

gboolean
nq_exercise_is_solved (const NqExercise *self)
{
  return nq_position_count_queens (&self->position) == self->position.size &&
         nq_clashes_get_kinds (&self->position) == 0;
}

void
nq_exercise_clear_square (NqExercise *self, NqSquare square)
{
  self->position.queens[square.row] &= ~nq_bit (square.column);
  self->position.blocks[square.row] &= ~nq_bit (square.column);
  self->given[square.row] &= ~nq_bit (square.column);
}

void
nq_exercise_put_queen (NqExercise *self, NqSquare square)
{
  nq_exercise_clear_square (self, square);
  self->position.queens[square.row] |= nq_bit (square.column);
}

void
nq_exercise_put_block (NqExercise *self, NqSquare square)
{
  nq_exercise_clear_square (self, square);
  self->position.blocks[square.row] |= nq_bit (square.column);
}

/* A stopped search finds nothing. */
static gboolean
complete (const NqPosition *position, NqSolution *solution, const NqJob *job)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (0);
  NqPuzzle puzzle = nq_puzzle_from_position (position);

  return nq_completion_find (&puzzle, rand, solution, job, NULL) && solution->rows > 0;
}

/* With no reason to go by, it picks the empty row with the fewest free squares. */
static NqHint
suggest_square (const NqPosition *position, const NqSolution *solution)
{
  NqPuzzle puzzle = nq_puzzle_from_position (position);
  NqHint hint = { NQ_HINT_NONE };

  if (nq_position_count_queens (position) < position->size &&
      nq_reasons_find (position, &hint.reasons) != NQ_REASON_SEARCH)
    return (NqHint){ NQ_HINT_PLACE, hint.reasons.items[hint.reasons.length - 1].square,
                     hint.reasons };
  for (int row = 0; row < position->size; row++)
    if (position->queens[row] == 0 &&
        (hint.kind == NQ_HINT_NONE || nq_count_columns (puzzle.allowed[row]) <
                                          nq_count_columns (puzzle.allowed[hint.square.row])))
      hint = (NqHint){ NQ_HINT_PLACE, { row, solution->columns[row] } };
  return hint;
}

/* @start can be completed and @position cannot. This picks one of the added queens to take back. */
static NqHint
blame_queen (const NqPosition *position, NqPosition start, const NqJob *job)
{
  NqSolution solution;

  /* Prefer a queen whose removal alone lets the board be completed. */
  for (int row = position->size - 1; row >= 0; row--)
    for (guint32 rest = position->queens[row] & ~start.queens[row]; rest != 0; rest &= rest - 1)
      {
        NqPosition without = *position;

        without.queens[row] ^= rest & -rest;
        if (complete (&without, &solution, job))
          return (NqHint){ NQ_HINT_TAKE_BACK, { row, nq_first_column (rest) } };
      }

  /* Otherwise, blame the first queen that does not fit with those before her. */
  NQ_FOR_EACH_SQUARE (queen, position->queens, position->size)
    {
      start.queens[queen.row] |= nq_bit (queen.column);
      if (!complete (&start, &solution, job))
        return (NqHint){ NQ_HINT_TAKE_BACK, queen };
    }
  return (NqHint){ NQ_HINT_NONE };
}

gboolean
nq_exercise_find_hint (const NqExercise *self, NqHint *hint, const NqJob *job, GError **error)
{
  NqPosition start = nq_exercise_get_start (self);
  NqPosition bare = nq_exercise_get_start (&(NqExercise){ self->position });
  NqSolution solution;

  if (complete (&self->position, &solution, job))
    *hint = suggest_square (&self->position, &solution);
  else if (complete (&start, &solution, job))
    *hint = blame_queen (&self->position, start, job);
  else if (complete (&bare, &solution, job))
    *hint = blame_queen (&start, bare, job);
  else
    *hint = (NqHint){ NQ_HINT_HOPELESS };
  return nq_job_advance (job, 1, error);
}
