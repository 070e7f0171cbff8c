/* Where the solutions go in the gallery and in the list, and how large the gallery's boards are.
 * Heights are doubles, since the rows of a long list outgrow an int. */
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
  int zoom;              /* the side that a board should have, or NQ_GALLERY_FIT */
  gboolean is_presented; /* then only the view limits a board */
} NqGalleryRequest;

typedef struct
{
  guint64 count;
  int side; /* of a gallery's board, with its frame */
  int columns;
  int cell_width;
  int cell_height;
  int column_width; /* with the gap between two cells, as is the next */
  int row_height;
  int left;
  int margin;    /* above the first row, and below the last */
  double height; /* of all the rows, with the margins */
} NqRows;

NqRows nq_rows_for_list (guint64 count, int width, int row_height, int margin);
NqRows nq_rows_for_gallery (const NqGalleryRequest *request);

/* The zoom that is one step larger, for a @direction of 1, or smaller, for −1, than boards of
 * @side. It is 0 if there is none. */
int nq_gallery_step_zoom (const NqGalleryRequest *request, int side, int direction);

NqRect nq_rows_get_cell (const NqRows *self, guint64 number);

/* The number of the cell at @point, or 0. */
guint64 nq_rows_pick (const NqRows *self, NqPoint point);

/* The cells of the rows that show between @top and @top + @height. */
NqRange nq_rows_get_range (const NqRows *self, double top, double height);

/* Where a view that is at @top should scroll to, to show the cell of @number whole. */
double nq_rows_reveal (const NqRows *self, guint64 number, double top, double height);

gboolean nq_range_contains (NqRange range, guint64 number);
