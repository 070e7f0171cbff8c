/* Where the gallery's boards go, and how large they are. Heights are doubles, since the rows of a
 * long list outgrow an int. */
#pragma once

#include "core/nq-search.h"
#include "draw/nq-geometry.h"

/* Around a board, inside its cell. */
#define NQ_GALLERY_PADDING 4

/* The largest boards that all fit the view, or ones of a readable size if there are too many. */
#define NQ_GALLERY_FIT 0

typedef struct
{
  int size;
  guint64 count;
  gboolean is_complete;
  int width; /* of the view */
  int height;
  int label_width; /* of the longest number */
  int label_height;
  int zoom; /* the side that a board should have, or NQ_GALLERY_FIT */
} NqGalleryRequest;

typedef struct
{
  guint64 count;
  int side; /* of a board, with its frame */
  int columns;
  int cell_width;
  int cell_height;
  int column_width; /* with the gap between two cells, as is the next */
  int row_height;
  int left;
  double height; /* of all the rows, with the margins */
} NqGalleryLayout;

NqGalleryLayout nq_gallery_layout_new (const NqGalleryRequest *request);

/* The zoom that is one step larger, for a @direction of 1, or smaller, for −1, than boards of
 * @side. It is 0 if there is none. */
int nq_gallery_layout_step_zoom (const NqGalleryRequest *request, int side, int direction);

NqRect nq_gallery_layout_get_cell (const NqGalleryLayout *self, guint64 number);

/* The number of the cell at @point, or 0. */
guint64 nq_gallery_layout_pick (const NqGalleryLayout *self, NqPoint point);

/* The cells of the rows that show between @top and @top + @height. */
NqRange nq_gallery_layout_get_range (const NqGalleryLayout *self, double top, double height);

/* Where a view that is at @top should scroll to, to show the cell of @number whole. */
double nq_gallery_layout_reveal (const NqGalleryLayout *self,
                                 guint64 number,
                                 double top,
                                 double height);
