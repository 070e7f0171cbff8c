/* Boards that are written square by square. */

#include "text/read/nq-interpret.h"
#include "text/read/nq-legend.h"

#include <glib/gi18n.h>

/* A little over the limit, so that a board just past it is seen for what it is. */
#define MAX_KEPT (NQ_MAX_SIZE + 8)

typedef struct
{
  guint8 cells[MAX_KEPT];
  int length;
  int width;
  guint line;
} Row;

typedef struct
{
  NqSource *source;
  NqReading *reading;
  NqLegend legend;
  NqGapVote gaps;
  NqGap least_gap; /* between boards */
  NqSizeVote sizes;

  /* The rows since the last such gap. Only the first of them are kept. */
  Row rows[2 * MAX_KEPT];
  int n_rows;
  int split;        /* how many of them came before a gap that may be a stray one */
  gboolean may_cut; /* they may be several boards */
  gboolean was_cut;
  gboolean is_closed; /* they are in brackets */
} Grids;

static gboolean
accepts (const NqRecord *record, gpointer grids)
{
  return (record->kind == NQ_RECORD_EMPTY && record->depth > 0) ||
         nq_legend_accepts (&((Grids *) grids)->legend, record);
}

static NqNotation
name_notation (const NqLegend *legend, const NqRecord *record)
{
  if (record->is_fen)
    return NQ_NOTATION_FEN;
  if (legend->flat_size > 0)
    return NQ_NOTATION_FLAT;
  if (legend->is_matrix)
    return NQ_NOTATION_MATRIX;
  if (record->spaced)
    return record->quoted || record->bracketed ? NQ_NOTATION_CHARACTERS : NQ_NOTATION_GRID;
  return record->quoted || record->depth > 0 ? NQ_NOTATION_STRINGS : NQ_NOTATION_GRID;
}

static gboolean
count_gap (const NqRecord *record, gpointer data, GError **error)
{
  Grids *self = data;

  if (record->kind == NQ_RECORD_EMPTY)
    return TRUE;
  if (self->gaps.n_records == 0)
    {
      self->reading->notation = name_notation (&self->legend, record);
      self->reading->has_letters = record->spaced && !self->legend.is_matrix && record->bracketed;
      self->reading->is_nested = record->depth > 1;
    }
  nq_gap_vote_add (&self->gaps, record->gap);
  return TRUE;
}

/* Reads a row in which ellipses @from to @until, counted from 0, are two dots and not three. */
static void
read_row (const Grids *self, const Row *row, int from, int until, guint32 *queens, guint32 *blocks)
{
  *queens = *blocks = 0;
  for (int i = 0, column = 0, ellipsis = 0; i < row->length && column < NQ_MAX_SIZE; i++, column++)
    {
      NqMeaning meaning = self->legend.meanings[row->cells[i]];

      *queens |= (guint32) (meaning == NQ_MEANS_QUEEN) << column;
      *blocks |= (guint32) (meaning == NQ_MEANS_BLOCK) << column;
      if (row->cells[i] == NQ_ELLIPSIS)
        {
          column += ellipsis >= from && ellipsis < until ? 1 : 2;
          ellipsis++;
        }
    }
}

/* Some blogs print an ellipsis for two dots as well. Returns the row's width, or −1. */
static int
fit_row (const Grids *self,
         const Row *row,
         int height,
         guint32 *queens,
         guint32 *blocks,
         GError **error)
{
  int n_ellipses = row->length < MAX_KEPT ? (row->width - row->length) / 2 : 0;
  int excess = row->width > height && row->width - height <= n_ellipses ? row->width - height : 0;
  guint32 other_queens;

  read_row (self, row, 0, excess, queens, blocks);
  if (excess == 0)
    return row->width;

  read_row (self, row, n_ellipses - excess, n_ellipses, &other_queens, blocks);
  if (other_queens == *queens)
    return height;
  nq_source_fail (
      self->source, row->line, NQ_READ_ERROR_FAILED, error,
      _ ("One “…” in this row stands for two dots and one for three, and it could be either. Write the dots out."));
  return -1;
}

/* A board with too few rows is as large as it is wide, unless its rows are rather too long. */
static void
vote_on_size (Grids *self, const NqReadBoard *board)
{
  const NqShape *shape = &board->shape;
  gboolean rows_are_long = self->is_closed || shape->height + 1 == shape->width;

  for (int row = 0; row < MIN (shape->height, NQ_MAX_SIZE); row++)
    rows_are_long &=
        (board->position.queens[row] & ~nq_full_row (MIN (shape->height, NQ_MAX_SIZE))) == 0;
  nq_size_vote_add (&self->sizes,
                    rows_are_long ? shape->height : MAX (shape->height, shape->width));
}

/* A board's empty squares show in most of its rows. Dots and a puzzle's stars need not. */
static void
find_strange_symbol (const Grids *self, NqShape *shape)
{
  guint32 rows_with[256] = { 0 };

  for (int row = 0; row < shape->height; row++)
    for (int i = 0; i < self->rows[row].length; i++)
      rows_with[self->rows[row].cells[i]] |= nq_bit (row);

  for (int row = 0; row < shape->height; row++)
    for (int i = 0; i < self->rows[row].length; i++)
      {
        guint8 symbol = self->rows[row].cells[i];

        if (symbol != '.' && symbol != '*' && symbol != NQ_ELLIPSIS &&
            self->legend.meanings[symbol] != NQ_MEANS_QUEEN &&
            2 * nq_count_columns (rows_with[symbol]) <= shape->height &&
            shape->fault == NQ_SHAPE_FAULT_NONE)
          *shape = (NqShape){ shape->line,  shape->height,
                              shape->width, NQ_SHAPE_FAULT_SYMBOL,
                              row,          nq_row_get_width (self->rows[row].cells, i) };
      }
}

