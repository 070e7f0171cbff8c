/* A report's boards in a list, under a drop-down that filters them. */

#pragma once

#include "model/check/nq-report.h"

#include <adwaita.h>

#define NQ_TYPE_BOARD_LIST_VIEW (nq_board_list_view_get_type ())
G_DECLARE_FINAL_TYPE (NqBoardListView, nq_board_list_view, NQ, BOARD_LIST_VIEW, AdwBin)

/* Call it once. The list does not hold a reference to @report. */
void nq_board_list_view_follow (NqBoardListView *self, NqReport *report);

void nq_board_list_view_scroll_to_selected (NqBoardListView *self);
