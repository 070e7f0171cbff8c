#include "lesson/tours/nq-screens.h"

static const NqScreen screens[] = {
  /* Translators: in every tour, leave the names in braces as they are. */
  { N_ ("Three arrays test the squares of a row one at a time. With bits, one line of code tests the whole row at once."),
    6, &nq_method_arrays, QUEENS (2, 1), NQ_SHOW_ALL },
  { N_ ("A word is a number used as a row of bits, one for each column. The lowest bit is drawn on the left, like the first column."),
    6, &nq_method_bits, STEP (0), MEMORY_OF (COLUMN) },
  { N_ ("Each word marks the squares of the next row that are attacked. A queen on {square} attacks column {c}, so that bit of columns is set."),
    6, &nq_method_bits, QUEENS (2), MEMORY_OF (COLUMN) | LINE_OF (COLUMN) },
  { N_ ("Her rising diagonal crosses row {row} too. Click the square where it does."), 6,
    &nq_method_bits, QUEENS (2), MEMORY_OF (COLUMN), NQ_ASK_RISING_BELOW },
  { N_ ("One row down, the diagonal is one column to the left. So her bit goes into rising and shifts one place lower, which the code writes as >>."),
    6, &nq_method_bits, QUEENS (2), MEMORY_OF (COLUMN) | MEMORY_OF (RISING) | LINE_OF (RISING) },
  { N_ ("Her falling diagonal goes the other way, so falling shifts one place higher, with <<."), 6,
    &nq_method_bits, QUEENS (2),
    MEMORY_OF (COLUMN) | MEMORY_OF (RISING) | MEMORY_OF (FALLING) | LINE_OF (FALLING) },
  { N_ ("A square is free if it has no bit set in any of the three words. Click the first free square of row {row}."),
    6, &nq_method_bits, QUEENS (2), MEMORY_OF (COLUMN) | MEMORY_OF (RISING) | MEMORY_OF (FALLING),
    NQ_ASK_NEXT_MOVE },
  { N_ ("The code finds them all at once: free is whatever columns | rising | falling leaves clear. No square is tested."),
    6, &nq_method_bits, QUEENS (2), NQ_SHOW_ALL },
  { N_ ("free & -free picks out the lowest free bit, so the queen goes on {square}. Then every diagonal’s bit shifts again."),
    6, &nq_method_bits, QUEENS (2, 0), NQ_SHOW_ALL },
  { N_ ("A bit that shifts off the edge is dropped, because its diagonal has left the board."), 6,
    &nq_method_bits, QUEENS (2, 0, 3), NQ_SHOW_ALL },
  { N_ ("When free has no bit set, the row is a dead end, and the search knows it at once."), 6,
    &nq_method_bits, QUEENS (2, 0, 3, 1, 4), NQ_SHOW_ALL },
  { N_ ("Backing up needs no undo. Each call has its own copies of the words, so those of row {row} are still as they were."),
    6, &nq_method_bits, STEP (109), NQ_SHOW_ALL },
  { N_ ("With {n} queens, bits make the same {placements} placements as three arrays, but need none of their {all-tests} tests."),
    8, &nq_method_bits, SOLUTION (1) },
};

const NqTour nq_tour_bits = { "bits", N_ ("From Arrays to Bits"), screens, G_N_ELEMENTS (screens) };
