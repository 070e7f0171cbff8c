#include "ui/solutions/nq-counter-status.h"

struct _NqCounterStatus
{
  NqSolutionsPart parent_instance;
};

G_DEFINE_FINAL_TYPE (NqCounterStatus, nq_counter_status, NQ_TYPE_SOLUTIONS_PART)

static void
nq_counter_status_class_init (NqCounterStatusClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               "/nqueens/solutions/nq-counter-status.ui");
}

static void
nq_counter_status_init (NqCounterStatus *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
