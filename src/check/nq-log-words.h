/* A log in words. Squares are named as the program printed them. */
#pragma once

#include "check/nq-check-result.h"

/* Where it first goes wrong, as a fact about the program; or that it is right. */
char *nq_log_describe (const NqLog *log);

/* @fact, after “If the program fills rows:” or the like. */
char *nq_log_assume_filling (const NqLog *log, const char *fact);

/* That description of the log of @check, with the direction named if another fits better. */
char *nq_log_summarize (const NqCheck *check);

/* Sentences, a line each, on what the whole log shows and what else could give the same log; or "".
 * @check must have a log. */
char *nq_log_explain (const NqCheck *check, gboolean complete);
