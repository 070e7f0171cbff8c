/* A check in words, the same for the window and the command line. */

#pragma once

#include "check/nq-check.h"

/* As in “Read as 5 lists of columns, counted from 1, for n = 8.” */
char *nq_verdict_describe_reading (const NqReading *reading);

/* What the user should know besides, such as that the text is cut off; or NULL. */
char *nq_verdict_describe_remark (const NqReading *reading);

/* A word or two. Only the whole answer is “Correct”. One that just lacks solutions is “Incomplete”
 * if it was to be @complete. */
const char *nq_verdict_get_title (const NqCheck *check, gboolean complete);

/* The counts, as in “10 right, 13 wrong, 2 missing”. */
char *nq_verdict_summarize (const NqCheck *check);

/* What is wrong with a board, or NULL. */
char *nq_verdict_describe_board (const NqCheck *check, guint index);

/* For a reading that is one long list: a sentence that says whether it is a solution, or why not.
 */
char *nq_verdict_describe_long_list (const NqCheck *check);
