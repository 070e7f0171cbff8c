/* Hands each call three words, which give all of its row's free squares with no test. */
#include "trace/nq-backtracking.h"

static void
place (NqStep *step)
{
  int row = step->square.row;
  guint32 queen = nq_bit (step->square.column);
  const guint32 *old = step->words[row].lines;
  guint32 *new = step->words[row + 1].lines;

  new[NQ_LINE_COLUMN] = old[NQ_LINE_COLUMN] | queen;
  new[NQ_LINE_RISING] = (old[NQ_LINE_RISING] | queen) >> 1;
  new[NQ_LINE_FALLING] = (old[NQ_LINE_FALLING] | queen) << 1 & nq_full_row (step->program.size);
  step->calls[row + 1].untried &=
      ~(new[NQ_LINE_COLUMN] | new[NQ_LINE_RISING] | new[NQ_LINE_FALLING]);
}

const NqMethod nq_method_bits = { "bits", nq_backtracking_advance, NULL, place,
                                  .is_textbook = TRUE };
