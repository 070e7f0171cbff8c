#include "config.h"

#include "ui/solutions/nq-place-entry.h"

#include "text/nq-number.h"

#include <glib/gi18n.h>

/* Room for any number that a count reaches in a day. */
#define MAX_CHARS 15

struct _NqPlaceEntry
{
  NqSolutionsPart parent_instance;

  GtkEditable *number_entry;
  GtkLabel *total;

  gboolean is_edited; /* the field has something that the user typed */
};

G_DEFINE_FINAL_TYPE (NqPlaceEntry, nq_place_entry, NQ_TYPE_SOLUTIONS_PART)

static guint done_signal;

static void
fit_field (NqPlaceEntry *self)
{
  NqSolutions *model = nq_solutions_part_get_model (NQ_SOLUTIONS_PART (self));
  NqCounter *counter = nq_solutions_get_counter (model);
  guint64 count = MAX (nq_counter_get_total (counter), nq_counter_get_tally (counter)->count);
  glong length = g_utf8_strlen (nq_number (MAX (count, nq_solutions_get_number (model))).text, -1);

  gtk_editable_set_width_chars (self->number_entry, (int) CLAMP (length, 4, MAX_CHARS));
}

static void
show_number (NqPlaceEntry *self)
{
  guint64 number = nq_solutions_get_number (nq_solutions_part_get_model (NQ_SOLUTIONS_PART (self)));

  gtk_editable_set_text (self->number_entry, number > 0 ? nq_number (number).text : "");
  fit_field (self);
  self->is_edited = FALSE;
}

static void
on_edited (NqPlaceEntry *self)
{
  self->is_edited = TRUE;
}

static void
on_selected (NqPlaceEntry *self)
{
  if (!gtk_widget_has_focus (GTK_WIDGET (gtk_editable_get_delegate (self->number_entry))))
    show_number (self);
}

static void
show_total (NqPlaceEntry *self, GParamSpec *pspec, NqCounter *counter)
{
  guint64 total = nq_counter_get_total (counter);
  NqNumber count = nq_number (MAX (total, nq_counter_get_tally (counter)->count));
  /* Translators: follows the number of the selected solution, as in “5 of 92”.
   * The plus says that more solutions may still be found. */
  g_autofree char *text = g_strdup_printf (total > 0 ? _ ("of %s") : _ ("of %s+"), count.text);

  gtk_label_set_text (self->total, text);
  fit_field (self);
}

/* What was typed counts however the field is left, except by Escape. */
static void
take_number (NqPlaceEntry *self)
{
  if (self->is_edited)
    nq_solutions_go_to_typed (nq_solutions_part_get_model (NQ_SOLUTIONS_PART (self)),
                              gtk_editable_get_text (self->number_entry));
  show_number (self);
}

static void
on_number_entered (NqPlaceEntry *self)
{
  g_signal_emit (self, done_signal, 0);
  take_number (self);
}

static void
on_left (NqPlaceEntry *self)
{
  take_number (self);
  gtk_editable_select_region (self->number_entry, 0, 0);
}

static gboolean
select_all (GtkWidget *entry, GdkFrameClock *clock, gpointer data)
{
  if (!NQ_PLACE_ENTRY (data)->is_edited && gtk_widget_get_focus_child (entry) != NULL)
    gtk_editable_select_region (GTK_EDITABLE (entry), 0, -1);
  return G_SOURCE_REMOVE;
}

/* Selects the number, so that typing replaces it. That waits a frame, since the click that brought
 * the focus has yet to place the cursor. */
static void
on_entered (NqPlaceEntry *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self->number_entry), select_all, self, NULL);
}

static gboolean
on_number_key (NqPlaceEntry *self, guint keyval)
{
  if (keyval != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;
  show_number (self);
  g_signal_emit (self, done_signal, 0);
  return GDK_EVENT_STOP;
}

void
nq_place_entry_ask (NqPlaceEntry *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->number_entry));
  gtk_editable_select_region (self->number_entry, 0, -1);
}

static void
nq_place_entry_set_up (NqSolutionsPart *part, NqSolutions *model)
{
  g_signal_connect_object (nq_solutions_get_counter (model), "notify::tally",
                           G_CALLBACK (show_total), part, G_CONNECT_SWAPPED);
  g_signal_connect_object (model, "notify::number", G_CALLBACK (on_selected), part,
                           G_CONNECT_SWAPPED);
}

static void
nq_place_entry_class_init (NqPlaceEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_SOLUTIONS_PART_CLASS (klass)->set_up = nq_place_entry_set_up;
  done_signal = g_signal_new ("done", NQ_TYPE_PLACE_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nqueens/solutions/nq-place-entry.ui");
  gtk_widget_class_bind_template_child (widget_class, NqPlaceEntry, number_entry);
  gtk_widget_class_bind_template_child (widget_class, NqPlaceEntry, total);
  gtk_widget_class_bind_template_callback (widget_class, on_number_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_number_key);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_left);
}

static void
nq_place_entry_init (NqPlaceEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
