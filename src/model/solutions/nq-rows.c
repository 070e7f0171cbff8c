#include "model/solutions/nq-rows.h"

#include <math.h>

#define MARGIN 4
#define GAP 2
#define FRAME 2

/* Rows of large boards stand further apart, so that a number is clearly under its own. */
#define SIDES_TO_A_ROW_GAP 20

#define MIN_SIDE 48
#define MAX_SIDE 400
#define MAX_FITTED_SIDE 280
#define ZOOM_STEP 1.25

/* In pixels to a square. From the readable size up, a queen has her shape. */
#define MIN_SQUARE 4
#define READABLE_SQUARE 8
#define MIN_READABLE_SIDE 80
#define MAX_READABLE_SIDE 160

/* Squares are a whole number of pixels wide, so that they are all alike. */
static int
get_side (const NqGalleryRequest *request, int square)
{
  return square * MAX (request->size, 1) + FRAME;
}

static int
get_smallest_square (const NqGalleryRequest *request)
{
  return MAX (MIN_SQUARE, MIN_SIDE / MAX (request->size, 1));
}

/* The largest square of a board that is no wider than @side, within the limits. */
static int
get_square (const NqGalleryRequest *request, int side)
{
  int room = MIN (request->width, request->height - request->label_height) -
             2 * (MARGIN + NQ_GALLERY_PADDING);
  int widest = MIN (MIN (side, room), request->is_presented ? room : MAX_SIDE + FRAME);

  return MAX ((widest - FRAME) / MAX (request->size, 1), get_smallest_square (request));
}

static NqRows
lay_out (const NqGalleryRequest *request, int square)
{
  NqRows layout = { request->count, get_side (request, square), .margin = MARGIN };
  int width = request->width - 2 * MARGIN + GAP;
  guint64 rows;

  layout.cell_width = MAX (layout.side, request->label_width) + 2 * NQ_GALLERY_PADDING;
  layout.cell_height = NQ_GALLERY_PADDING + layout.side + request->label_height;
  layout.columns = MAX (width / (layout.cell_width + GAP), 1);
  layout.column_width = MAX (width / layout.columns, layout.cell_width + GAP);
  layout.row_height = layout.cell_height + GAP + layout.side / SIDES_TO_A_ROW_GAP;
  if (request->is_complete)
    layout.columns = (int) CLAMP (request->count, 1, (guint64) layout.columns);
  layout.left =
      (request->width - (layout.columns - 1) * layout.column_width - layout.cell_width) / 2;
  rows = (request->count + layout.columns - 1) / layout.columns;
  layout.height = (double) rows * layout.row_height + 2 * MARGIN - GAP;
  return layout;
}

/* A cell takes in a fifth of the next row, so that revealing it shows that more follow. */
NqRows
nq_rows_for_list (guint64 count, int width, int row_height, int margin)
{
  return (NqRows){ count,
                   .columns = 1,
                   .cell_width = width,
                   .cell_height = row_height * 6 / 5,
                   .column_width = width,
                   .row_height = row_height,
                   .margin = margin,
                   .height = (double) count * row_height + 2 * margin };
}

NqRows
nq_rows_for_gallery (const NqGalleryRequest *request)
{
  int readable = CLAMP (READABLE_SQUARE * request->size, MIN_READABLE_SIDE, MAX_READABLE_SIDE);

  if (request->zoom != NQ_GALLERY_FIT)
    return lay_out (request, get_square (request, request->zoom));

  for (int square = get_square (request, request->is_presented ? G_MAXINT : MAX_FITTED_SIDE);
       request->is_complete && square >= get_smallest_square (request); square--)
    {
      NqRows layout = lay_out (request, square);

      if (layout.height <= request->height)
        return layout;
    }
  return lay_out (request, get_square (request, readable + FRAME));
}

int
nq_gallery_step_zoom (const NqGalleryRequest *request, int side, int direction)
{
  int wanted = direction > 0 ? MAX ((int) (side * ZOOM_STEP), side + request->size)
                             : (int) (side / ZOOM_STEP);
  int stepped = get_side (request, get_square (request, wanted));

  return (stepped - side) * direction > 0 ? stepped : 0;
}

NqRect
nq_rows_get_cell (const NqRows *self, guint64 number)
{
  guint64 row = (number - 1) / self->columns;
  int column = (int) ((number - 1) % self->columns);

  return (NqRect){ self->left + column * self->column_width,
                   self->margin + (double) row * self->row_height, self->cell_width,
                   self->cell_height };
}

guint64
nq_rows_pick (const NqRows *self, NqPoint point)
{
  double column = floor ((point.x - self->left + (self->column_width - self->cell_width) / 2.0) /
                         self->column_width);
  double row = floor ((point.y - self->margin) / self->row_height);
  guint64 number;

  if (column < 0 || column >= self->columns || row < 0)
    return 0;
  number = (guint64) row * self->columns + (guint64) column + 1;
  return number <= self->count ? number : 0;
}

NqRange
nq_rows_get_range (const NqRows *self, double top, double height)
{
  guint64 before = (guint64) (MAX (top - self->margin, 0) / self->row_height) * self->columns;
  guint64 last =
      (guint64) ceil (MAX (top + height - self->margin, 0) / self->row_height) * self->columns;

  before = MIN (before, self->count);
  return (NqRange){ before + 1, MIN (last, self->count) - before };
}

double
nq_rows_reveal (const NqRows *self, guint64 number, double top, double height)
{
  NqRect cell = nq_rows_get_cell (self, number);

  if (cell.y < top - 1.5 * height || cell.y > top + 2 * height)
    return cell.y - floor ((height - cell.height) / 2);
  return MIN (MAX (top, cell.y + cell.height + self->margin - height), cell.y - self->margin);
}

gboolean
nq_range_contains (NqRange range, guint64 number)
{
  return number >= range.first && number - range.first < range.limit;
}
