#include "draw/nq-memory-painter.h"

#include "draw/nq-chart-painter.h"
#include "draw/nq-stamp.h"

#include <math.h>

/* A larger grid is shown in part. A row has room for all the diagonals of 8 × 8. */
#define MAX_ACROSS 15
#define MAX_MATRIX_SIDE 10
#define MIN_ACROSS 6

/* In units of the headings' type size. */
#define UNITS_ACROSS 23
#define HEADING_HEIGHT 1.55
#define INDEX_HEIGHT 1.15
#define GRID_GAP 0.5
#define LINE_GAP 0.75
#define MAX_ROW_HEIGHT 2.5
#define MIN_ROW_HEIGHT 1.5

#define CHART_SHARE 0.68 /* of the height */

#define FAINT 0.42

/* Where a grid goes. */
typedef struct
{
  const NqMemory *memory;
  const NqGrid *grid;
  double unit;
  NqRect heading;
  NqRect cell;    /* the first one that is shown */
  NqSquare first; /* and which that is */
  int n_rows;
  int n_columns;
} Placed;

static int
count_shown (const NqGrid *grid, int length)
{
  return MIN (length, grid->n_rows > 1 ? MAX_MATRIX_SIDE : MAX_ACROSS);
}

/* The height that it takes apart from its cells, in units. */
static double
measure_text (const NqGrid *grid)
{
  return HEADING_HEIGHT + (grid->has_indexes ? INDEX_HEIGHT : 0) +
         (grid->n_rows > 0 ? GRID_GAP : LINE_GAP);
}

static Placed
place (const NqMemory *memory, NqRect box, int index)
{
  Placed placed = { memory, &memory->grids[index] };
  const NqGrid *grid = placed.grid;
  double text = 0; /* the height of all the grids' text, in units */
  double text_above = 0;
  int rows = 0;
  int rows_above = 0;
  int across = MIN_ACROSS;
  double row_height;

  for (int i = 0; i < memory->n_grids; i++)
    {
      const NqGrid *other = &memory->grids[i];

      if (i == index)
        {
          text_above = text;
          rows_above = rows;
        }
      across = MAX (across, count_shown (other, other->n_columns));
      text += measure_text (other);
      rows += count_shown (other, other->n_rows);
    }
  text -= GRID_GAP;

  placed.unit = MIN (box.width / UNITS_ACROSS,
                     box.height / (text + MIN (rows, NQ_MAX_GRIDS) * MIN_ROW_HEIGHT));
  row_height = MIN ((box.height - text * placed.unit) / rows,
                    (grid->n_rows > 1 ? 1.4 : 1) * MAX_ROW_HEIGHT * placed.unit);
  box.y += (box.height - text * placed.unit - rows * row_height) / 2 + text_above * placed.unit +
           rows_above * row_height;

  placed.n_rows = count_shown (grid, grid->n_rows);
  placed.n_columns = count_shown (grid, grid->n_columns);
  placed.first =
      (NqSquare){ CLAMP (grid->center.row - placed.n_rows + 2, 0, grid->n_rows - placed.n_rows),
                  CLAMP (grid->center.column - placed.n_columns / 2, 0,
                         grid->n_columns - placed.n_columns) };
  placed.heading = (NqRect){ box.x, box.y, box.width, HEADING_HEIGHT * placed.unit };
  placed.cell = (NqRect){ box.x, box.y + placed.heading.height, box.width / across, row_height };
  if (grid->n_rows > 1)
    {
      placed.cell.x += 1.6 * placed.unit;
      placed.cell.width =
          MIN ((box.width - 1.6 * placed.unit) / placed.n_columns, 1.5 * row_height);
    }
  return placed;
}

static NqRect
get_box (const Placed *placed, int row, int column)
{
  NqRect box = placed->cell;

  box.x += (column - placed->first.column) * box.width;
  box.y += (row - placed->first.row) * box.height;
  return box;
}

