/* The solution in LeetCode's form, and the actions that copy or save it or the whole answer. */
#pragma once

#include "ui/solutions/nq-solutions-part.h"

#define NQ_TYPE_ANSWER_BAR (nq_answer_bar_get_type ())
G_DECLARE_FINAL_TYPE (NqAnswerBar, nq_answer_bar, NQ, ANSWER_BAR, NqSolutionsPart)

/* The actions go in the page's @group, so that its keys and the list's menu reach them too. */
void nq_answer_bar_add_actions (NqAnswerBar *self, GActionMap *group);
