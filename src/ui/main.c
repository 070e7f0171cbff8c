#include "io/nq-install.h"
#include "ui/nq-application.h"

#include <signal.h>

int
main (int argc, char **argv)
{
  g_autoptr (NqApplication) application = NULL;

  nq_install_set_up_locale ();
  /* Passing a file size limit then fails like a full disk, and ends nothing. */
  signal (SIGXFSZ, SIG_IGN);

  application = nq_application_new (G_APPLICATION_DEFAULT_FLAGS);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
