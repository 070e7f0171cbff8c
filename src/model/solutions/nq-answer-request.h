/* A request to copy or save many solutions in LeetCode's format. Its stage says what is to happen
 * next, and the widget does just that. It is reference-counted. */
#pragma once

#include "model/solutions/nq-solutions.h"
#include "text/nq-answer.h"

typedef enum
{
  /* These wait for nq_answer_request_run(). */
  NQ_ANSWER_GATHERING,
  NQ_ANSWER_MEASURING,
  NQ_ANSWER_SAVING,

  /* These wait for the user. */
  NQ_ANSWER_CONFIRMING, /* a large file, until nq_answer_request_confirm() */
  NQ_ANSWER_CHOOSING,   /* where to save, until nq_answer_request_set_path() */

  /* These are its ends. */
  NQ_ANSWER_GATHERED,
  NQ_ANSWER_TOO_LARGE, /* for the clipboard */
  NQ_ANSWER_SAVED
} NqAnswerStage;

typedef struct
{
  NqAnswerStage stage;
  NqQuery query;
  NqPosition squares; /* the pins and blocks that the query was made from */

  char *text; /* once it is gathered, with the @count of its solutions */
  guint64 count;
  NqAnswerSize size;
  char *path;
} NqAnswerRequest;

/* Each is for the solutions that @model lists, or else for the @whole answer: LeetCode accepts
 * nothing less, whatever the list has been narrowed to. */
NqAnswerRequest *nq_answer_request_new_copy (NqSolutions *model, gboolean whole);
NqAnswerRequest *nq_answer_request_new_save (NqSolutions *model, gboolean whole);

NqAnswerRequest *nq_answer_request_ref (NqAnswerRequest *self);
void nq_answer_request_unref (NqAnswerRequest *self);

gboolean nq_answer_request_is_whole (const NqAnswerRequest *self);

/* Does the stage's work, and goes on unless that fails. It blocks, so run it as a task. */
gboolean nq_answer_request_run (NqAnswerRequest *self, const NqJob *job, GError **error);

void nq_answer_request_confirm (NqAnswerRequest *self);
void nq_answer_request_set_path (NqAnswerRequest *self, const char *path);

/* The stage in words: a title for the work or the chooser, the reason to confirm, or how it ended.
 */
char *nq_answer_request_describe (const NqAnswerRequest *self);

char *nq_answer_request_suggest_name (const NqAnswerRequest *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqAnswerRequest, nq_answer_request_unref)
