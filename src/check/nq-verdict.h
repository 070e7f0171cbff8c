/* A check in words, the same for the window and the command line. */

#pragma once

#include "check/nq-check.h"

/* As in “Read as 5 lists of columns, counted from 1, for n = 8.” */
char *nq_verdict_describe_reading (const NqReading *reading);

/* What the user should know besides, such as that the text is cut off; or NULL. */
char *nq_verdict_describe_remark (const NqReading *reading);

/* From the best to the worst, and then one for a file that is no answer. */
typedef enum
{
  NQ_VERDICT_CORRECT,
  NQ_VERDICT_NO_WRONG_BOARD,
  NQ_VERDICT_INCOMPLETE,
  NQ_VERDICT_CUT_OFF,
  NQ_VERDICT_WRONG,
  NQ_VERDICT_UNREADABLE,
  NQ_VERDICT_SKIPPED,
  NQ_N_VERDICTS
} NqVerdict;

/* For scripts. */
extern const char *const nq_verdict_names[];

/* Only the whole answer is correct. One that just lacks solutions is incomplete if it was to be
 * @complete. */
NqVerdict nq_verdict_get (const NqCheck *check, gboolean complete);

/* A word or two. */
const char *nq_verdict_get_title (NqVerdict verdict);

/* The counts, as in “10 right, 13 wrong, 2 missing”. */
char *nq_verdict_summarize (const NqCheck *check);

/* What is wrong with a board, or NULL. */
char *nq_verdict_describe_board (const NqCheck *check, guint index);

/* The same, after its number and its line. */
char *nq_verdict_point_at_board (const NqCheck *check, guint index);

/* For a reading that is one long list: a sentence on whether it is a solution, or why not. */
char *nq_verdict_describe_long_list (const NqCheck *check);
