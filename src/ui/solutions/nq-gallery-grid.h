/* The gallery's scrolling grid of boards.
 *
 * GtkGridView keeps some 30 rows of widgets alive. This has cells only for the boards in view and
 * for the cursor, which keeps the focus wherever the view goes. */
#pragma once

#include "model/solutions/nq-selection.h"
#include "ui/solutions/nq-scroller.h"

#define NQ_TYPE_GALLERY_GRID (nq_gallery_grid_get_type ())
G_DECLARE_FINAL_TYPE (NqGalleryGrid, nq_gallery_grid, NQ, GALLERY_GRID, NqScroller)

/* Call it once, before the grid is shown. */
void nq_gallery_grid_set_up (NqGalleryGrid *self, NqSolutions *model, NqSelection *selection);

/* One step in, for a @direction of 1, or out, for −1. With 0, the boards fit the view again.
 * The "zoom" property is as in NqGalleryRequest, and "can-zoom-in" and "can-zoom-out" say whether a
 * step is left. Setting "presenting" makes the boards fill the view, with a zoom that is not kept.
 */
void nq_gallery_grid_zoom (NqGalleryGrid *self, int direction);
