/* One list of a check's boards, for a list view. It never changes, and it keeps the check alive.
 * Its items are blank: a row looks its board up by position. */
#pragma once

#include "check/nq-board-list.h"
#include "model/check/nq-submission.h"

#define NQ_TYPE_BOARD_LIST_MODEL (nq_board_list_model_get_type ())
G_DECLARE_FINAL_TYPE (NqBoardListModel, nq_board_list_model, NQ, BOARD_LIST_MODEL, GObject)

/* @check is one of the parts of @checked. */
NqBoardListModel *nq_board_list_model_new (NqSubmission *checked,
                                           const NqCheck *check,
                                           NqBoardList list);

NqListedBoard nq_board_list_model_get (NqBoardListModel *self, guint position);
