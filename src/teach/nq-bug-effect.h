/* What a bug does to a search, told as a student would meet it. */
#pragma once

#include "check/nq-cause.h"
#include "core/nq-job.h"

#define NQ_SAMPLE_BOARDS 3

/* What a program returns. */
typedef struct
{
  guint64 count;
  guint64 n_wrong;
  gboolean is_whole; /* otherwise it takes too long */
  gboolean crashes;
  NqPosition samples[NQ_SAMPLE_BOARDS]; /* wrong boards before right ones */
} NqReturned;

typedef struct
{
  /* The first step at which the broken search parts from the right one, in each of them. */
  gboolean has_parted;
  NqStep broken_step;
  NqStep right_step;

  NqReturned broken;
  NqReturned right;
} NqBugEffect;

/* Such as “Forget to test the column”. */
const char *nq_bug_get_title (NqBug bug);

/* The size nearest to @size on which @bug soon shows. */
int nq_bug_choose_size (NqBug bug, int size);

/* Runs @broken beside the right program, for a second or so at most. For a log, it finds only the
 * boards that it reaches, and as @self->right the solutions that it does not. */
gboolean nq_bug_effect_study (NqBugEffect *self,
                              NqProgram broken,
                              const NqJob *job,
                              GError **error);

/* What has just gone wrong, at the step where the searches part. */
char *nq_bug_effect_explain (const NqBugEffect *self);

/* Such as “24 boards, 22 wrong”. */
char *nq_returned_describe (const NqReturned *self);

/* For a @cause that has no broken search: the first step at which a small, right search does what
 * that program gets wrong. */
NqStep nq_cause_find_right_step (NqCause cause);

/* Anything more that there is to say of @bug, or "". */
const char *nq_bug_get_remark (NqBug bug);