NqRect
nq_memory_locate_cell (const NqMemory *memory, NqRect box, int index, NqSquare cell)
{
  Placed placed = place (memory, box, index);
  NqSquare at = { cell.row - placed.first.row, cell.column - placed.first.column };

  if (at.row < 0 || at.row >= placed.n_rows || at.column < 0 || at.column >= placed.n_columns)
    return (NqRect){ 0 };
  return get_box (&placed, cell.row, cell.column);
}

/* @amount of the way from the paper's colour to @color. */
static NqColor
weaken (const NqCanvas *canvas, NqColor color, double amount)
{
  NqColor mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (NqColor) round (amount * (color >> shift & 0xff) +
                              (1 - amount) * (canvas->palette.paper >> shift & 0xff))
             << shift;
  return mixed;
}

static NqColor
get_color (const NqCanvas *canvas, const NqGrid *grid, NqLine line)
{
  return weaken (canvas,
                 line == NQ_NO_LINE ? canvas->palette.strong_ink : canvas->palette.line_inks[line],
                 grid->is_faint ? FAINT : 1);
}

static NqPoint
get_center (NqRect box)
{
  return (NqPoint){ box.x + box.width / 2, box.y + box.height / 2 };
}

typedef struct
{
  const NqGridCell *cell;
  NqColor color;
  NqColor text_color;
  double fill;
} Face;

static void
paint_face (NqCanvas *canvas, NqRect box, gconstpointer data)
{
  const Face *face = data;
  double gap = 0.06 * MIN (box.width, box.height);

  /* The gap tells filled neighbours apart. */
  nq_canvas_add_rect (
      canvas, (NqRect){ box.x + gap, box.y + gap, box.width - 2 * gap, box.height - 2 * gap });
  nq_canvas_set_color (canvas, weaken (canvas, face->color, face->fill), 1);
  cairo_fill (canvas->cr);
  nq_canvas_draw_text (canvas, face->cell->text, get_center (box),
                       (NqTextStyle){ MIN (0.62 * box.height, 0.8 * box.width),
                                      face->fill > 0.5 ? canvas->palette.paper : face->text_color,
                                      .bold = face->cell->is_on, .max_width = 0.85 * box.width });
}

static void
paint_cell (NqCanvas *canvas,
            const Placed *placed,
            const NqGridCell *cell,
            NqRect box,
            double motion)
{
  Face face = { cell, get_color (canvas, placed->grid, cell->line),
                weaken (canvas, canvas->palette.ink, placed->grid->is_faint ? FAINT : 1),
                cell->is_on };

  if (cell->is_new)
    face.fill = fabs (face.fill - motion);
  if (cell->ring == NQ_RING_READ && !cell->is_on)
    face.fill = 0.22;
  nq_stamp (canvas, box, paint_face, &face, "cell %s %x %.2f", cell->text, face.color, face.fill);
}

static void
paint_ring (NqCanvas *canvas, const Placed *placed, const NqGridCell *cell, NqRect box)
{
  double width = 0.17 * placed->unit;

  if (cell->ring == NQ_RING_NONE)
    return;
  if (cell->ring == NQ_RING_READ)
    {
      nq_canvas_add_rect (canvas, box);
      nq_canvas_set_color (canvas, get_color (canvas, placed->grid, cell->line), 1);
      nq_canvas_stroke (canvas, 0.75 * width);
      return;
    }

  /* A gap of paper keeps the ring clear of a filled cell. */
  nq_canvas_add_rect (canvas, box);
  nq_canvas_set_color (canvas, canvas->palette.paper, 1);
  nq_canvas_stroke (canvas, 1.9 * width);
  nq_canvas_add_rect (canvas, box);
  nq_canvas_set_color (
      canvas, cell->ring == NQ_RING_WRONG ? canvas->palette.bad_ink : canvas->palette.strong_ink,
      1);
  if (cell->ring == NQ_RING_UNREAD)
    nq_canvas_stroke_dotted (canvas, 0.7 * width);
  else
    nq_canvas_stroke (canvas, width);
}

