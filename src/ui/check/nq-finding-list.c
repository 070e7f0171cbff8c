#include "ui/check/nq-finding-list.h"

#include "text/nq-number.h"
#include "ui/check/nq-finding-row.h"
#include "ui/check/nq-places.h"

#include <glib/gi18n.h>

/* GtkListView keeps its height in an int. */
#define MAX_ROWS 1000000

struct _NqFindingList
{
  AdwBin parent_instance;

  GtkDropDown *filter;
  GtkStringList *filter_names;
  GtkListView *view;
  GtkLabel *note;

  const NqCheck *check;
  NqFindings findings;
  GtkSingleSelection *selection; /* the view's */
};

G_DEFINE_FINAL_TYPE (NqFindingList, nq_finding_list, ADW_TYPE_BIN)

static guint selected_signal;

static void
announce (NqFindingList *self)
{
  g_signal_emit (self, selected_signal, 0);
}

static void
clear_view (NqFindingList *self)
{
  /* This ends any gliding scroll, which would run on past the end of the next list. */
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), 0);
  gtk_list_view_set_model (self->view, NULL);
  self->selection = NULL;
}

static void
on_filter_chosen (NqFindingList *self)
{
  g_autoptr (GtkSingleSelection) selection = NULL;
  g_autofree char *note = NULL;
  guint length;

  if (self->check == NULL)
    return;

  clear_view (self);
  self->findings = gtk_drop_down_get_selected (self->filter);
  length = MIN (nq_findings_count_kept (self->check, self->findings), MAX_ROWS);
  self->selection = selection = gtk_single_selection_new (nq_places_new (length));
  g_signal_connect_object (selection, "notify::selected", G_CALLBACK (announce), self,
                           G_CONNECT_SWAPPED);
  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (selection));

  note = g_strdup_printf (_ ("The first %s are listed"), nq_number (length).text);
  gtk_label_set_text (self->note, note);
  gtk_widget_set_visible (GTK_WIDGET (self->note),
                          length < nq_findings_count (self->check, self->findings));
  announce (self);
}

static NqFindings
choose_first (const NqCheck *check)
{
  if (check->wrong->len > 0)
    return NQ_FINDINGS_WRONG;
  if (check->repeats->len > 0)
    return NQ_FINDINGS_REPEATS;
  return check->n_read > 0 ? NQ_FINDINGS_ALL : NQ_FINDINGS_MISSING;
}

void
nq_finding_list_show (NqFindingList *self, const NqCheck *check)
{
  g_auto (GStrv) names = g_new0 (char *, NQ_N_FINDINGS + 1);

  clear_view (self);
  self->check = NULL;
  if (check == NULL)
    return;

  names[NQ_FINDINGS_ALL] = g_strdup_printf (_ ("All Boards (%s)"), nq_number (check->n_read).text);
  names[NQ_FINDINGS_WRONG] = g_strdup_printf (_ ("Wrong (%s)"), nq_number (check->wrong->len).text);
  names[NQ_FINDINGS_REPEATS] =
      g_strdup_printf (_ ("Repeats (%s)"), nq_number (check->repeats->len).text);
  names[NQ_FINDINGS_MISSING] =
      check->knows_total ? g_strdup_printf (_ ("Missing (%s)"), nq_number (check->n_missing).text)
                         : NULL;
  gtk_string_list_splice (self->filter_names, 0,
                          g_list_model_get_n_items (G_LIST_MODEL (self->filter_names)),
                          (const char *const *) names);
  gtk_drop_down_set_selected (self->filter, check->knows_total || check->n_read > 0
                                                ? choose_first (check)
                                                : NQ_FINDINGS_ALL);

  self->check = check;
  on_filter_chosen (self);
}

gboolean
nq_finding_list_get_selected (NqFindingList *self, NqFinding *finding)
{
  guint place = self->selection != NULL ? gtk_single_selection_get_selected (self->selection)
                                        : GTK_INVALID_LIST_POSITION;

  if (place != GTK_INVALID_LIST_POSITION)
    *finding = nq_findings_get (self->check, self->findings, place);
  return place != GTK_INVALID_LIST_POSITION;
}

void
nq_finding_list_move (NqFindingList *self, int steps)
{
  gint64 length =
      self->selection != NULL ? g_list_model_get_n_items (G_LIST_MODEL (self->selection)) : 0;
  guint place;

  if (length == 0)
    return;
  place =
      CLAMP ((gint64) gtk_single_selection_get_selected (self->selection) + steps, 0, length - 1);
  gtk_single_selection_set_selected (self->selection, place);
  gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", place);
}

static void
on_row_setup (NqFindingList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (NQ_TYPE_FINDING_ROW, NULL));
  gtk_list_item_set_activatable (item, FALSE);
}

static void
on_row_bind (NqFindingList *self, GtkListItem *item)
{
  g_auto (NqFinding) finding =
      nq_findings_get (self->check, self->findings, gtk_list_item_get_position (item));

  nq_finding_row_show (NQ_FINDING_ROW (gtk_list_item_get_child (item)), &finding);
}

static void
nq_finding_list_class_init (NqFindingListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  selected_signal = g_signal_new ("selected", NQ_TYPE_FINDING_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/check/nq-finding-list.ui");
  gtk_widget_class_bind_template_child (widget_class, NqFindingList, filter);
  gtk_widget_class_bind_template_child (widget_class, NqFindingList, filter_names);
  gtk_widget_class_bind_template_child (widget_class, NqFindingList, view);
  gtk_widget_class_bind_template_child (widget_class, NqFindingList, note);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_row_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_row_bind);
}

static void
nq_finding_list_init (NqFindingList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
