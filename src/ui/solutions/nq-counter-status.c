#include "config.h"

#include "ui/solutions/nq-counter-status.h"

#include "text/nq-number.h"

#include <glib/gi18n.h>
#include <math.h>

#define DAY_SECONDS (24 * 60 * 60)

/* A search that ends sooner than this never shows the strip. */
#define QUIET_TIME (150 * G_TIME_SPAN_MILLISECOND)

struct _NqCounterStatus
{
  AdwBin parent_instance;

  GtkLabel *label;
  GtkProgressBar *progress;
  GtkWidget *stop_button;
  GtkWidget *resume_button;
  GtkWidget *count_all_button;

  gint64 unfinished_since; /* 0 while the search is complete */
};

G_DEFINE_FINAL_TYPE (NqCounterStatus, nq_counter_status, ADW_TYPE_BIN)

static char *
describe (NqCounter *counter)
{
  const NqTally *tally = nq_counter_get_tally (counter);
  NqCounterState state = nq_counter_get_state (counter);
  g_autofree char *time = NULL;

  if (state == NQ_COUNTER_STOPPED)
    return g_strdup (_ ("Stopped"));
  if (state == NQ_COUNTER_RUNNING && (!nq_counter_is_counting_all (counter) || tally->count == 0 ||
                                      !isfinite (tally->seconds_left)))
    return g_strdup (_ ("Searching…"));
  if (state == NQ_COUNTER_RUNNING && nq_counter_get_total (counter) == 0)
    return nq_duration_describe_left (tally->seconds_left);

  time = nq_duration_describe (tally->seconds_left);
  if (state == NQ_COUNTER_RUNNING)
    /* Translators: %s is a time, such as “4 seconds”. */
    return g_strdup_printf (_ ("Numbering them, about %s left"), time);
  /* Translators: %s is a time, such as “3 hours”. */
  return g_strdup_printf (_ ("Scroll to find more. Counting all would take about %s."), time);
}

void
nq_counter_status_update (NqCounterStatus *self, NqCounter *counter)
{
  const NqTally *tally = nq_counter_get_tally (counter);
  NqCounterState state = nq_counter_get_state (counter);
  gint64 now = g_get_monotonic_time ();
  g_autofree char *text = NULL;

  if (state == NQ_COUNTER_COMPLETE)
    self->unfinished_since = 0;
  else if (self->unfinished_since == 0)
    self->unfinished_since = now;

  gtk_widget_set_visible (GTK_WIDGET (self), state != NQ_COUNTER_COMPLETE &&
                                                 (state != NQ_COUNTER_RUNNING ||
                                                  now - self->unfinished_since > QUIET_TIME));
  if (state == NQ_COUNTER_COMPLETE)
    return;

  text = describe (counter);
  gtk_label_set_text (self->label, text);
  gtk_progress_bar_set_fraction (self->progress, tally->fraction);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), nq_counter_is_counting_all (counter));
  gtk_widget_set_visible (self->stop_button, state == NQ_COUNTER_RUNNING);
  gtk_widget_set_visible (self->resume_button, state == NQ_COUNTER_STOPPED);
  gtk_widget_set_visible (self->count_all_button,
                          state == NQ_COUNTER_RESTING && tally->seconds_left < DAY_SECONDS);
}

static void
nq_counter_status_class_init (NqCounterStatusClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nqueens/solutions/nq-counter-status.ui");
  gtk_widget_class_bind_template_child (widget_class, NqCounterStatus, label);
  gtk_widget_class_bind_template_child (widget_class, NqCounterStatus, progress);
  gtk_widget_class_bind_template_child (widget_class, NqCounterStatus, stop_button);
  gtk_widget_class_bind_template_child (widget_class, NqCounterStatus, resume_button);
  gtk_widget_class_bind_template_child (widget_class, NqCounterStatus, count_all_button);
}

static void
nq_counter_status_init (NqCounterStatus *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
