/* Shows the check of a program's output. Pasting, opening or dropping a text leads to it. */

#pragma once

#include "model/check/nq-submission.h"
#include "ui/nq-page.h"

#define NQ_TYPE_CHECK_PAGE (nq_check_page_get_type ())
G_DECLARE_FINAL_TYPE (NqCheckPage, nq_check_page, NQ, CHECK_PAGE, NqPage)

/* Runs @submission in the job bar, and then shows the result, or Practice for a puzzle.
 * Takes @submission, and does nothing if it is NULL. */
void nq_check_page_submit (NqCheckPage *self, NqSubmission *submission);

/* The NqLanguage of the student's program, or −1 if it is not known or Learn lacks it. */
int nq_check_page_get_language (NqCheckPage *self);

/* The log of the check that is on show, or NULL. The action “win.watch-log”, which has no
 * parameter, opens it in Learn. */
const NqLog *nq_check_page_get_log (NqCheckPage *self);
