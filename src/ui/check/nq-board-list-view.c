#include "ui/check/nq-board-list-view.h"

#include "ui/check/nq-board-row.h"
#include "ui/nq-compat.h"
#include "ui/nq-drop-down.h"

struct _NqBoardListView
{
  AdwBin parent_instance;

  GtkDropDown *filter;
  GtkListView *view;

  NqReport *report;
  GtkSingleSelection *selection; /* the view's, or NULL */
};

G_DEFINE_FINAL_TYPE (NqBoardListView, nq_board_list_view, ADW_TYPE_BIN)

static void
on_filter_chosen (NqBoardListView *self)
{
  nq_report_set_list (self->report, gtk_drop_down_get_selected (self->filter));
}

static void
on_check_changed (NqBoardListView *self)
{
  g_auto (GStrv) names = NULL;

  if (nq_report_get_check (self->report) == NULL)
    return;
  names = nq_report_name_lists (self->report);
  nq_drop_down_refill (self->filter, (const char *const *) names, nq_report_get_list (self->report),
                       G_CALLBACK (on_filter_chosen), self);
}

static void
on_boards_changed (NqBoardListView *self)
{
  NqBoardListModel *boards = nq_report_get_boards (self->report);

  nq_compat_stop_scrolling (self->view);
  gtk_list_view_set_model (self->view, NULL);
  self->selection = NULL;
  if (boards == NULL)
    return;

  self->selection = gtk_single_selection_new (G_LIST_MODEL (g_object_ref (boards)));
  g_object_bind_property (self->report, "selected", self->selection, "selected",
                          G_BINDING_BIDIRECTIONAL);
  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (self->selection));
  g_object_unref (self->selection);
}

void
nq_board_list_view_follow (NqBoardListView *self, NqReport *report)
{
  self->report = report;
  g_signal_connect_object (report, "notify::check", G_CALLBACK (on_check_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (report, "notify::boards", G_CALLBACK (on_boards_changed), self,
                           G_CONNECT_SWAPPED);
}

void
nq_board_list_view_scroll_to_selected (NqBoardListView *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u",
                              gtk_single_selection_get_selected (self->selection));
}

static void
on_row_setup (NqBoardListView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (NQ_TYPE_BOARD_ROW, NULL));
  gtk_list_item_set_activatable (item, FALSE);
}

static void
on_row_bind (NqBoardListView *self, GtkListItem *item)
{
  NqBoardListModel *boards = NQ_BOARD_LIST_MODEL (gtk_single_selection_get_model (self->selection));
  g_auto (NqListedBoard) listed =
      nq_board_list_model_get (boards, gtk_list_item_get_position (item));

  nq_board_row_show (NQ_BOARD_ROW (gtk_list_item_get_child (item)), &listed);
}

static void
nq_board_list_view_class_init (NqBoardListViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nqueens/check/nq-board-list-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NqBoardListView, filter);
  gtk_widget_class_bind_template_child (widget_class, NqBoardListView, view);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_row_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_row_bind);
}

static void
nq_board_list_view_init (NqBoardListView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
