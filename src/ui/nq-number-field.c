#include "ui/nq-number-field.h"

#include "text/nq-number.h"
#include "ui/nq-toast.h"

static int
on_input (GtkSpinButton *field, double *value, const char *what)
{
  g_autoptr (GError) error = NULL;
  guint64 number = (guint64) gtk_spin_button_get_value (field);
  double min;
  double max;

  gtk_spin_button_get_range (field, &min, &max);
  if (!nq_number_parse (gtk_editable_get_text (GTK_EDITABLE (field)), what, (guint64) min,
                        (guint64) max, &number, &error))
    nq_toast (field, "%s", error->message);
  *value = (double) number;
  return TRUE;
}

void
nq_number_field_guard (GtkSpinButton *field, const char *what)
{
  g_signal_connect (field, "input", G_CALLBACK (on_input), (gpointer) what);
}
