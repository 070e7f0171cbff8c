/* Keeps a flag for each column and each diagonal, and tests a square by reading its three. */
#include "trace/nq-backtracking.h"

#include <glib/gi18n.h>

static void
find_indexes (NqStep *step)
{
  NqFlags *flags = &step->flags;
  int difference = step->square.row - step->square.column;

  flags->indexes[NQ_LINE_COLUMN] = step->square.column;
  flags->indexes[NQ_LINE_RISING] = step->square.row + step->square.column;
  if (step->program.bug == NQ_BUG_ABSOLUTE_INDEX)
    flags->indexes[NQ_LINE_FALLING] = ABS (difference);
  else if (step->program.bug == NQ_BUG_NEGATIVE_INDEX)
    flags->indexes[NQ_LINE_FALLING] = difference;
  else
    flags->indexes[NQ_LINE_FALLING] = step->program.size - 1 + difference;
  memset (flags->touched, 0, sizeof flags->touched);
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
        nq_backtracking_reject (step, nq_cell_to_square (flags->setters[line][index]), line);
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
      flags->setters[line][flags->indexes[line]] = (NqCell){ step->square.row, step->square.column };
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

const NqMethod nq_method_arrays = { "arrays", N_ ("Three Arrays"), NQ_MEMORY_FLAGS, nq_backtracking_advance, test, place, undo };
