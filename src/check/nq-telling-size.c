#include "check/nq-telling-size.h"

#include "trace/nq-bug.h"

/* A judge shows the whole of a log only for a small board. */
#define MIN_SIZE 4
#define MAX_SIZE 8
#define MAX_LOG_SIZE 5

static void
mix (guint64 *hash, guint32 value)
{
  *hash = (*hash ^ value) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) + 1;
}

static guint64
hash_output (NqBug bug, gboolean stops_at_first, int size, gboolean with_log)
{
  NqStep step = nq_step_start (nq_bug_get_program (bug, size));
  guint64 hash = 1;

  while (!(stops_at_first && step.costs.solutions > 0) && nq_step_advance (&step))
    {
      if (step.kind == NQ_STEP_PLACE && with_log)
        mix (&hash, step.square.row * NQ_MAX_SIZE + step.square.column);
      for (int row = 0; step.kind == NQ_STEP_SOLUTION && row < size; row++)
        mix (&hash, bug == NQ_BUG_NOT_COPIED ? 0 : step.board.queens[row]);
    }
  mix (&hash, step.test.result == NQ_TEST_OUT_OF_RANGE);
  return hash;
}

/* How many different wrong outputs there are. */
static int
count_outputs (guint32 causes, int size, gboolean with_logs)
{
  guint64 seen[NQ_N_CAUSES + 1] = { hash_output (NQ_BUG_NONE, FALSE, size, with_logs) };
  int count = 0;

  NQ_FOR_EACH_CAUSE (cause, (NqDiagnosis){ causes })
    {
      int first = 0;

      seen[count + 1] =
          hash_output (nq_cause_get_bug (cause), cause == NQ_CAUSE_STOPS_AT_FIRST, size, with_logs);
      while (seen[first] != seen[count + 1])
        first++;
      count += first == count + 1;
    }
  return count;
}

int
nq_telling_size_find (guint32 causes, gboolean with_logs)
{
  int best = 0;
  int most = 1;

  for (int size = MIN_SIZE;
       size <= (with_logs ? MAX_LOG_SIZE : MAX_SIZE) && most < nq_count_columns (causes); size++)
    {
      int count = count_outputs (causes, size, with_logs);

      best = count > most ? size : best;
      most = MAX (count, most);
    }
  return best;
}
