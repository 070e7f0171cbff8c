#include "core/nq-deadlock.h"

#include "core/nq-shortage.h"

#define GROUP 4

/* A queen attacks three squares of another row at most, so a row with more than this always has
 * one left by the others of its group. */
#define MOST_SQUARES (3 * (GROUP - 1))

typedef struct
{
  int length;
  int rows[GROUP];
  guint32 open[GROUP];
} Group;

/* Whether the last row can take a queen that leaves room for the others. */
static gboolean
can_fill (Group group)
{
  int last = --group.length;

  if (last <= 0)
    return last < 0 || group.open[0] != 0;

  for (guint32 rest = group.open[last]; rest != 0; rest &= rest - 1)
    {
      NqSquare queen = { group.rows[last], nq_first_column (rest) };
      Group others = group;

      for (int i = 0; i < last; i++)
        others.open[i] &= ~nq_square_attacks_in_row (queen, group.rows[i]);
      if (can_fill (others))
        return TRUE;
    }
  return FALSE;
}

/* Tries every way to make @group up from the rows in @candidates. */
static gboolean
can_fill_all (const NqPuzzle *puzzle, Group group, guint32 candidates)
{
  int place = group.length;

  if (place == GROUP || candidates == 0)
    return can_fill (group);

  for (group.length++; candidates != 0; candidates &= candidates - 1)
    {
      group.rows[place] = nq_first_column (candidates);
      group.open[place] = puzzle->allowed[group.rows[place]];
      if (!can_fill_all (puzzle, group, candidates & (candidates - 1)))
        return FALSE;
    }
  return TRUE;
}

/* Pinned rows can be left out, since nothing that they attack is still allowed. */
static gboolean
has_stuck_rows (const NqPuzzle *puzzle)
{
  guint32 tight = 0;

  for (int row = 0; row < puzzle->size; row++)
    if (nq_count_columns (puzzle->allowed[row]) > 1 &&
        nq_count_columns (puzzle->allowed[row]) <= MOST_SQUARES)
      tight |= nq_bit (row);
  return !can_fill_all (puzzle, (Group){ 0 }, tight);
}

gboolean
nq_puzzle_has_stuck_lines (const NqPuzzle *puzzle)
{
  NqPuzzle tight = *puzzle;
  NqPuzzle transposed;
  NqShortage shortage;

  if (!nq_puzzle_tighten (&tight) ||
      nq_shortage_find_between (&tight, NQ_ROWS, NQ_COLUMNS, &shortage))
    return TRUE;
  transposed = nq_puzzle_transpose (&tight);
  return has_stuck_rows (&tight) || has_stuck_rows (&transposed);
}

gboolean
nq_puzzle_has_deadlock (const NqPuzzle *puzzle)
{
  NqPuzzle tight = *puzzle;
  NqShortage shortage;

  return !nq_puzzle_tighten (&tight) || nq_shortage_find (&tight, &shortage) ||
         nq_puzzle_has_stuck_lines (&tight);
}
