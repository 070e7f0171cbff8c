#include "io/nq-install.h"
#include "io/nq-interrupt.h"
#include "ui/nq-application.h"

#include <signal.h>

/* Nobody may be there to answer a question, so the window goes without one. */
static void
end_at_once (gpointer application)
{
  while (gtk_application_get_windows (application) != NULL)
    gtk_window_destroy (gtk_application_get_windows (application)->data);
  g_application_quit (application);
}

/* A second launch never starts up, has nothing to remove, and ends by a signal as usual. */
static void
on_startup (GApplication *application)
{
  nq_interrupt_watch (NULL, end_at_once, application);
}

int
main (int argc, char **argv)
{
  g_autoptr (NqApplication) application = NULL;
  int status;

  nq_install_set_up_locale ();
  /* A closed pipe or a file size limit then fails like a full disk, and ends nothing. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);

  application = nq_application_new (G_APPLICATION_DEFAULT_FLAGS);
  g_signal_connect (application, "startup", G_CALLBACK (on_startup), NULL);
  status = g_application_run (G_APPLICATION (application), argc, argv);
  nq_interrupt_raise ();
  return status;
}
