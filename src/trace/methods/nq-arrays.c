/* Keeps a flag for each column and each diagonal, and tests a square by reading its three. */
#include "trace/methods/nq-arrays.h"

#include "trace/nq-backtracking.h"

int
nq_arrays_get_index (const NqProgram *program, NqLine line, NqSquare square)
{
  int difference = square.row - square.column;

  if (line != NQ_LINE_FALLING)
    return line == NQ_LINE_COLUMN ? square.column : square.row + square.column;
  if (program->bug == NQ_BUG_ABSOLUTE_INDEX)
    return ABS (difference);
  return program->bug == NQ_BUG_NEGATIVE_INDEX ? difference : program->size - 1 + difference;
}

static void
find_indexes (NqStep *step)
{
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    {
      step->flags.indexes[line] = nq_arrays_get_index (&step->program, line, step->square);
      step->flags.touched[line] = FALSE;
    }
}

static gboolean
is_tested (NqLine line, NqBug bug)
{
  if (line == NQ_LINE_COLUMN)
    return bug != NQ_BUG_NO_COLUMN_TEST;
  return bug != NQ_BUG_NO_DIAGONAL_TEST &&
         bug != (line == NQ_LINE_RISING ? NQ_BUG_NO_RISING_TEST : NQ_BUG_NO_FALLING_TEST);
}

static void
test (NqStep *step)
{
  NqFlags *flags = &step->flags;

  find_indexes (step);
  for (NqLine line = 0; line < NQ_N_LINES && step->test.result == NQ_TEST_FREE; line++)
    {
      int index = flags->indexes[line];

      if (!is_tested (line, step->program.bug))
        continue;
      flags->touched[line] = TRUE;
      step->parts |= 1 << line;
      step->test.n_reads++;
      if (index < 0)
        {
          step->test.result = NQ_TEST_OUT_OF_RANGE;
          step->test.line = line;
        }
      else if (flags->cells[line] >> index & 1)
        nq_backtracking_reject (step, nq_square_unpack (flags->setters[line][index]), line);
    }
}

static void
place (NqStep *step)
{
  NqFlags *flags = &step->flags;

  find_indexes (step);
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    {
      flags->touched[line] = TRUE;
      flags->cells[line] |= G_GUINT64_CONSTANT (1) << flags->indexes[line];
      flags->setters[line][flags->indexes[line]] =
          (NqPackedSquare){ step->square.row, step->square.column };
    }
}

static void
undo (NqStep *step)
{
  NqFlags *flags = &step->flags;

  find_indexes (step);
  if (step->program.bug == NQ_BUG_FLAG_NEVER_CLEARED)
    return;
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    {
      flags->touched[line] = TRUE;
      flags->cells[line] &= ~(G_GUINT64_CONSTANT (1) << flags->indexes[line]);
    }
}

const NqMethod nq_method_arrays = { "arrays", nq_backtracking_advance, test, place,
                                    undo,     .is_textbook = TRUE };