static void
paint_warning (NqCanvas *canvas, const Placed *placed, NqRect box)
{
  NqPoint corner = { box.x + box.width - 0.15 * placed->unit, box.y + 0.15 * placed->unit };

  nq_canvas_add_circle (canvas, corner, 0.46 * placed->unit);
  nq_canvas_set_color (canvas, canvas->palette.bad_ink, 1);
  cairo_fill_preserve (canvas->cr);
  nq_canvas_set_color (canvas, canvas->palette.paper, 1);
  nq_canvas_stroke (canvas, 0.08 * placed->unit);
  nq_canvas_draw_text (canvas, "!", corner,
                       (NqTextStyle){ 0.72 * placed->unit, canvas->palette.paper, .bold = TRUE });
}

static void
paint_index (NqCanvas *canvas,
             const Placed *placed,
             int index,
             NqPoint at,
             gboolean is_focus,
             gboolean hides_more)
{
  NqColor color = is_focus ? canvas->palette.strong_ink : canvas->palette.ink;
  char text[12];

  g_snprintf (text, sizeof text, "%d", index);
  nq_canvas_draw_text (canvas, hides_more ? "…" : text, at,
                       (NqTextStyle){ (is_focus ? 0.95 : 0.78) * placed->unit,
                                      weaken (canvas, color, placed->grid->is_faint ? FAINT : 1),
                                      .bold = is_focus, .max_width = placed->cell.width });
}

static gboolean
hides_more (int index, int first, int n_shown, int length)
{
  return (index == first && first > 0) || (index == first + n_shown - 1 && index < length - 1);
}

/* The lines between the cells, and their indexes. */
static void
paint_ruling (NqCanvas *canvas, NqRect around, gconstpointer data)
{
  const Placed *placed = data;
  const NqGrid *grid = placed->grid;
  NqRect cells = { placed->cell.x, placed->cell.y, placed->n_columns * placed->cell.width,
                   placed->n_rows * placed->cell.height };

  for (int i = 0; i < placed->n_columns; i++)
    nq_canvas_add_rect (canvas, (NqRect){ cells.x + i * placed->cell.width, cells.y,
                                          placed->cell.width, cells.height });
  for (int i = 1; i < placed->n_rows; i++)
    nq_canvas_add_rect (canvas, (NqRect){ cells.x, cells.y, cells.width, i * placed->cell.height });
  nq_canvas_set_color (
      canvas,
      weaken (canvas, get_color (canvas, grid, grid->line), grid->line == NQ_NO_LINE ? 0.45 : 1),
      1);
  nq_canvas_stroke (canvas, 0.06 * placed->unit);

  for (int i = placed->first.column;
       grid->has_indexes && i < placed->first.column + placed->n_columns; i++)
    paint_index (canvas, placed, i,
                 (NqPoint){ get_center (get_box (placed, 0, i)).x,
                            cells.y + cells.height + 0.7 * placed->unit },
                 i == grid->center.column && grid->sum[0] != '\0' && grid->line != NQ_NO_LINE,
                 hides_more (i, placed->first.column, placed->n_columns, grid->n_columns));
  for (int i = placed->first.row; grid->n_rows > 1 && i < placed->first.row + placed->n_rows; i++)
    paint_index (canvas, placed, i,
                 (NqPoint){ cells.x - 0.85 * placed->unit, get_center (get_box (placed, i, 0)).y },
                 FALSE, hides_more (i, placed->first.row, placed->n_rows, grid->n_rows));
}

/* An arrow into each set bit, from the cell where it was a row earlier. */
static void
paint_shift (NqCanvas *canvas, const Placed *placed, NqRect box)
{
  double way = placed->grid->shift;
  double head = MIN (0.3 * placed->unit, 0.2 * box.width);
  NqPoint tip = { get_center (box).x - 0.05 * way * box.width,
                  box.y + box.height + 0.36 * placed->unit };

  nq_canvas_add_line (canvas, (NqPoint){ tip.x - 0.72 * way * box.width, tip.y }, tip);
  nq_canvas_add_line (canvas, (NqPoint){ tip.x - way * head, tip.y - 0.7 * head }, tip);
  nq_canvas_add_line (canvas, (NqPoint){ tip.x - way * head, tip.y + 0.7 * head }, tip);
  nq_canvas_set_color (canvas, get_color (canvas, placed->grid, placed->grid->line), 1);
  nq_canvas_stroke (canvas, 0.11 * placed->unit);
}

