/* A check's boards as lists to look through. */

#pragma once

#include "check/nq-check.h"

typedef enum
{
  NQ_BOARD_LIST_ALL, /* that were read */
  NQ_BOARD_LIST_WRONG,
  NQ_BOARD_LIST_REPEATS,
  NQ_BOARD_LIST_MISSING,
  NQ_N_BOARD_LISTS
} NqBoardList;

typedef struct
{
  NqReadBoard board;
  NqFault fault;
  gboolean is_missing;
  char *title;
  char *sentence;
} NqListedBoard;

/* How many there are, and how many of those can be looked at. */
guint64 nq_board_list_count (const NqCheck *check, NqBoardList boards);
guint nq_board_list_count_kept (const NqCheck *check, NqBoardList boards);

NqListedBoard nq_board_list_get (const NqCheck *check, NqBoardList boards, guint place);
void nq_listed_board_clear (NqListedBoard *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NqListedBoard, nq_listed_board_clear)
