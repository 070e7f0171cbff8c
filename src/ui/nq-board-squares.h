/* Makes a board's squares things that can be pressed. It lies over a board view in an
 * overlay, and takes its keys and clicks. The board view still does all of the drawing.
 *
 * A secondary drag draws an arrow. While the pen is in hand, so does a primary one, and the pen
 * gets the presses.
 *
 * Properties, write-only: "board", the view; and "pressable", without which only the pen can press.
 *
 * Signals: "pressed" (NqBoardSquares *, int row, int column), by a click, Space or Enter.
 * "crossed", the same, by a secondary click, a long touch or X.
 * "moved" (NqBoardSquares *, int row, int column), when the queen under the cursor is dragged
 * there, or taken there with Shift and an arrow. Delete moves her off the board.
 * Queens can be dragged only where something is connected to "moved". */
#pragma once

#include "ui/nq-board-view.h"

#define NQ_TYPE_BOARD_SQUARES (nq_board_squares_get_type ())
G_DECLARE_FINAL_TYPE (NqBoardSquares, nq_board_squares, NQ, BOARD_SQUARES, GtkWidget)

/* The square that has the focus, or will get it. */
NqSquare nq_board_squares_get_cursor (NqBoardSquares *self);
void nq_board_squares_set_cursor (NqBoardSquares *self, NqSquare square);
