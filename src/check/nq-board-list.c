#include "check/nq-board-list.h"

#include "check/nq-verdict.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

guint
nq_board_list_count_kept (const NqCheck *check, NqBoardList boards)
{
  const guint counts[] = { check->n_read, check->wrong->len, check->repeats->len,
                           check->missing->len };

  return counts[boards];
}

guint64
nq_board_list_count (const NqCheck *check, NqBoardList boards)
{
  return boards == NQ_BOARD_LIST_MISSING ? check->n_missing
                                         : nq_board_list_count_kept (check, boards);
}

static NqListedBoard
get_missing (const NqMissing *missing)
{
  int size = missing->solution.rows;

  return (NqListedBoard){ { { 0, size, size }, nq_position_from_solution (&missing->solution) },
                          .is_missing = TRUE,
                          .title =
                              g_strdup_printf (_ ("Solution %s"), nq_number (missing->number).text),
                          .sentence = g_strdup (_ ("It is missing from the answer.")) };
}

static gboolean
is_on_one_line (const NqCheck *check)
{
  const NqReadBoards *boards = check->reading->boards;

  return nq_read_boards_get_shape (boards, 0)->line ==
         nq_read_boards_get_shape (boards, check->n_read - 1)->line;
}

NqListedBoard
nq_board_list_get (const NqCheck *check, NqBoardList boards, guint place)
{
  NqListedBoard listed = { 0 };

  if (boards == NQ_BOARD_LIST_MISSING)
    return get_missing (&g_array_index (check->missing, NqMissing, place));
  if (boards != NQ_BOARD_LIST_ALL)
    place =
        g_array_index (boards == NQ_BOARD_LIST_WRONG ? check->wrong : check->repeats, guint, place);

  listed.board = nq_read_boards_get (check->reading->boards, place);
  listed.fault = nq_check_get_fault (check, place);
  listed.title = is_on_one_line (check)
                     ? g_strdup_printf (_ ("Board %s"), nq_number (place + 1).text)
                     : g_strdup_printf (check->reading->notation == NQ_NOTATION_LOG
                                            ? _ ("Board %s · Placement %u")
                                            : _ ("Board %s · Line %u"),
                                        nq_number (place + 1).text, listed.board.shape.line);
  listed.sentence = listed.fault != NQ_FAULT_NONE ? nq_verdict_describe_board (check, place)
                                                  : g_strdup (_ ("It is a solution."));
  return listed;
}

void
nq_listed_board_clear (NqListedBoard *self)
{
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->sentence, g_free);
}
