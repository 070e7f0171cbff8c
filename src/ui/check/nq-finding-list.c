#include "ui/check/nq-finding-list.h"

#include "ui/check/nq-finding-row.h"
#include "ui/nq-compat.h"
#include "ui/nq-drop-down.h"

struct _NqFindingList
{
  AdwBin parent_instance;

  GtkDropDown *filter;
  GtkListView *view;

  NqReport *report;
  GtkSingleSelection *selection; /* the view's, or NULL */
};

G_DEFINE_FINAL_TYPE (NqFindingList, nq_finding_list, ADW_TYPE_BIN)

static void
on_filter_chosen (NqFindingList *self)
{
  nq_report_set_filter (self->report, gtk_drop_down_get_selected (self->filter));
}

static void
on_check_changed (NqFindingList *self)
{
  g_auto (GStrv) names = NULL;

  if (nq_report_get_check (self->report) == NULL)
    return;
  names = nq_report_name_filters (self->report);
  nq_drop_down_refill (self->filter, (const char *const *) names,
                       nq_report_get_filter (self->report), G_CALLBACK (on_filter_chosen), self);
}

static void
on_findings_changed (NqFindingList *self)
{
  NqFindingModel *findings = nq_report_get_findings (self->report);

  nq_compat_stop_scrolling (self->view);
  gtk_list_view_set_model (self->view, NULL);
  self->selection = NULL;
  if (findings == NULL)
    return;

  self->selection = gtk_single_selection_new (G_LIST_MODEL (g_object_ref (findings)));
  g_object_bind_property (self->report, "selected", self->selection, "selected",
                          G_BINDING_BIDIRECTIONAL);
  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (self->selection));
  g_object_unref (self->selection);
}

void
nq_finding_list_follow (NqFindingList *self, NqReport *report)
{
  self->report = report;
  g_signal_connect_object (report, "notify::check", G_CALLBACK (on_check_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (report, "notify::findings", G_CALLBACK (on_findings_changed), self,
                           G_CONNECT_SWAPPED);
}

void
nq_finding_list_scroll_to_selected (NqFindingList *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u",
                              gtk_single_selection_get_selected (self->selection));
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
  NqFindingModel *findings = NQ_FINDING_MODEL (gtk_single_selection_get_model (self->selection));
  g_auto (NqFinding) finding = nq_finding_model_get (findings, gtk_list_item_get_position (item));

  nq_finding_row_show (NQ_FINDING_ROW (gtk_list_item_get_child (item)), &finding);
}

static void
nq_finding_list_class_init (NqFindingListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/check/nq-finding-list.ui");
  gtk_widget_class_bind_template_child (widget_class, NqFindingList, filter);
  gtk_widget_class_bind_template_child (widget_class, NqFindingList, view);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_row_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_row_bind);
}

static void
nq_finding_list_init (NqFindingList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
