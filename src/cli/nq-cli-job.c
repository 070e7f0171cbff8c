#include "cli/nq-cli-job.h"

#include "cli/nq-cli.h"
#include "io/nq-interrupt.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>
#include <malloc.h>
#include <unistd.h>

#define BAR_WIDTH 24
#define FIRST_DRAW (400 * G_TIME_SPAN_MILLISECOND)
#define REDRAW (200 * G_TIME_SPAN_MILLISECOND)
#define WIPE_LINE "\r\033[K"

static void
on_progress (double fraction, gpointer data)
{
  NqCliJob *self = data;
  gint64 now = g_get_monotonic_time ();
  g_autofree char *left = NULL;
  char bar[BAR_WIDTH + 1] = { 0 };

  if (!self->shows_bar || now < self->next_draw)
    return;
  self->next_draw = now + REDRAW;
  self->drawn = TRUE;

  for (int i = 0; i < BAR_WIDTH; i++)
    bar[i] = i + 1 <= fraction * BAR_WIDTH ? '#' : '-';
  left = nq_duration_describe_left (
      nq_seconds_left ((double) (now - self->started) / G_USEC_PER_SEC, fraction));
  g_printerr (WIPE_LINE "[%s] %3d%%  %s", bar, (int) (100 * fraction), left);
}

void
nq_cli_job_start (NqCliJob *self, int threads, gboolean prints_as_it_goes)
{
  self->shows_bar = isatty (STDERR_FILENO) && !(prints_as_it_goes && isatty (STDOUT_FILENO));
  self->job = (NqJob){ .threads = threads, .progress = on_progress, .progress_data = self };
  self->started = g_get_monotonic_time ();
  self->next_draw = self->started + FIRST_DRAW;
}

void
nq_cli_job_finish (NqCliJob *self)
{
  if (self->drawn)
    g_printerr (WIPE_LINE);
  self->drawn = FALSE;
}

typedef struct
{
  GMainContext *context;
  gboolean is_over; /* atomic */
} Listener;

static gpointer
listen_for_interrupts (gpointer data)
{
  Listener *listener = data;

  while (!g_atomic_int_get (&listener->is_over))
    g_main_context_iteration (listener->context, TRUE);
  return NULL;
}

gboolean
nq_cli_job_export (NqCliJob *self, const NqExportTarget *targets, gsize count, GError **error)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GMainContext) context = g_main_context_new ();
  Listener listener = { context };
  NqJob job = self->job;
  GThread *thread;
  gboolean saved;

#ifdef M_ARENA_MAX
  /* A heap for each thread would take 64 MB of any limit on memory. */
  mallopt (M_ARENA_MAX, 1);
#endif

  /* The saving may be waiting on a pipe, so another thread has to hear the signal. */
  thread = g_thread_try_new ("interrupts", listen_for_interrupts, &listener, error);
  if (thread == NULL)
    return FALSE;
  job.cancellable = cancellable;
  nq_interrupt_watch (context, (NqInterruptFunc) g_cancellable_cancel, cancellable);
  saved = nq_export_save_all (targets, count, &job, error);
  g_atomic_int_set (&listener.is_over, TRUE);
  g_main_context_wakeup (context);
  g_thread_join (thread);

  nq_cli_job_finish (self);
  if (g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    nq_cli_complain (_ ("Stopped. No file was changed."));
  nq_interrupt_raise ();
  return saved;
}
