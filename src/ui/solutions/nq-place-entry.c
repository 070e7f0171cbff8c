#include "config.h"

#include "ui/solutions/nq-place-entry.h"

#include "text/nq-number.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

struct _NqPlaceEntry
{
  AdwBin parent_instance;

  GtkEditable *number_entry;
  GtkLabel *total;

  NqCounter *counter;
  NqSolutionList *list;
  gboolean is_edited; /* the field has something that the user typed */
  guint64 asked_for;  /* a number that was typed before the count had reached it */
};

G_DEFINE_FINAL_TYPE (NqPlaceEntry, nq_place_entry, ADW_TYPE_BIN)

static guint done_signal;

static void
show_number (NqPlaceEntry *self)
{
  gtk_editable_set_text (self->number_entry,
                         nq_number (nq_solution_list_get_selected (self->list)).text);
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
  const NqTally *tally = nq_counter_get_tally (self->counter);

  /* The list has fallen back to the last solution. */
  if (tally->complete && tally->count > 0 && self->asked_for > tally->count)
    nq_toast (self, _ ("There is no solution %s. The numbers run from 1 to %s."),
              nq_number (self->asked_for).text, nq_number (tally->count).text);
  self->asked_for = 0;

  if (!gtk_widget_has_focus (GTK_WIDGET (gtk_editable_get_delegate (self->number_entry))))
    show_number (self);
}

static void
on_counter_changed (NqPlaceEntry *self)
{
  guint64 total = nq_counter_get_total (self->counter);
  NqNumber count = nq_number (MAX (total, nq_counter_get_tally (self->counter)->count));
  /* Translators: follows the number of the selected solution, as in “5 of 92”.
   * The plus says that more solutions may still be found. */
  g_autofree char *text = g_strdup_printf (total > 0 ? _ ("of %s") : _ ("of %s+"), count.text);

  gtk_label_set_text (self->total, text);
  gtk_editable_set_width_chars (self->number_entry, MAX ((int) g_utf8_strlen (count.text, -1), 4));
}

/* What was typed counts however the field is left, except by Escape. */
static void
take_number (NqPlaceEntry *self)
{
  guint64 total = nq_counter_get_total (self->counter);
  g_autoptr (GError) error = NULL;
  guint64 number;

  if (!self->is_edited || self->list == NULL)
    return;

  if (!nq_number_parse (gtk_editable_get_text (self->number_entry), _ ("The solution’s number"), 1,
                        total > 0 ? total : G_MAXUINT64, &number, &error))
    nq_toast (self, "%s", error->message);
  else
    {
      if (number > nq_counter_get_tally (self->counter)->count)
        nq_counter_resume (self->counter);
      nq_solution_list_go_to (self->list, number);
      self->asked_for = number;
    }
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
  if (self->list != NULL)
    show_number (self);
  gtk_editable_select_region (self->number_entry, 0, 0);
}

static gboolean
select_all (GtkWidget *entry, GdkFrameClock *clock, gpointer self)
{
  if (!NQ_PLACE_ENTRY (self)->is_edited && gtk_widget_get_focus_child (entry) != NULL)
    gtk_editable_select_region (GTK_EDITABLE (entry), 0, -1);
  return G_SOURCE_REMOVE;
}

/* A click is for typing another number. It has yet to place its cursor. */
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

void
nq_place_entry_set_up (NqPlaceEntry *self, NqCounter *counter, NqSolutionList *list)
{
  self->counter = g_object_ref (counter);
  self->list = g_object_ref (list);
  g_signal_connect_object (counter, "changed", G_CALLBACK (on_counter_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (list, "selected", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
}

static void
nq_place_entry_dispose (GObject *object)
{
  G_OBJECT_CLASS (nq_place_entry_parent_class)->dispose (object);
  g_clear_object (&NQ_PLACE_ENTRY (object)->list);
  g_clear_object (&NQ_PLACE_ENTRY (object)->counter);
}

static void
nq_place_entry_class_init (NqPlaceEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_place_entry_dispose;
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
