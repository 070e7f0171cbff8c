#include "check/nq-check-result.h"

void
nq_check_free (NqCheck *self)
{
  nq_reading_free (self->reading);
  g_array_unref (self->wrong);
  g_array_unref (self->repeats);
  g_array_unref (self->missing);
  g_free (self->originals);
  g_free (self);
}

NqFault
nq_check_get_fault (const NqCheck *self, guint index)
{
  NqReadBoard board = nq_read_boards_get (self->reading->boards, index);

  if (nq_reading_is_long (self->reading))
    return self->long_fault.kind;
  return self->originals[index] > 0 ? NQ_FAULT_REPEAT : nq_fault_find (&board, self->reading->size);
}

guint
nq_check_find_fault (const NqCheck *self, guint index)
{
  guint first = self->wrong->len + self->repeats->len > 0 ? index : self->n_read;

  while (first < self->n_read && nq_check_get_fault (self, first) == NQ_FAULT_NONE)
    first++;
  return first;
}

NqDiagnosis
nq_check_get_diagnosis (const NqCheck *self, gboolean complete)
{
  gboolean matters = !nq_check_passes (self, complete) || self->n_read == 0 ||
                     self->diagnosis.certainty == NQ_CERTAINTY_FIRM;

  return matters ? self->diagnosis : (NqDiagnosis){ 0 };
}

gboolean
nq_check_lacks_solutions (const NqCheck *self, gboolean complete)
{
  if (complete)
    return !self->knows_total || self->n_missing > 0;
  return self->n_read == 0 && !nq_check_is_cut_off (self) &&
         nq_size_has_solutions (self->reading->size);
}

NqDepartureKind
nq_check_get_departure (const NqCheck *self)
{
  return self->reading->notation == NQ_NOTATION_LOG ? self->reading->log->departure.kind
                                                    : NQ_DEPARTS_NOWHERE;
}

gboolean
nq_check_is_cut_off (const NqCheck *self)
{
  return self->reading->notation == NQ_NOTATION_LOG ? self->reading->log->is_cut
                                                    : self->reading->cut_off_line > 0;
}

gboolean
nq_check_passes (const NqCheck *self, gboolean complete)
{
  NqDepartureKind departure = nq_check_get_departure (self);

  return self->wrong->len == 0 && self->repeats->len == 0 && !nq_check_is_cut_off (self) &&
         self->reading->trouble == NULL &&
         (departure == NQ_DEPARTS_NOWHERE || departure >= NQ_DEPARTS_SKIPPED) &&
         !nq_check_lacks_solutions (self, complete);
}
