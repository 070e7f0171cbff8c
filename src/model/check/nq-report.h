/* The check that is on show: its verdict in words, its boards, and the one that is selected.
 * One with a log opens on its search, and on the moment when that goes wrong. Its properties are
 * listed at the end of nq-report.c. */
#pragma once

#include "model/check/nq-board-list-model.h"
#include "model/nq-model.h"
#include "scene/nq-scene.h"

typedef enum
{
  NQ_REPORT_APPROVED,
  NQ_REPORT_LACKING, /* no board is wrong or repeated, but the answer falls short */
  NQ_REPORT_FAULTY
} NqReportState;

#define NQ_TYPE_REPORT (nq_report_get_type ())
G_DECLARE_FINAL_TYPE (NqReport, nq_report, NQ, REPORT, NqModel)

/* @check is one of the parts of @checked. With both NULL, the report is blank. */
void nq_report_show (NqReport *self, NqSubmission *checked, const NqCheck *check);

/* Whether @check would be shown as a success. Outside a class, a lone solution is one unless it is
 * the first, where a program that stops too soon would have stopped. */
gboolean nq_report_approves (const NqSubmission *checked, const NqCheck *check);

NqReportState nq_report_get_state (NqReport *self);

/* Both are NULL unless there is a result with boards, which a long list does not have. */
const NqCheck *nq_report_get_check (NqReport *self);
NqBoardListModel *nq_report_get_boards (NqReport *self);

/* NULL unless the result has one. */
const NqLog *nq_report_get_log (NqReport *self);

/* The titles of the lists that the result has, in the order of NqBoardList. */
GStrv nq_report_name_lists (NqReport *self);
NqBoardList nq_report_get_list (NqReport *self);
void nq_report_set_list (NqReport *self, NqBoardList list);

/* Moves the selection, but not past an end; or turns from the search to the boards. Returns FALSE
 * if the list is empty. */
gboolean nq_report_move (NqReport *self, int steps);

/* The selected board or that moment, and a description of it for a screen reader. */
const NqScene *nq_report_get_scene (NqReport *self);
char *nq_report_describe_scene (NqReport *self);
