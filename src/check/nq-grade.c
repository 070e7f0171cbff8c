#include "check/nq-grade.h"

#include "check/nq-log-words.h"

static char *
describe (const NqCheck *check)
{
  guint index = nq_check_find_fault (check, 0);

  if (nq_reading_is_long (check->reading))
    return nq_verdict_describe_long_list (check);
  if (check->reading->log != NULL && check->reading->log->departure.kind != NQ_DEPARTS_NOWHERE &&
      !nq_check_passes (check, TRUE))
    return nq_log_summarize (check);
  if (index == check->n_read)
    return check->reading->cut_off_line > 0 || check->reading->trouble != NULL
               ? nq_verdict_describe_remark (check->reading)
               : nq_verdict_summarize (check);
  return nq_verdict_point_at_board (check, index);
}

NqGrade
nq_grade_checks (NqCheck *const *parts, guint length, gboolean complete)
{
  NqGrade self = { .knows_missing = TRUE };
  const NqCheck *worst = parts[length - 1];
  g_autofree char *message = NULL;

  for (guint i = 0; i < length; i++)
    {
      const NqCheck *part = parts[i];

      worst = nq_verdict_get (part, complete) > self.verdict ? part : worst;
      self.verdict = MAX (self.verdict, nq_verdict_get (part, complete));
      self.size = part->reading->size;
      self.n_read += part->n_read;
      self.n_valid += part->n_valid;
      self.n_repeated += part->repeats->len;
      self.n_missing += part->n_missing;
      self.knows_missing &= part->knows_total;
      if (self.diagnosis.causes == 0)
        self.diagnosis = nq_check_get_diagnosis (part, complete);
    }

  message = describe (worst);
  self.message = length > 1 ? g_strdup_printf ("n = %d: %s", worst->reading->size, message)
                            : g_steal_pointer (&message);
  return self;
}

NqGrade
nq_grade_error (const GError *error)
{
  gboolean has_crashed = g_error_matches (error, NQ_READ_ERROR, NQ_READ_ERROR_NEGATIVE_INDEX);

  return (NqGrade){ NQ_VERDICT_UNREADABLE,
                    .diagnosis = { has_crashed ? nq_bit (NQ_CAUSE_NEGATIVE_INDEX) : 0 },
                    .message = g_strdup (error->message) };
}

void
nq_grade_clear (NqGrade *self)
{
  g_clear_pointer (&self->message, g_free);
}
