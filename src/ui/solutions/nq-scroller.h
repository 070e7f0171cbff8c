/* The scrolling that the list and the gallery share. It goes in a GtkScrolledWindow.
 *
 * GTK's own views keep their height in an int, which some tens of millions of rows outgrow. This
 * scrolls over all the solutions in pixels that are doubles, and a subclass shows those in view.
 * It brings the cursor, which is the selected solution, into view when that moves, and has the
 * counter find more solutions as the view nears the last. */
#pragma once

#include "model/solutions/nq-rows.h"
#include "model/solutions/nq-solutions.h"

#include <gtk/gtk.h>

#define NQ_TYPE_SCROLLER (nq_scroller_get_type ())
G_DECLARE_DERIVABLE_TYPE (NqScroller, nq_scroller, NQ, SCROLLER, GtkWidget)

/* Each allocation calls both of these, and gtk_widget_queue_resize() asks for one. It may add
 * children, and so resize the ancestors, which are then only drawn in the same frame if their own
 * allocation is under way. */
struct _NqScrollerClass
{
  GtkWidgetClass parent_class;

  NqRows (*lay_out) (NqScroller *self, int width, int height);

  /* Allocates the children, with the view @top pixels down the rows. */
  void (*show) (NqScroller *self, double top, NqRange in_view);
};

/* Call it once, before the view is shown. */
void nq_scroller_set_model (NqScroller *self, NqSolutions *model);
NqSolutions *nq_scroller_get_model (NqScroller *self);

/* As they were last laid out. */
const NqRows *nq_scroller_get_rows (NqScroller *self);

/* How many whole rows fit the view; at least 1. */
int nq_scroller_get_page_rows (NqScroller *self);

/* The cell of solution @number, in the widget's coordinates. */
NqRect nq_scroller_get_cell (NqScroller *self, guint64 number);

/* The number of the solution at a point of the widget, or 0. */
guint64 nq_scroller_pick (NqScroller *self, double x, double y);

/* The point in view that is nearest to the middle of the cursor's cell. */
GdkRectangle nq_scroller_locate_cursor (NqScroller *self);
void nq_scroller_reveal_cursor (NqScroller *self);
