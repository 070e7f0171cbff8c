/* Two adjustments say where the list is: the view's own, in pixels within the span, and
 * the scroll bar's, in rows among all solutions. Each follows the other. */
#include "ui/solutions/nq-solution-sidebar.h"

#include "ui/nq-compat.h"
#include "ui/solutions/nq-solution-row.h"
#include "ui/solutions/nq-solution-selection.h"

#include <math.h>

struct _NqSolutionSidebar
{
  NqSolutionsPart parent_instance;

  GtkListView *view;
  GtkAdjustment *pixels;
  GtkAdjustment *rows;
  GtkWidget *scrollbar;
  GtkPopoverMenu *menu;

  NqCounter *counter; /* the model owns this and the list */
  NqSolutionList *list;
  gboolean following;      /* one adjustment is being set from the other */
  gboolean reveal_pending; /* the selection is still to be scrolled into view */
  gboolean is_stale;       /* the view has new rows, and still has the old rows' height */
  guint sync_source;
};

G_DEFINE_FINAL_TYPE (NqSolutionSidebar, nq_solution_sidebar, NQ_TYPE_SOLUTIONS_PART)

/* 0 until the view has laid out the rows that the model has now. */
static double
get_row_height (NqSolutionSidebar *self)
{
  guint n_items = g_list_model_get_n_items (G_LIST_MODEL (self->list));
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->view));
  int height = 0;

  if (row != NULL && !self->is_stale)
    gtk_widget_measure (row, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  return gtk_adjustment_get_upper (self->pixels) >= (double) height * n_items ? height : 0;
}

static void
follow_view (NqSolutionSidebar *self)
{
  double height = get_row_height (self);
  double count = (double) nq_counter_get_tally (self->counter)->count;
  double page;
  double top;

  if (height == 0 && count > 0)
    return;
  page = gtk_adjustment_get_page_size (self->pixels) / MAX (height, 1);
  top = (double) nq_solution_list_get_offset (self->list) +
        gtk_adjustment_get_value (self->pixels) / MAX (height, 1);

  self->following = TRUE;
  gtk_adjustment_configure (self->rows, top, 0, MAX (count, page), 1, page, page);
  self->following = FALSE;
  gtk_widget_set_opacity (self->scrollbar, count > page);
  nq_counter_want (self->counter, (guint64) (top + MIN (page, count)));
}

/* Puts the row with @top rows above it at the top of the view. */
static void
scroll_to (NqSolutionSidebar *self, double top)
{
  nq_solution_list_reach (self->list, (guint64) top + 1);
  gtk_adjustment_set_value (
      self->pixels,
      round ((top - (double) nq_solution_list_get_offset (self->list)) * get_row_height (self)));
}

static void
reveal_selection (NqSolutionSidebar *self)
{
  double row = (double) nq_solution_list_get_selected (self->list) - 1;
  double top = gtk_adjustment_get_value (self->rows);
  double page = gtk_adjustment_get_page_size (self->rows);

  if (row < top - page || row > top + 2 * page)
    top = row - floor (page / 2);
  else
    top = CLAMP (top, MIN (row + 1.2 - page, row), row);
  scroll_to (self, MAX (top, 0));
}

static gboolean
sync_now (gpointer data)
{
  NqSolutionSidebar *self = data;

  self->sync_source = 0;
  follow_view (self);
  if (get_row_height (self) == 0 || nq_solution_list_is_growing (self->list))
    return G_SOURCE_REMOVE;

  if (self->reveal_pending &&
      nq_solution_list_get_selected (self->list) <= nq_counter_get_tally (self->counter)->count)
    {
      self->reveal_pending = FALSE;
      reveal_selection (self);
    }
  else
    {
      guint64 offset = nq_solution_list_get_offset (self->list);
      double top = gtk_adjustment_get_value (self->rows);

      nq_solution_list_reach (self->list, (guint64) top + 1);
      if (offset != nq_solution_list_get_offset (self->list))
        scroll_to (self, top);
    }
  follow_view (self);
  return G_SOURCE_REMOVE;
}

/* The view changes its adjustment during layout, when nothing else may be moved. */
static void
queue_sync (NqSolutionSidebar *self)
{
  if (self->sync_source == 0 && self->list != NULL)
    self->sync_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, sync_now, self, NULL);
}

static void
on_items_changed (NqSolutionSidebar *self, guint position, guint removed)
{
  if (removed == 0)
    return;
  self->is_stale = TRUE;
  nq_compat_stop_scrolling (self->view);
}

static void
nq_solution_sidebar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  NqSolutionSidebar *self = NQ_SOLUTION_SIDEBAR (widget);

  if (self->is_stale)
    queue_sync (self);
  self->is_stale = FALSE;
  GTK_WIDGET_CLASS (nq_solution_sidebar_parent_class)->snapshot (widget, snapshot);
}

