#include "io/nq-install.h"
#include "io/nq-interrupt.h"
#include "ui/nq-application.h"

#include <signal.h>

/* A signal closes the window without asking, since nobody may be there to answer. */
static void
end_at_once (gpointer application)
{
  while (gtk_application_get_windows (application) != NULL)
    gtk_window_destroy (gtk_application_get_windows (application)->data);
  g_application_quit (application);
}

/* Only the first launch catches signals. A second one has no files to remove before it ends. */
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
  /* A closed pipe or a file size limit then makes a write fail, and does not end the program. */
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);

  application = nq_application_new (G_APPLICATION_DEFAULT_FLAGS);
  g_signal_connect (application, "startup", G_CALLBACK (on_startup), NULL);
  status = g_application_run (G_APPLICATION (application), argc, argv);
  nq_interrupt_raise ();
  return status;
}
