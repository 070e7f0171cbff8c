#include "trace/nq-bug.h"

#include "trace/nq-methods.h"

const char *const nq_bug_names[] = {
  [NQ_BUG_NONE] = "none",
  [NQ_BUG_NO_COLUMN_TEST] = "no-column-test",
  [NQ_BUG_NO_RISING_TEST] = "no-rising-test",
  [NQ_BUG_NO_FALLING_TEST] = "no-falling-test",
  [NQ_BUG_NO_DIAGONAL_TEST] = "no-diagonal-test",
  [NQ_BUG_FLAG_NEVER_CLEARED] = "flag-never-cleared",
  [NQ_BUG_ABSOLUTE_INDEX] = "absolute-index",
  [NQ_BUG_NEGATIVE_INDEX] = "negative-index",
  [NQ_BUG_NOT_COPIED] = "not-copied",
  [NQ_BUG_NEVER_REMOVED] = "never-removed",
  [NQ_BUG_NEIGHBOURS_ONLY] = "neighbours-only",
  NULL,
};

NqProgram
nq_bug_get_program (NqBug bug, int size)
{
  gboolean needs_matrix =
      bug == NQ_BUG_NOT_COPIED || bug == NQ_BUG_NEVER_REMOVED || bug == NQ_BUG_NEIGHBOURS_ONLY;

  return (NqProgram){ size, needs_matrix ? &nq_method_scan : &nq_method_arrays, bug };
}

gboolean
nq_bug_affects_later_branches (NqBug bug)
{
  return bug == NQ_BUG_FLAG_NEVER_CLEARED || bug == NQ_BUG_NEVER_REMOVED ||
         bug == NQ_BUG_NEGATIVE_INDEX;
}
