/* Majority votes over a text's records, for questions that one record cannot answer. */

#pragma once

#include "text/read/nq-records.h"

/* The usual size, width or length. */
typedef struct
{
  guint counts[NQ_MAX_RECORD + 1];
  int last;
  guint run; /* how many times in a row the last one came */
} NqSizeVote;

void nq_size_vote_add (NqSizeVote *self, int size);

/* The commonest, and of those the largest; 0 if there were no votes. */
int nq_size_vote_get_commonest (const NqSizeVote *self);

/* The same, unless several of a larger size come last: earlier ones are then left-overs. */
int nq_size_vote_get_latest (const NqSizeVote *self);

/* Which gaps part boards, rather than the rows or squares of one. */
typedef struct
{
  guint counts[NQ_N_GAPS];
  guint n_records;
} NqGapVote;

void nq_gap_vote_add (NqGapVote *self, NqGap gap);

/* The least gap that most records do not have; NQ_N_GAPS if none such was seen. */
NqGap nq_gap_vote_get (const NqGapVote *self);
