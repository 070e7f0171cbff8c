#include "text/read/nq-votes.h"

void
nq_size_vote_add (NqSizeVote *self, int size)
{
  size = CLAMP (size, 0, NQ_MAX_RECORD);
  self->counts[size]++;
  self->run = size == self->last ? self->run + 1 : 1;
  self->last = size;
}

int
nq_size_vote_get_commonest (const NqSizeVote *self)
{
  int best = 0;

  for (int size = 1; size <= NQ_MAX_RECORD; size++)
    if (self->counts[size] > 0 && (best == 0 || self->counts[size] >= self->counts[best]))
      best = size;
  return best;
}

int
nq_size_vote_get_latest (const NqSizeVote *self)
{
  return MAX (nq_size_vote_get_commonest (self), self->run > 1 ? self->last : 0);
}

void
nq_gap_vote_add (NqGapVote *self, NqGap gap)
{
  if (self->n_records++ > 0)
    self->counts[gap]++;
}

NqGap
nq_gap_vote_get (const NqGapVote *self)
{
  NqGap least = NQ_N_GAPS;
  guint at_least = 0;

  for (NqGap gap = NQ_GAP_BRACKET; gap > NQ_GAP_NONE; gap--)
    {
      at_least += self->counts[gap];
      if (at_least > 0 && 2 * (guint64) at_least < self->n_records)
        least = gap;
    }
  return least;
}
