/* A job's progress in a bar. */
#pragma once

#include <gtk/gtk.h>

/* While @fraction is 0, which means that it is not known, the bar pulses. */
void nq_progress_show (GtkProgressBar *bar, double fraction);
