/* A row of a check's list: a thumbnail, where the board stands, and the verdict on it. */

#pragma once

#include "check/nq-board-list.h"

#include <gtk/gtk.h>

#define NQ_TYPE_BOARD_ROW (nq_board_row_get_type ())
G_DECLARE_FINAL_TYPE (NqBoardRow, nq_board_row, NQ, BOARD_ROW, GtkBox)

void nq_board_row_show (NqBoardRow *self, const NqListedBoard *listed);
