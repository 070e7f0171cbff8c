/* The Learn page: the search, one step at a time. */
#pragma once

#include "check/nq-cause.h"
#include "core/nq-log.h"
#include "model/learn/nq-learn.h"
#include "ui/nq-page.h"

#define NQ_TYPE_LEARN_PAGE (nq_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (NqLearnPage, nq_learn_page, NQ, LEARN_PAGE, NqPage)

NqLearn *nq_learn_page_get_model (NqLearnPage *self);
NqPlayer *nq_learn_page_get_player (NqLearnPage *self);

/* A new screen of what is on show, or NULL if that is the comparison. */
NqScreen *nq_learn_page_make_screen (NqLearnPage *self);

/* Goes to the step that bears on a student's bug, with the code open. Until the page is left, the
 * code is in their NqLanguage, unless @language is −1. */
void nq_learn_page_show_cause (NqLearnPage *self, NqCause cause, int language);

/* Opens a student's search where it first goes wrong. Check asks for this with “win.watch-log”. */
void nq_learn_page_watch_log (NqLearnPage *self, const NqLog *log);

/* Starts a local search from @position, if it has one queen in each row. */
gboolean nq_learn_page_climb_from (NqLearnPage *self, const NqPosition *position, GError **error);
