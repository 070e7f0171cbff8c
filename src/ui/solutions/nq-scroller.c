#include "ui/solutions/nq-scroller.h"

#include <math.h>

typedef struct
{
  NqSolutions *model;
  GtkAdjustment *adjustment;
  NqRows rows;
  gboolean reveal_pending;
  gboolean is_allocating;
} NqScrollerPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (NqScroller,
                                  nq_scroller,
                                  GTK_TYPE_WIDGET,
                                  G_ADD_PRIVATE (NqScroller)
                                      G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static NqScrollerPrivate *
get_private (gpointer self)
{
  return nq_scroller_get_instance_private (self);
}

NqSolutions *
nq_scroller_get_model (NqScroller *self)
{
  return get_private (self)->model;
}

const NqRows *
nq_scroller_get_rows (NqScroller *self)
{
  return &get_private (self)->rows;
}

static double
get_top (NqScroller *self)
{
  return round (gtk_adjustment_get_value (get_private (self)->adjustment));
}

static int
get_height (NqScroller *self)
{
  return (int) gtk_adjustment_get_page_size (get_private (self)->adjustment);
}

static NqRange
get_in_view (NqScroller *self)
{
  return nq_rows_get_range (nq_scroller_get_rows (self), get_top (self), get_height (self));
}

static guint64
get_cursor (NqScroller *self)
{
  return MAX (nq_solution_list_get_selected (nq_solutions_get_list (get_private (self)->model)), 1);
}

/* Right-to-left languages have the first column on the right. */
static double
mirror (NqScroller *self, double x, double width)
{
  return gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL
             ? gtk_widget_get_width (GTK_WIDGET (self)) - x - width
             : x;
}

int
nq_scroller_get_page_rows (NqScroller *self)
{
  const NqRows *rows = nq_scroller_get_rows (self);

  return MAX ((get_height (self) - 2 * rows->margin) / rows->row_height, 1);
}

NqRect
nq_scroller_get_cell (NqScroller *self, guint64 number)
{
  NqRect cell = nq_rows_get_cell (nq_scroller_get_rows (self), number);

  return (NqRect){ mirror (self, cell.x, cell.width), cell.y - get_top (self), cell.width,
                   cell.height };
}

guint64
nq_scroller_pick (NqScroller *self, double x, double y)
{
  return nq_rows_pick (nq_scroller_get_rows (self),
                       (NqPoint){ mirror (self, x, 0), y + get_top (self) });
}

GdkRectangle
nq_scroller_locate_cursor (NqScroller *self)
{
  NqRect cell = nq_scroller_get_cell (self, get_cursor (self));

  return (GdkRectangle){ (int) (cell.x + cell.width / 2),
                         (int) CLAMP (cell.y + cell.height / 2, 0, get_height (self)), 1, 1 };
}

void
nq_scroller_reveal_cursor (NqScroller *self)
{
  get_private (self)->reveal_pending = TRUE;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* Where the view goes when the rows become @rows, so that the cursor, or else the first solution in
 * view, stays where it is. */
static double
keep_place (NqScroller *self, const NqRows *rows)
{
  NqScrollerPrivate *priv = get_private (self);
  NqRange in_view = get_in_view (self);
  guint64 number =
      nq_range_contains (in_view, get_cursor (self)) ? get_cursor (self) : in_view.first;

  if (priv->rows.columns == rows->columns && priv->rows.row_height == rows->row_height)
    return get_top (self);
  priv->reveal_pending |= number == get_cursor (self);
  return nq_rows_get_cell (rows, number).y - nq_scroller_get_cell (self, number).y;
}

static void
nq_scroller_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NqScroller *self = NQ_SCROLLER (widget);
  NqScrollerPrivate *priv = get_private (self);
  NqRows rows;
  double top;

  priv->is_allocating = TRUE;
  rows = NQ_SCROLLER_GET_CLASS (self)->lay_out (self, width, height);
  top = keep_place (self, &rows);
  priv->rows = rows;
  if (priv->reveal_pending && get_cursor (self) <= rows.count)
    {
      priv->reveal_pending = FALSE;
      top = nq_rows_reveal (&rows, get_cursor (self), top, height);
    }
  gtk_adjustment_configure (priv->adjustment, top, 0, MAX (rows.height, height), rows.row_height,
                            0.9 * height, height);
  NQ_SCROLLER_GET_CLASS (self)->show (self, get_top (self), get_in_view (self));
  priv->is_allocating = FALSE;
}

static void
on_scrolled (NqScroller *self)
{
  NqRange in_view = get_in_view (self);

  if (get_private (self)->is_allocating)
    return;
  nq_counter_want (nq_solutions_get_counter (nq_scroller_get_model (self)),
                   in_view.first + 2 * in_view.limit);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* Only a new catalog removes rows. Going to the top also ends an animated scroll. */
static void
on_items_changed (NqScroller *self, guint position, guint removed)
{
  if (removed == 0)
    return;
  gtk_adjustment_set_value (get_private (self)->adjustment, 0);
  nq_scroller_reveal_cursor (self);
}

void
nq_scroller_set_model (NqScroller *self, NqSolutions *model)
{
  NqSolutionList *list = nq_solutions_get_list (model);

  get_private (self)->model = g_object_ref (model);
  g_signal_connect_object (nq_solutions_get_counter (model), "notify::tally",
                           G_CALLBACK (gtk_widget_queue_resize), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (list, "items-changed", G_CALLBACK (on_items_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (list, "notify::selected", G_CALLBACK (nq_scroller_reveal_cursor), self,
                           G_CONNECT_SWAPPED);
}

static void
nq_scroller_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_VADJUSTMENT)
    g_value_set_object (value, get_private (object)->adjustment);
  else
    g_param_value_set_default (pspec, value);
}

/* It never scrolls sideways, and it stays in one scrolled window, whose adjustment it keeps. */
static void
nq_scroller_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  NqScrollerPrivate *priv = get_private (object);

  if (id == PROP_VADJUSTMENT && g_value_get_object (value) != NULL &&
      g_set_object (&priv->adjustment, g_value_get_object (value)))
    g_signal_connect_object (priv->adjustment, "value-changed", G_CALLBACK (on_scrolled), object,
                             G_CONNECT_SWAPPED);
}

static void
nq_scroller_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_last_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (nq_scroller_parent_class)->dispose (object);
}

static void
nq_scroller_finalize (GObject *object)
{
  g_clear_object (&get_private (object)->adjustment);
  g_clear_object (&get_private (object)->model);
  G_OBJECT_CLASS (nq_scroller_parent_class)->finalize (object);
}

static void
nq_scroller_class_init (NqScrollerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = nq_scroller_get_property;
  object_class->set_property = nq_scroller_set_property;
  object_class->dispose = nq_scroller_dispose;
  object_class->finalize = nq_scroller_finalize;
  GTK_WIDGET_CLASS (klass)->size_allocate = nq_scroller_size_allocate;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}

static void
nq_scroller_init (NqScroller *self)
{
  get_private (self)->rows = nq_rows_for_list (0, 1, 1, 0);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
