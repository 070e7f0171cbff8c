/* The gallery's scrolling grid of boards.
 *
 * GtkGridView keeps its height in an int, and some 30 rows of widgets alive. This has cells only
 * for the boards in view and for the cursor, which keeps the focus wherever the view goes. */
#pragma once

#include "model/solutions/nq-selection.h"
#include "model/solutions/nq-solutions.h"

#include <gtk/gtk.h>

#define NQ_TYPE_GALLERY_GRID (nq_gallery_grid_get_type ())
G_DECLARE_FINAL_TYPE (NqGalleryGrid, nq_gallery_grid, NQ, GALLERY_GRID, GtkWidget)

/* Call it once, before the grid is shown. */
void nq_gallery_grid_set_up (NqGalleryGrid *self, NqSolutions *model, NqSelection *selection);

int nq_gallery_grid_get_columns (NqGalleryGrid *self);
int nq_gallery_grid_get_page_rows (NqGalleryGrid *self);

/* The number of the board at a point of the widget, or 0. */
guint64 nq_gallery_grid_pick (NqGalleryGrid *self, double x, double y);

/* The point in view that is nearest to the middle of the cursor's board. */
NqPoint nq_gallery_grid_locate_cursor (NqGalleryGrid *self);
void nq_gallery_grid_reveal_cursor (NqGalleryGrid *self);

/* One step in, for a @direction of 1, or out, for −1. With 0, the boards fit the view again, as
 * they do when their size changes. The "can-zoom-in" and "can-zoom-out" properties say whether a
 * step is left. */
void nq_gallery_grid_zoom (NqGalleryGrid *self, int direction);
