#include "ui/nq-progress.h"

/* A bar that has pulsed asks for frames until it gets a fraction, even while it is hidden. */
static void
stop_pulsing (GtkProgressBar *bar)
{
  gtk_progress_bar_set_fraction (bar, 0);
}

void
nq_progress_show (GtkProgressBar *bar, double fraction)
{
  g_signal_handlers_disconnect_by_func (bar, stop_pulsing, NULL);
  if (fraction > 0 || !gtk_widget_get_mapped (GTK_WIDGET (bar)))
    {
      gtk_progress_bar_set_fraction (bar, fraction);
      return;
    }
  gtk_progress_bar_pulse (bar);
  g_signal_connect (bar, "unmap", G_CALLBACK (stop_pulsing), NULL);
}
