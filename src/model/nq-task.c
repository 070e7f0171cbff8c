#include "model/nq-task.h"

#include <sys/resource.h>

#define FRACTION_SCALE 1e9
#define LONG_NICENESS 10

struct _NqTask
{
  const NqTaskKind *kind;
  gpointer owner;
  gpointer data;
  NqTask **slot; /* NULL once abandoned */
  GCancellable *cancellable;
  gint64 started;
  int fraction; /* atomic */
};

static guint n_running;

static void
store_fraction (double fraction, gpointer data)
{
  NqTask *self = data;

  g_atomic_int_set (&self->fraction, (int) (fraction * FRACTION_SCALE));
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  NqTask *self = data;
  NqJob job = { .cancellable = cancellable, .progress = store_fraction, .progress_data = self };
  GError *error = NULL;

  if (!g_cancellable_set_error_if_cancelled (cancellable, &error) &&
      self->kind->work (self->data, &job, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

/* A thread can lower its priority but never raise it again, so this one is not from the pool. */
static gpointer
run_in_own_thread (gpointer data)
{
  g_autoptr (GTask) task = data;

#ifdef __linux__
  /* Here the call affects only this thread and the helpers that it starts. */
  setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, 0) + LONG_NICENESS);
#endif
  run_in_thread (task, NULL, g_task_get_task_data (task), g_task_get_cancellable (task));
  return NULL;
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree NqTask *self = data;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (self->slot != NULL)
    {
      *self->slot = NULL;
      if (self->kind->done != NULL)
        self->kind->done (self->owner, self->data, error);
    }

  self->kind->free_data (self->data);
  g_object_unref (self->cancellable);
  n_running--;
}

void
nq_task_start (NqTask **slot, const NqTaskKind *kind, gpointer owner, gpointer data)
{
  NqTask *self = g_new (NqTask, 1);
  g_autoptr (GTask) task = NULL;

  nq_task_abandon (slot);
  *self = (NqTask){ kind, owner, data, slot, g_cancellable_new (), g_get_monotonic_time () };
  *slot = self;
  n_running++;

  task = g_task_new (NULL, self->cancellable, on_finished, self);
  g_task_set_name (task, kind->name);
  g_task_set_source_tag (task, nq_task_start);
  g_task_set_task_data (task, self, NULL);
  /* Work that was finished before a stop reached it has still been done. */
  g_task_set_check_cancellable (task, FALSE);
  if (kind->is_long || kind->is_saving)
    g_thread_unref (g_thread_new ("long task", run_in_own_thread, g_object_ref (task)));
  else
    g_task_run_in_thread (task, run_in_thread);
}

void
nq_task_abandon (NqTask **slot)
{
  NqTask *self = g_steal_pointer (slot);

  if (self == NULL)
    return;
  self->slot = NULL;
  nq_task_stop (self);
}

void
nq_task_stop (NqTask *self)
{
  g_cancellable_cancel (self->cancellable);
}

double
nq_task_get_fraction (NqTask *self)
{
  return g_atomic_int_get (&self->fraction) / FRACTION_SCALE;
}

double
nq_task_get_seconds (NqTask *self)
{
  return (double) (g_get_monotonic_time () - self->started) / G_USEC_PER_SEC;
}

void
nq_task_wait_for_all (void)
{
  while (n_running > 0)
    g_main_context_iteration (NULL, TRUE);
}
