#include "lesson/tours/nq-screens.h"

/* The test that completes the first solution of n = 8. */
#define LONG_TEST STEP (1093)

static const NqScreen screens[] = {
  /* Translators: in every tour, leave the names in braces as they are. */
  { N_ ("Is {square} safe? Scanning reads every square above it on three lines, which is {reads} reads. Three arrays can do better."),
    8, &nq_method_scan, LONG_TEST, NQ_SHOW_ALL },
  { N_ ("Call a square’s row r and its column c. Every square of a column has the same c, so that one number names the column."),
    4, &nq_method_arrays, STEP (0), INDEXES_OF (COLUMN) | LINE_OF (COLUMN), AT (2, 1) },
  { N_ ("Can a number name a diagonal too? Here is r + c on every square. The framed one has {rising}: click another that has {rising}."),
    4, &nq_method_arrays, STEP (0), INDEXES_OF (RISING) | NQ_SHOW_FRAME, NQ_ASK_RISING, AT (2, 1) },
  { N_ ("They form a rising diagonal. Each move up and to the right takes one from r and adds one to c, so r + c stays {rising}."),
    4, &nq_method_arrays, STEP (0), INDEXES_OF (RISING) | LINE_OF (RISING), AT (2, 1) },
  { N_ ("Now here is r - c on every square. The framed one has {difference}: click another that has {difference}."),
    4, &nq_method_arrays, STEP (0), INDEXES_OF (FALLING) | NQ_SHOW_UNSHIFTED | NQ_SHOW_FRAME,
    NQ_ASK_FALLING, AT (2, 1) },
  { N_ ("They form a falling diagonal. Each move down and to the right adds one to both r and c, so r - c stays {difference}."),
    4, &nq_method_arrays, STEP (0), INDEXES_OF (FALLING) | NQ_SHOW_UNSHIFTED | LINE_OF (FALLING),
    AT (2, 1) },
  { N_ ("We want these numbers as indexes of an array. But r - c goes down to {difference}, and an index cannot be negative."),
    4, &nq_method_arrays, STEP (0), INDEXES_OF (FALLING) | NQ_SHOW_UNSHIFTED | LINE_OF (FALLING),
    AT (0, 3) },
  { N_ ("So add n - 1, which is {n-1} on this board of size n = {n}. Now the index n - 1 + r - c runs from {falling} to {last}."),
    4, &nq_method_arrays, STEP (0), INDEXES_OF (FALLING) | LINE_OF (FALLING), AT (0, 3) },
  { N_ ("Every line now has a number, so keep one flag for each: true (T) if a queen is on that line. On an empty board all are false (F)."),
    4, &nq_method_arrays, STEP (0), NQ_SHOW_MEMORY },
  { N_ ("A queen stands on three lines. Placing her on {square} sets columns[{c}], rising[{rising}] and falling[{falling}]."),
    4, &nq_method_arrays, QUEENS (0), NQ_SHOW_ALL },
  { N_ ("The next queen, on {square}, sets columns[{c}], rising[{rising}] and falling[{falling}]."),
    4, &nq_method_arrays, QUEENS (0, 2), NQ_SHOW_ALL },
  { N_ ("rising[{rising}] is true. Click an empty square that this one flag rules out."), 4,
    &nq_method_arrays, QUEENS (0, 2), NQ_SHOW_MEMORY, NQ_ASK_RISING },
  { N_ ("To test {square}, work out r + c = {rising} and read rising[{rising}]. It is true, so the square is attacked, with no search for the queen."),
    4, &nq_method_arrays, QUEENS (0, 2, 1), NQ_SHOW_ALL },
  { N_ ("Taking a queen off clears her three flags. No other queen can be on her lines, so nothing else is lost."),
    4, &nq_method_arrays, STEP (11), NQ_SHOW_ALL },
  { N_ ("Back to {square}: it now takes {reads} reads, not {scan-reads}. However large the board is, a test never takes more than three."),
    8, &nq_method_arrays, LONG_TEST, NQ_SHOW_ALL },
};

const NqTour nq_tour_arrays = { "arrays", N_ ("Why Three Arrays Work"), screens,
                                G_N_ELEMENTS (screens) };
