#include "model/nq-task.h"
#include "support/wait.h"

#include <sys/resource.h>

static gboolean
read_niceness (gpointer niceness, const NqJob *job, GError **error)
{
  *(int *) niceness = getpriority (PRIO_PROCESS, 0);
  return TRUE;
}

static void
keep (gpointer data)
{
}

static int
get_niceness_of_task (gboolean is_long)
{
  NqTaskKind kind = { "read niceness", read_niceness, NULL, keep, is_long };
  NqTask *task = NULL;
  int niceness = G_MININT;

  nq_task_start (&task, &kind, NULL, &niceness);
  WAIT_FOR_TASKS ();
  return niceness;
}

static void
test_only_long_work_has_a_low_priority (void)
{
  int own = getpriority (PRIO_PROCESS, 0);

  for (int round = 0; round < 20; round++)
    {
      g_assert_cmpint (get_niceness_of_task (TRUE), ==, MIN (own + 10, 19));
      g_assert_cmpint (get_niceness_of_task (FALSE), ==, own);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/task/only-long-work-has-a-low-priority",
                   test_only_long_work_has_a_low_priority);
  return g_test_run ();
}