static void
paint_heading (NqCanvas *canvas, const Placed *placed)
{
  const NqGrid *grid = placed->grid;
  NqRect box = placed->heading;
  double y = box.y + 0.42 * box.height;
  double name_width = 0.61 * placed->unit * (double) g_utf8_strlen (grid->name, -1);

  nq_canvas_draw_text (canvas, grid->name, (NqPoint){ box.x, y },
                       (NqTextStyle){ placed->unit, get_color (canvas, grid, grid->line),
                                      .bold = TRUE, .align = -1, .is_code = TRUE });
  nq_canvas_draw_text (canvas, grid->sum, (NqPoint){ box.x + box.width, y },
                       (NqTextStyle){ 1.15 * placed->unit, get_color (canvas, grid, NQ_NO_LINE),
                                      .bold = TRUE, .align = 1,
                                      .max_width = box.width - name_width - 0.5 * placed->unit });
}

static int
count_cells (const Placed *placed)
{
  return placed->n_rows * placed->n_columns;
}

static const NqGridCell *
get_cell (const Placed *placed, int place_shown, NqRect *box)
{
  int row = placed->first.row + place_shown / placed->n_columns;
  int column = placed->first.column + place_shown % placed->n_columns;

  *box = get_box (placed, row, column);
  return &placed->memory->cells[nq_grid_find_cell (placed->grid, row, column)];
}

static void
paint_cells (NqCanvas *canvas, const Placed *placed, double motion)
{
  const NqGrid *grid = placed->grid;
  NqRect cells = { placed->cell.x, placed->cell.y, placed->n_columns * placed->cell.width,
                   placed->n_rows * placed->cell.height };
  double margin = 2 * placed->unit;
  NqRect box;

  cairo_save (canvas->cr);
  if (motion > 0)
    {
      nq_canvas_add_rect (canvas, cells);
      cairo_clip (canvas->cr);
    }
  for (int i = 0; i < count_cells (placed); i++)
    {
      const NqGridCell *cell = get_cell (placed, i, &box);

      box.x -= motion * grid->shift * box.width;
      paint_cell (canvas, placed, cell, box, motion);
    }
  cairo_restore (canvas->cr);

  nq_stamp (canvas,
            (NqRect){ cells.x - margin, cells.y - margin, cells.width + 2 * margin,
                      cells.height + 2 * margin },
            paint_ruling, placed, "ruling %s %d %d %d %d %d %d", grid->name, grid->n_columns,
            placed->first.row, placed->first.column, grid->center.column, grid->is_faint,
            grid->sum[0] != '\0');

  for (int i = 0; i < count_cells (placed); i++)
    {
      const NqGridCell *cell = get_cell (placed, i, &box);

      paint_ring (canvas, placed, cell, box);
      if (grid->shift != 0 && cell->is_on)
        paint_shift (canvas, placed, box);
    }
  for (int i = 0; i < count_cells (placed); i++)
    if (get_cell (placed, i, &box)->ring == NQ_RING_WRONG)
      paint_warning (canvas, placed, box);
}

void
nq_memory_paint (NqCanvas *canvas, const NqMemory *memory, NqRect box, double motion)
{
  if (memory->n_grids > 0 && memory->chart.n_series > 0)
    {
      double height = CHART_SHARE * box.height;

      box.height -= height;
      nq_chart_paint (canvas, &memory->chart,
                      (NqRect){ box.x, box.y + box.height, box.width, height });
    }
  for (int i = 0; i < memory->n_grids; i++)
    {
      Placed placed = place (memory, box, i);

      if (placed.grid->is_hidden)
        continue;
      paint_heading (canvas, &placed);
      if (placed.n_rows > 0)
        paint_cells (canvas, &placed, motion);
    }
}
