#include "io/nq-interrupt.h"

#include <glib-unix.h>
#include <signal.h>

static NqInterruptFunc watcher;
static gpointer watcher_data;
static int caught_signal; /* atomic */

static gboolean
on_signal (gpointer number)
{
  g_atomic_int_set (&caught_signal, GPOINTER_TO_INT (number));
  watcher (watcher_data);
  return G_SOURCE_CONTINUE;
}

void
nq_interrupt_watch (GMainContext *context, NqInterruptFunc func, gpointer data)
{
  static const int signals[] = { SIGINT, SIGTERM, SIGHUP };

  watcher = func;
  watcher_data = data;
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    {
      g_autoptr (GSource) source = NULL;
      struct sigaction inherited;

      if (sigaction (signals[i], NULL, &inherited) == 0 && inherited.sa_handler == SIG_IGN)
        continue;
      source = g_unix_signal_source_new (signals[i]);
      g_source_set_callback (source, on_signal, GINT_TO_POINTER (signals[i]), NULL);
      g_source_attach (source, context);
    }
}

void
nq_interrupt_raise (void)
{
  int number = g_atomic_int_get (&caught_signal);

  if (number == 0)
    return;
  signal (number, SIG_DFL);
  raise (number);
}
