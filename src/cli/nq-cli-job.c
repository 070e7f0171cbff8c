#include "config.h"

#include "cli/nq-cli-job.h"

#include "text/nq-number.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <unistd.h>

#define BAR_WIDTH 24
#define FIRST_DRAW (400 * G_TIME_SPAN_MILLISECOND)
#define REDRAW (200 * G_TIME_SPAN_MILLISECOND)
#define WIPE_LINE "\r\033[K"

static volatile sig_atomic_t caught_signal;

static void
on_progress (double fraction, gpointer data)
{
  NqCliJob *self = data;
  gint64 now = g_get_monotonic_time ();
  g_autofree char *left = NULL;
  char bar[BAR_WIDTH + 1] = { 0 };

  if (caught_signal != 0)
    g_cancellable_cancel (self->job.cancellable);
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

static void
on_signal (int number)
{
  caught_signal = number;
}

void
nq_cli_job_catch_interrupts (NqCliJob *self)
{
  static const int signals[] = { SIGINT, SIGTERM, SIGHUP };

  self->job.cancellable = g_cancellable_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    if (signal (signals[i], on_signal) == SIG_IGN)
      signal (signals[i], SIG_IGN);
}

void
nq_cli_job_finish (NqCliJob *self)
{
  if (self->drawn)
    g_printerr (WIPE_LINE);
  self->drawn = FALSE;

  if (g_cancellable_is_cancelled (self->job.cancellable))
    {
      g_printerr ("nqueens-cli: %s\n", _ ("Stopped. No file was changed."));
      signal (caught_signal, SIG_DFL);
      raise (caught_signal);
    }
  g_clear_object (&self->job.cancellable);
}
