#include "lesson/tours/nq-screens.h"

static const NqScreen screens[] = {
  /* Translators: in every tour, leave the names in braces as they are. */
  { N_ ("The puzzle: put {n} queens on a board of {n} by {n} squares, so that no queen attacks another. Here is one way."),
    4, &nq_method_scan, SOLUTION (1) },
  { N_ ("A queen attacks every square in her row, in her column and on her two diagonals, however far away it is."),
    4, &nq_method_scan, STEP (0), NQ_SHOW_ONE_QUEEN | NQ_SHOW_RAYS | NQ_SHOW_ATTACKED, AT (1, 1) },
  { N_ ("Now she stands here. Click a square that is safe from her."), 4, &nq_method_scan, STEP (0),
    NQ_SHOW_ONE_QUEEN, NQ_ASK_SAFE, AT (0, 1) },
  { N_ ("She attacks all the shaded squares. Only the {safe} plain ones could take another queen."),
    4, &nq_method_scan, STEP (0), NQ_SHOW_ONE_QUEEN | NQ_SHOW_RAYS | NQ_SHOW_ATTACKED, AT (0, 1) },
  { N_ ("Queens cannot share a row, so each row gets exactly one. Choosing a column in each row still gives {boards} boards to try."),
    4, &nq_method_scan, SOLUTION (2) },
  { N_ ("Backtracking tries far fewer. It fills the rows from the top, and puts each queen on the first safe square from the left."),
    4, &nq_method_scan, QUEENS (0), NQ_SHOW_STEP },
  { N_ ("Row {row} is next. Click the square where its queen goes."), 4, &nq_method_scan,
    QUEENS (0), 0, NQ_ASK_NEXT_MOVE },
  { N_ ("The crossed squares are attacked, so she goes in row {r}, column {c}. We write that square as {square}."),
    4, &nq_method_scan, QUEENS (0, 2), NQ_SHOW_STEP },
  { N_ ("Now every square of row {row} is attacked. This is a dead end: no solution starts with these two queens."),
    4, &nq_method_scan, QUEENS (0, 2, 3), NQ_SHOW_STEP },
  { N_ ("The search must take back its latest choice. Click the queen who comes off."), 4,
    &nq_method_scan, QUEENS (0, 2, 3), NQ_SHOW_STEP, NQ_ASK_NEXT_MOVE },
  { N_ ("She comes off {square}, and the board is just as it was before her. This undo is what gives backtracking its name."),
    4, &nq_method_scan, STEP (11), NQ_SHOW_STEP },
  { N_ ("She moves on to the next safe square, {square}, and the search goes forward again."), 4,
    &nq_method_scan, QUEENS (0, 3), NQ_SHOW_STEP },
  { N_ ("Going forward and backing up like this, it reaches the first solution after {tests} tests. If it goes on, it finds all {solutions} solutions."),
    4, &nq_method_scan, SOLUTION (1), NQ_SHOW_STEP },
  { N_ ("Why is that quick? Once {square} is rejected, the rows under it are never filled in. That one test rules out {ruled-out} boards."),
    8, &nq_method_scan, QUEENS (0, 1), NQ_SHOW_STEP | NQ_SHOW_ROWS_BELOW },
  { N_ ("With {n} queens there are {boards} boards to try. Backtracking finds all {solutions} solutions in only {all-tests} tests."),
    8, &nq_method_scan, SOLUTION (1) },
};

const NqTour nq_tour_backtracking = { "backtracking", N_ ("The Puzzle and Backtracking"), screens,
                                      G_N_ELEMENTS (screens) };