/* Makes a board of the first @height rows. */
static gboolean
take_board (Grids *self, int height, GError **error)
{
  NqReadBoard board = { { self->rows[0].line, MIN (height, G_MAXUINT16) } };
  NqShape *shape = &board.shape;

  for (int row = 0; row < MIN (height, NQ_MAX_SIZE); row++)
    {
      int width = fit_row (self, &self->rows[row], height, &board.position.queens[row],
                           &board.position.blocks[row], error);

      if (width < 0)
        return FALSE;
      if (row == 0)
        shape->width = width;
      else if (width != shape->width && shape->fault == NQ_SHAPE_FAULT_NONE)
        *shape = (NqShape){ shape->line,           shape->height, shape->width,
                            NQ_SHAPE_FAULT_RAGGED, row,           width };
    }
  if (self->source->options.purpose != NQ_PURPOSE_PUZZLE && self->legend.has_other_symbols &&
      height <= NQ_MAX_SIZE && nq_shape_is_whole (shape, height))
    find_strange_symbol (self, shape);

  nq_read_boards_add (self->reading->boards, &board);
  vote_on_size (self, &board);
  self->n_rows -= height;
  if (self->n_rows > 0)
    memmove (self->rows, self->rows + height, self->n_rows * sizeof (Row));
  return TRUE;
}

/* How many rows make a board. Where gaps part the boards, a short first row does not decide. */
static int
get_cut (const Grids *self)
{
  int cut = CLAMP (self->rows[0].width, 1, MAX_KEPT);

  for (int row = 1; row < MIN (cut, self->n_rows) && self->least_gap < NQ_N_GAPS; row++)
    cut = CLAMP (self->rows[row].width, cut, MAX_KEPT);
  return cut;
}

/* The gap was no stray one: the rows before it are a board of their own. */
static gboolean
take_split (Grids *self, GError **error)
{
  int height = self->split;

  self->split = 0;
  return height == 0 || take_board (self, height, error);
}

static gboolean
end_block (Grids *self, NqGap gap, GError **error)
{
  if (self->n_rows != get_cut (self) && !take_split (self, error))
    return FALSE;
  if (self->was_cut && self->n_rows > get_cut (self) && !take_board (self, get_cut (self), error))
    return FALSE;
  self->was_cut = FALSE;

  /* Too few rows wait to see whether those after the gap make up just one board with them. */
  self->split =
      gap < NQ_GAP_BRACKET && self->may_cut && self->n_rows < get_cut (self) ? self->n_rows : 0;
  return self->n_rows == self->split || take_board (self, self->n_rows, error);
}

/* Rows that run on without a gap are cut into boards once they make two. */
static gboolean
add_row (Grids *self, const guint8 *cells, int length, guint line, GError **error)
{
  if (self->n_rows < (int) G_N_ELEMENTS (self->rows))
    {
      Row *row = &self->rows[self->n_rows];

      row->length = MIN (length, MAX_KEPT);
      row->width = nq_row_get_width (cells, length);
      row->line = line;
      memcpy (row->cells, cells, row->length);
    }
  self->n_rows++;

  if (self->n_rows > get_cut (self) && !take_split (self, error))
    return FALSE;
  if (!self->may_cut || self->n_rows < 2 * get_cut (self))
    return TRUE;
  self->was_cut = TRUE;
  return take_board (self, get_cut (self), error);
}

static gboolean
take_record (const NqRecord *record, gpointer data, GError **error)
{
  Grids *self = data;
  int margin = self->legend.has_frame && record->length > 2;
  int skipped = margin + (self->legend.has_labels && record->length > 1);
  int end = record->length - margin;
  int step = self->legend.flat_size > 0 ? self->legend.flat_size : record->length;

  nq_reading_mark_taken (self->reading, self->source, record);
  if ((record->gap >= self->least_gap || self->legend.flat_size > 0 ||
       record->kind == NQ_RECORD_EMPTY) &&
      !end_block (self, record->kind == NQ_RECORD_EMPTY ? NQ_GAP_BRACKET : record->gap, error))
    return FALSE;
  if (nq_reading_take_empty (self->reading, record))
    return TRUE;

  if (self->n_rows == 0)
    {
      self->is_closed = record->depth > 0 && !record->unfinished;
      self->may_cut =
          self->legend.flat_size == 0 && !record->is_fen &&
          (record->depth < 2 || self->gaps.counts[NQ_GAP_BRACKET] > self->gaps.n_records / 2);
    }
  for (int start = skipped; start < end; start += step)
    if (!add_row (self, record->cells + start, MIN (step, end - start), record->line, error))
      return FALSE;
  return TRUE;
}

gboolean
nq_read_grids (NqSource *source, NqReading *reading, GError **error)
{
  g_autofree Grids *self = g_new0 (Grids, 1);

  self->source = source;
  self->reading = reading;
  if (!nq_legend_infer (&self->legend, source, error) ||
      !nq_records_scan (source, accepts, count_gap, self, error))
    return FALSE;

  self->least_gap = nq_gap_vote_get (&self->gaps);
  if (!nq_records_scan (source, accepts, take_record, self, error))
    return FALSE;
  self->is_closed &= !source->ends_in_brackets;
  if (!end_block (self, NQ_GAP_BRACKET, error))
    return FALSE;

  reading->size = nq_size_vote_get_latest (&self->sizes);
  if (g_ascii_isgraph (self->legend.queen) && strchr ("Q1", self->legend.queen) == NULL)
    reading->queen = (char) self->legend.queen;
  return TRUE;
}
