#include "lesson/tours/nq-screens.h"
#include "trace/nq-local.h"

#define CLIMB 8, &nq_method_hill_climbing
#define REPAIR 8, &nq_method_min_conflicts
#define BOOK .seed = 1, .start = &nq_local_textbook_start

static const NqScreen screens[] = {
  { N_ ("A local search never builds a board row by row. It starts with a queen in every row, right or wrong, and repairs that."),
    CLIMB, STEP (1), BOOK },
  { N_ ("How wrong is this board? Count the pairs of queens that share a line: h = {h}. A solution has none."),
    CLIMB, STEP (1), NQ_SHOW_MEMORY, BOOK },
  { N_ ("A move slides one queen along her row. Each square shows the h that it would give. Click a best move."),
    CLIMB, STEP (1), NQ_SHOW_NUMBERS, NQ_ASK_BEST_MOVE, BOOK },
  { N_ ("Hill climbing always makes a best move, and picks at random among equals. Here the best give h = {best}."),
    CLIMB, STEP (1), NQ_SHOW_ALL, BOOK },
  { N_ ("It gains fast: after {moves} moves, h is down to {h}."), CLIMB, STEP (4), NQ_SHOW_ALL,
    BOOK },
  { N_ ("But now no move lowers h, and it is stuck at {h}. From random boards, only {share} runs in a hundred reach a solution."),
    CLIMB, STEP (6), NQ_SHOW_ALL, BOOK },
  { N_ ("A sideways move keeps h level, and may lead to a way down. With up to {sideways} in a row, {share} runs in a hundred succeed."),
    CLIMB, STEP (6), NQ_SHOW_ALL, BOOK, .sideways = 100 },
  { N_ ("Min-conflicts starts with more care: each queen goes where the fewest others share a line with her."),
    REPAIR, STEP (1), NQ_SHOW_ALL, .seed = 1 },
  { N_ ("Then it picks any attacked queen, and counts the conflicts along her row alone. She goes where there are fewest."),
    REPAIR, STEP (5), NQ_SHOW_ALL, .seed = 1 },
  { N_ ("It repeats that until no queen is attacked. This took {moves} moves."), REPAIR,
    SOLUTION (1), NQ_SHOW_ALL, .seed = 1 },
  { N_ ("Now it runs on {queens} queens, far beyond any backtracking. Watch the attacked queens fall to none."),
    REPAIR, SOLUTION (1), .seed = 1, .live_size = 1000 },
  { N_ ("And on {queens} queens. The board is vastly larger, yet the repair takes about as few moves."),
    REPAIR, SOLUTION (1), .seed = 1, .live_size = 1000000 },
};

const NqTour nq_tour_local = { "local-search", N_ ("Local Search"), screens,
                               G_N_ELEMENTS (screens) };
