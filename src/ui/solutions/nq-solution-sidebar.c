#include "ui/solutions/nq-solution-sidebar.h"

#include "ui/solutions/nq-solution-row.h"
#include "ui/solutions/nq-solution-selection.h"

/* How many rows are filled in above the view, and below it. */
#define NEAR_ROWS 12

struct _NqSolutionSidebar
{
  NqScroller parent_instance;

  GtkWidget *view;
  GtkAdjustment *span; /* the view's own, in pixels within the span */
  GtkPopover *menu;

  double placed; /* the value that it was last given */
  gboolean is_placing;
  NqRange near;
};

G_DEFINE_FINAL_TYPE (NqSolutionSidebar, nq_solution_sidebar, NQ_TYPE_SCROLLER)

static void
allocate_view (NqSolutionSidebar *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_measure (self->view, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (self->view, gtk_widget_get_width (widget), gtk_widget_get_height (widget),
                       -1, NULL);
}

/* The view can only be scrolled once it has laid out the rows that it has now. It also scrolls by
 * itself, to show the row with the focus, and then the whole list follows. */
static NqRows
nq_solution_sidebar_lay_out (NqScroller *scroller, int width, int height)
{
  NqSolutionSidebar *self = NQ_SOLUTION_SIDEBAR (scroller);
  NqCounter *counter = nq_solutions_get_counter (nq_scroller_get_model (scroller));
  GtkAdjustment *whole = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self));
  GtkWidget *row = gtk_widget_get_first_child (self->view);
  int row_height = 1;
  double moved;

  if (row != NULL)
    gtk_widget_measure (row, GTK_ORIENTATION_VERTICAL, -1, &row_height, NULL, NULL, NULL);
  self->is_placing = TRUE;
  allocate_view (self);
  moved = gtk_adjustment_get_value (self->span) - self->placed;
  if (ABS (moved) > 1)
    gtk_adjustment_set_value (whole, gtk_adjustment_get_value (whole) + moved);
  return nq_rows_for_list (nq_counter_get_tally (counter)->count, width, row_height,
                           (height - gtk_widget_get_height (self->view)) / 2);
}

static void
nq_solution_sidebar_show (NqScroller *scroller, double top, NqRange in_view)
{
  NqSolutionSidebar *self = NQ_SOLUTION_SIDEBAR (scroller);
  NqSolutionList *list = nq_solutions_get_list (nq_scroller_get_model (scroller));
  double row_height = nq_scroller_get_rows (scroller)->row_height;

  self->near = (NqRange){ in_view.first - MIN (in_view.first, NEAR_ROWS),
                          NEAR_ROWS + in_view.limit + NEAR_ROWS };
  nq_solution_list_reach (list, in_view.first);
  gtk_adjustment_set_value (self->span,
                            top - (double) nq_solution_list_get_offset (list) * row_height);
  for (GtkWidget *item = gtk_widget_get_first_child (self->view); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    nq_solution_row_fill (NQ_SOLUTION_ROW (gtk_widget_get_first_child (item)));
  allocate_view (self);
  self->placed = gtk_adjustment_get_value (self->span);
  self->is_placing = FALSE;
  gtk_popover_present (self->menu);
}

static gboolean
follow_view (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_resize (widget);
  return G_SOURCE_REMOVE;
}

/* The view changes its adjustment during layout, when it is too late to ask for another. */
static void
on_view_scrolled (NqSolutionSidebar *self)
{
  if (!self->is_placing)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), follow_view, NULL, NULL);
}

static void
pop_up_menu (NqSolutionSidebar *self, GdkRectangle point)
{
  gtk_popover_set_pointing_to (self->menu, &point);
  gtk_popover_popup (self->menu);
}

void
nq_solution_sidebar_show_menu (NqSolutionSidebar *self)
{
  pop_up_menu (self, nq_scroller_locate_cursor (NQ_SCROLLER (self)));
}

static void
on_long_press (NqSolutionSidebar *self, double x, double y)
{
  guint64 number = nq_scroller_pick (NQ_SCROLLER (self), x, y);

  if (number == 0)
    return;
  nq_solutions_go_to (nq_scroller_get_model (NQ_SCROLLER (self)), number);
  pop_up_menu (self, (GdkRectangle){ (int) x, (int) y, 1, 1 });
}

static void
on_right_click (NqSolutionSidebar *self, int n_press, double x, double y)
{
  on_long_press (self, x, y);
}

static void
on_row_setup (NqSolutionSidebar *self, GtkListItem *list_item)
{
  gtk_list_item_set_child (list_item, nq_solution_row_new (&self->near));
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

void
nq_solution_sidebar_set_up (NqSolutionSidebar *self, NqSolutions *model)
{
  g_autoptr (GtkSelectionModel) selection = nq_solution_selection_new (model);

  nq_scroller_set_model (NQ_SCROLLER (self), model);
  gtk_list_view_set_model (GTK_LIST_VIEW (self->view), selection);
}

static void
nq_solution_sidebar_class_init (NqSolutionSidebarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_SCROLLER_CLASS (klass)->lay_out = nq_solution_sidebar_lay_out;
  NQ_SCROLLER_CLASS (klass)->show = nq_solution_sidebar_show;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nqueens/solutions/nq-solution-sidebar.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSolutionSidebar, view);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionSidebar, span);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionSidebar, menu);
  gtk_widget_class_bind_template_callback (widget_class, on_view_scrolled);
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
