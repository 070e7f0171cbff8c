#include "lesson/tours/nq-screens.h"

#define AHEAD &nq_method_forward_checking

static const NqScreen screens[] = {
  { N_ ("Plain backtracking finds out that a row has no safe square only when it gets there. Looking ahead finds out sooner."),
    6, &nq_method_arrays, QUEENS (0, 2, 4, 1, 3) },
  { N_ ("Forward checking keeps a list of the squares that are left to each row. At first, every row has all {n}."),
    6, AHEAD, STEP (0), NQ_SHOW_ALL },
  { N_ ("A new queen crosses out every square that she attacks. The one on {square} crosses out {struck}."),
    6, AHEAD, STEP (2), NQ_SHOW_ALL },
  { N_ ("A square that is left needs no test. Click the first one in row {row}."), 6, AHEAD,
    STEP (2), NQ_SHOW_ALL, NQ_ASK_NEXT_MOVE },
  { N_ ("The queen on {square} crosses out {struck} more. Each row’s list only gets shorter as the search goes deeper."),
    6, AHEAD, STEP (4), NQ_SHOW_ALL },
  { N_ ("Now the queen on {square} wipes out row {wiped}. This is a dead end, and the search knows it without filling the row above."),
    6, AHEAD, STEP (8), NQ_SHOW_ALL },
  { N_ ("Taking a queen off gives back the squares that she crossed out."), 6, AHEAD, STEP (9),
    NQ_SHOW_ALL },
  { N_ ("With {n} queens, forward checking makes {own-placements} placements, where plain backtracking makes {placements}."),
    8, AHEAD, SOLUTION (1) },
  { N_ ("Nothing says that the rows must be filled from the top. Which row is in the most danger? Click its last square."),
    8, &nq_method_mrv, STEP (6), NQ_SHOW_STEP, NQ_ASK_NEXT_MOVE },
  { N_ ("Row {row} has the fewest squares left, so it goes next. Textbooks call this rule minimum remaining values, or MRV."),
    8, &nq_method_mrv, STEP (6), NQ_SHOW_ALL },
  { N_ ("A row with one square leaves no choice to get wrong. If the search is going to fail, it fails at once."),
    8, &nq_method_mrv, STEP (14), NQ_SHOW_ALL },
  { N_ ("That takes the placements down to {own-placements}. The gain grows with the board: see Compare the Methods, under Lessons."),
    8, &nq_method_mrv, SOLUTION (1) },
};

const NqTour nq_tour_looking_ahead = { "looking-ahead", N_ ("Looking Ahead"), screens,
                                       G_N_ELEMENTS (screens) };
