#include "support/wait.h"

/* How often a condition is looked at when nothing wakes the main loop. */
#define POLL_MILLISECONDS 2

static __thread void *loop_caller;

int
wait_get_patience (void)
{
  const char *text = g_getenv ("NQ_TEST_PATIENCE");
  gint64 seconds = g_getenv ("NQ_TEST_SANITIZED") != NULL ? 180 : 60;

  if (text != NULL && !g_ascii_string_to_signed (text, 10, 1, G_MAXINT, &seconds, NULL))
    g_error ("NQ_TEST_PATIENCE must be a number of seconds, not “%s”", text);
  return (int) seconds;
}

gint64
wait_get_deadline (void)
{
  return g_get_monotonic_time () + wait_get_patience () * G_TIME_SPAN_SECOND;
}

G_GNUC_NO_INLINE gboolean
wait_iterate (gboolean may_block)
{
  void *outer = loop_caller;
  gboolean dispatched;

  loop_caller = __builtin_return_address (0);
  dispatched = g_main_context_iteration (NULL, may_block);
  loop_caller = outer;
  return dispatched;
}

void *
wait_get_loop_caller (void)
{
  return loop_caller;
}

static gboolean
give_up (gpointer what)
{
  g_error ("Gave up waiting for %s", (const char *) what);
  return G_SOURCE_REMOVE;
}

static gboolean
wake (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

void
wait_turn (gint64 deadline, const char *what)
{
  guint source = g_timeout_add (POLL_MILLISECONDS, wake, NULL);

  if (g_get_monotonic_time () > deadline)
    give_up ((gpointer) what);
  wait_iterate (TRUE);
  g_source_remove (source);
}

void
wait_rest (gint64 deadline, const char *what)
{
  if (g_get_monotonic_time () > deadline)
    give_up ((gpointer) what);
  g_usleep (POLL_MILLISECONDS * G_TIME_SPAN_MILLISECOND);
}

void
wait_for_call (void (*turn_the_loop) (void), const char *what)
{
  guint source = g_timeout_add_seconds (wait_get_patience (), give_up, (gpointer) what);

  turn_the_loop ();
  g_source_remove (source);
}

/* A process loses its identifier once it has ended and its status is known. */
void
wait_for_exit (GSubprocess *process)
{
  WAIT_UNTIL (g_subprocess_get_identifier (process) == NULL);
}
