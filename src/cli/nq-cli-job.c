#include "cli/nq-cli-job.h"

#include "text/nq-number.h"

#include <unistd.h>

#define BAR_WIDTH 24
#define FIRST_DRAW (400 * G_TIME_SPAN_MILLISECOND)
#define REDRAW (200 * G_TIME_SPAN_MILLISECOND)
#define WIPE_LINE "\r\033[K"

static void
draw_bar (double fraction, gpointer data)
{
  NqCliJob *self = data;
  gint64 now = g_get_monotonic_time ();
  g_autofree char *left = NULL;
  char bar[BAR_WIDTH + 1] = { 0 };

  if (now < self->next_draw)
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
  gboolean shows_bar = isatty (STDERR_FILENO) && !(prints_as_it_goes && isatty (STDOUT_FILENO));

  self->job =
      (NqJob){ .threads = threads, .progress = shows_bar ? draw_bar : NULL, .progress_data = self };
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
