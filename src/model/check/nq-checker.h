/* The Check page: the last class or text that was read, and whether its table, its report or its
 * problem is on show. Its properties are listed at the end of nq-checker.c.
 *
 * It starts no task of its own, because the window runs one job at a time. The caller runs
 * a submission, and hands it to nq_checker_accept(). */
#pragma once

#include "model/check/nq-class-table.h"
#include "model/check/nq-guidance.h"
#include "model/check/nq-report.h"

#define NQ_TYPE_CHECKER (nq_checker_get_type ())
G_DECLARE_FINAL_TYPE (NqChecker, nq_checker, NQ, CHECKER, NqModel)

/* @error is how the run of @submission ended. Returns FALSE for a puzzle, which leaves the
 * result as it was. */
gboolean nq_checker_accept (NqChecker *self, NqSubmission *submission, const GError *error);

/* Each returns a new submission of the last text, or NULL if there is nothing to read again. */
NqSubmission *nq_checker_read_as (NqChecker *self, NqPurpose purpose);
NqSubmission *nq_checker_give_size (NqChecker *self, int size);
NqSubmission *nq_checker_resize (NqChecker *self, int size);

/* Each returns a new submission from the class that the table has: of one of its files, or of them
 * all, at the page's size. */
NqSubmission *nq_checker_open_row (NqChecker *self, const NqClassFile *file);
NqSubmission *nq_checker_size_class (NqChecker *self);

/* Goes back to the welcome from a problem or a question. A result stays. */
void nq_checker_forget_problem (NqChecker *self);

/* Whether the text cannot be read without a size. */
gboolean nq_checker_is_asking (NqChecker *self);

NqReport *nq_checker_get_report (NqChecker *self);

NqDiagnosis nq_checker_get_diagnosis (NqChecker *self);

/* The sizes of an answer that has several, each with its verdict. */
GStrv nq_checker_name_parts (NqChecker *self);
void nq_checker_set_part (NqChecker *self, guint part);

NqClassTable *nq_checker_get_table (NqChecker *self);
gboolean nq_checker_shows_table (NqChecker *self);

/* The language that the text on show points to, or NULL. */
const NqSnippets *nq_checker_get_language (NqChecker *self);

/* It is shown for source code, and is offered for a fault that has no log and no firm cause. */
NqGuidance *nq_checker_get_guidance (NqChecker *self);
void nq_checker_guide (NqChecker *self);
gboolean nq_checker_is_guiding (NqChecker *self);

/* Returns from the guidance to what it was offered for, or from an answer to its class's table.
 * Returns FALSE if there is nothing to go back to. */
gboolean nq_checker_go_back (NqChecker *self);
