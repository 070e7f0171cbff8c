/* Runs one of the lower layers' blocking functions in a GTask.
 *
 * A task has no source object, so that no widget is ever released on a worker
 * thread. Instead, its owner holds it, and drops it to abandon the work: after
 * that, the task's callback is never called. */
#pragma once

#include "core/nq-job.h"

typedef struct _NqTask NqTask;

/* Runs on a worker thread, and leaves its results in @data. */
typedef gboolean (*NqWorkFunc) (gpointer data, const NqJob *job, GError **error);

/* Runs on the main thread. @error is NULL on success. */
typedef void (*NqDoneFunc) (gpointer owner, gpointer data, const GError *error);

typedef struct
{
  const char *name;
  NqWorkFunc work;
  NqDoneFunc done;          /* may be NULL */
  GDestroyNotify free_data; /* on the main thread too */

  /* It may keep the cores busy for long, so it gives way to the window and to other tasks. */
  gboolean is_long;

  /* It is long, and makes a file or a print, so the user is asked before quitting drops it. */
  gboolean is_saving;
} NqTaskKind;

/* Abandons any task in @slot and puts a new one there. The slot is emptied
 * again just before the kind's done function is called. */
void nq_task_start (NqTask **slot, const NqTaskKind *kind, gpointer owner, gpointer data);

/* Stops the work in @slot, if any, and forgets it. */
void nq_task_abandon (NqTask **slot);

/* Stops the work, but still reports how it ended. */
void nq_task_stop (NqTask *self);

double nq_task_get_fraction (NqTask *self);
double nq_task_get_seconds (NqTask *self);

/* Turns the main loop until no work, abandoned or not, is running. */
void nq_task_wait_for_all (void);