static void
on_scrollbar_moved (NqSolutionSidebar *self)
{
  if (self->following || get_row_height (self) == 0)
    return;
  scroll_to (self, gtk_adjustment_get_value (self->rows));
  queue_sync (self);
}

static void
on_selected (NqSolutionSidebar *self)
{
  self->reveal_pending = TRUE;
  queue_sync (self);
}

static void
pop_up_menu (NqSolutionSidebar *self, double x, double y)
{
  gtk_popover_set_pointing_to (GTK_POPOVER (self->menu), &(GdkRectangle){ (int) x, (int) y, 1, 1 });
  gtk_popover_popup (GTK_POPOVER (self->menu));
}

void
nq_solution_sidebar_show_menu (NqSolutionSidebar *self)
{
  double row =
      (double) nq_solution_list_get_selected (self->list) - gtk_adjustment_get_value (self->rows);
  GtkWidget *view = GTK_WIDGET (self->view);

  pop_up_menu (self, gtk_widget_get_width (view) / 2.0,
               CLAMP (row * get_row_height (self), 0, gtk_widget_get_height (view)));
}

static void
on_long_press (NqSolutionSidebar *self, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  GtkWidget *row;

  while (picked != NULL && gtk_widget_get_parent (picked) != GTK_WIDGET (self->view))
    picked = gtk_widget_get_parent (picked);
  row = picked != NULL ? gtk_widget_get_first_child (picked) : NULL;
  if (!NQ_IS_SOLUTION_ROW (row))
    return;

  nq_solutions_go_to (
      nq_solutions_part_get_model (NQ_SOLUTIONS_PART (self)),
      nq_solution_item_get_number (nq_solution_row_get_item (NQ_SOLUTION_ROW (row))));
  pop_up_menu (self, x, y);
}

static void
on_right_click (NqSolutionSidebar *self, int n_press, double x, double y)
{
  on_long_press (self, x, y);
}

static void
on_row_setup (NqSolutionSidebar *self, GtkListItem *list_item)
{
  gtk_list_item_set_child (list_item, nq_solution_row_new (self->rows));
  gtk_list_item_set_activatable (list_item, FALSE);
}

static void
on_row_bind (GtkListItemFactory *factory, GtkListItem *list_item)
{
  nq_solution_row_set_item (NQ_SOLUTION_ROW (gtk_list_item_get_child (list_item)),
                            gtk_list_item_get_item (list_item));
}

static void
on_row_unbind (GtkListItemFactory *factory, GtkListItem *list_item)
{
  nq_solution_row_set_item (NQ_SOLUTION_ROW (gtk_list_item_get_child (list_item)), NULL);
}

guint
nq_solution_sidebar_get_page_rows (NqSolutionSidebar *self)
{
  return (guint) MAX (gtk_adjustment_get_page_size (self->rows), 1);
}

static void
nq_solution_sidebar_set_up (NqSolutionsPart *part, NqSolutions *model)
{
  NqSolutionSidebar *self = NQ_SOLUTION_SIDEBAR (part);
  g_autoptr (GtkSelectionModel) selection = nq_solution_selection_new (model);

  self->counter = nq_solutions_get_counter (model);
  self->list = nq_solutions_get_list (model);
  gtk_list_view_set_model (self->view, selection);
  g_signal_connect_object (self->counter, "notify::tally", G_CALLBACK (queue_sync), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "items-changed", G_CALLBACK (on_items_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
}

static void
nq_solution_sidebar_dispose (GObject *object)
{
  NqSolutionSidebar *self = NQ_SOLUTION_SIDEBAR (object);

  g_clear_handle_id (&self->sync_source, g_source_remove);
  self->list = NULL;
  G_OBJECT_CLASS (nq_solution_sidebar_parent_class)->dispose (object);
}

static void
nq_solution_sidebar_class_init (NqSolutionSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_solution_sidebar_dispose;
  NQ_SOLUTIONS_PART_CLASS (klass)->set_up = nq_solution_sidebar_set_up;
  widget_class->snapshot = nq_solution_sidebar_snapshot;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nqueens/solutions/nq-solution-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSolutionSidebar, view);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionSidebar, pixels);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionSidebar, rows);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionSidebar, scrollbar);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionSidebar, menu);
  gtk_widget_class_bind_template_callback (widget_class, queue_sync);
  gtk_widget_class_bind_template_callback (widget_class, on_scrollbar_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_long_press);
  gtk_widget_class_bind_template_callback (widget_class, on_right_click);
  gtk_widget_class_bind_template_callback (widget_class, on_row_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_row_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_row_unbind);
}

static void
nq_solution_sidebar_init (NqSolutionSidebar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
