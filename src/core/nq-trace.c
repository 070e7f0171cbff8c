#include "core/nq-trace.h"

const char *const nq_method_names[] = { "scan", "arrays", "bits", NULL };

int
nq_line_index (NqLine line, int size, NqSquare square)
{
  if (line == NQ_LINE_COLUMN)
    return square.column;
  return line == NQ_LINE_RISING ? square.row + square.column
                                : size - 1 + square.row - square.column;
}

guint32
nq_line_word (const NqPrefix *queens, int size, int row, NqLine line)
{
  guint32 word = 0;

  for (int above = 0; above < row; above++)
    {
      if (above < queens->rows)
        word |= nq_bit (queens->columns[above]);
      word = line == NQ_LINE_RISING ? word >> 1 : line == NQ_LINE_FALLING ? word << 1 : word;
    }
  return word & nq_full_row (size);
}

guint32
nq_free_word (const NqPrefix *queens, int size, int row)
{
  guint32 open = nq_full_row (size);

  for (int above = 0; above < MIN (row, queens->rows); above++)
    open &= ~nq_square_attacks_in_row ((NqSquare){ above, queens->columns[above] }, row);
  return open;
}

static void
scan (NqProbe *probe, const NqPrefix *queens, int size, NqSquare square)
{
  static const NqLine lines[] = { NQ_LINE_COLUMN, NQ_LINE_FALLING, NQ_LINE_RISING };

  for (int i = 0; i < square.row; i++)
    {
      int row = square.row - 1 - i;
      NqSquare cells[] = { { i, square.column },
                           { row, square.column - 1 - i },
                           { row, square.column + 1 + i } };

      for (gsize k = 0; k < G_N_ELEMENTS (cells); k++)
        {
          if (!nq_square_on_board (cells[k], size))
            continue;
          probe->reads[probe->n_reads++] = probe->attacker = cells[k];
          probe->line = lines[k];
          probe->attacked = queens->columns[cells[k].row] == cells[k].column;
          if (probe->attacked)
            return;
        }
    }
}

static void
read_flags (NqProbe *probe, const NqPrefix *queens, int size, NqSquare square)
{
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    {
      probe->n_reads++;
      probe->line = line;
      for (int row = 0; row < square.row; row++)
        {
          probe->attacker = (NqSquare){ row, queens->columns[row] };
          probe->attacked =
              nq_line_index (line, size, probe->attacker) == nq_line_index (line, size, square);
          if (probe->attacked)
            return;
        }
    }
}

NqProbe
nq_probe (const NqPrefix *queens, int size, NqSquare square, NqMethod method)
{
  NqProbe probe = { 0 };

  (method == NQ_METHOD_SCAN ? scan : read_flags) (&probe, queens, size, square);
  return probe;
}

NqTrace
nq_trace_new (int size, NqMethod method)
{
  return (NqTrace){ .size = size, .method = method, .costs.profile = { 1 } };
}

static gboolean
is_free (const NqTrace *self, NqSquare square)
{
  return (nq_free_word (&self->queens, self->size, square.row) & nq_bit (square.column)) != 0;
}

/* Adds the present step to the costs, or with a @sign of −1 takes it out. */
static void
account (NqTrace *self, int sign)
{
  if (self->kind == NQ_STEP_TEST)
    {
      self->costs.tests += sign;
      for (NqMethod method = 0; method < NQ_METHOD_BITS; method++)
        self->costs.reads[method] +=
            sign * nq_probe (&self->queens, self->size, self->square, method).n_reads;
    }
  else if (self->kind == NQ_STEP_PLACE)
    {
      self->costs.placements += sign;
      self->costs.profile[self->square.row + 1] += sign;
    }
  else if (self->kind == NQ_STEP_SOLUTION)
    self->costs.solutions += sign;
}

static void
become (NqTrace *self, NqStepKind kind, NqSquare square)
{
  self->kind = kind;
  self->square = square;
  self->queens.rows = square.row + (kind == NQ_STEP_PLACE || kind == NQ_STEP_SOLUTION);
  if (self->queens.rows > square.row)
    self->queens.columns[square.row] = square.column;
}

static NqSquare
get_queen_above (const NqTrace *self)
{
  return (NqSquare){ self->square.row - 1, self->queens.columns[self->square.row - 1] };
}

static void
advance (NqTrace *self)
{
  NqSquare square = self->square;
  int last = self->size - 1;

  if (self->kind == NQ_STEP_START)
    become (self, NQ_STEP_TEST, square);
  else if (self->kind == NQ_STEP_TEST && is_free (self, square))
    become (self, NQ_STEP_PLACE, square);
  else if (self->kind == NQ_STEP_PLACE && square.row == last)
    become (self, NQ_STEP_SOLUTION, square);
  else if (self->kind == NQ_STEP_PLACE)
    become (self, NQ_STEP_TEST, (NqSquare){ square.row + 1, 0 });
  else if (self->kind == NQ_STEP_SOLUTION)
    become (self, NQ_STEP_REMOVE, square);
  else if (square.column < last)
    become (self, NQ_STEP_TEST, (NqSquare){ square.row, square.column + 1 });
  else
    become (self, NQ_STEP_REMOVE, get_queen_above (self));
  account (self, 1);
}

/* The last step that the search spends on @square. */
static void
become_last_on (NqTrace *self, NqSquare square)
{
  become (self, is_free (self, square) ? NQ_STEP_REMOVE : NQ_STEP_TEST, square);
}

static void
retreat (NqTrace *self)
{
  NqSquare square = self->square;
  int last = self->size - 1;

  account (self, -1);
  if (self->kind == NQ_STEP_PLACE)
    become (self, NQ_STEP_TEST, square);
  else if (self->kind == NQ_STEP_SOLUTION)
    become (self, NQ_STEP_PLACE, square);
  else if (self->kind == NQ_STEP_REMOVE)
    {
      become (self, NQ_STEP_SOLUTION, square);
      if (square.row < last)
        become_last_on (self, (NqSquare){ square.row + 1, last });
    }
  else if (square.column > 0)
    become_last_on (self, (NqSquare){ square.row, square.column - 1 });
  else if (square.row > 0)
    become (self, NQ_STEP_PLACE, get_queen_above (self));
  else
    become (self, NQ_STEP_START, square);
}

gboolean
nq_trace_is_at_end (const NqTrace *self)
{
  return self->kind == NQ_STEP_REMOVE &&
         nq_square_equal (self->square, (NqSquare){ 0, self->size - 1 });
}

static gboolean
move (NqTrace *self, gboolean forward, gboolean over_tests)
{
  if (forward ? nq_trace_is_at_end (self) : self->kind == NQ_STEP_START)
    return FALSE;
  do
    (forward ? advance : retreat) (self);
  while (over_tests && self->kind == NQ_STEP_TEST);
  return TRUE;
}

gboolean
nq_trace_forward (NqTrace *self)
{
  return move (self, TRUE, self->method == NQ_METHOD_BITS);
}

gboolean
nq_trace_back (NqTrace *self)
{
  return move (self, FALSE, self->method == NQ_METHOD_BITS);
}

gboolean
nq_trace_forward_by_queen (NqTrace *self)
{
  return move (self, TRUE, TRUE);
}

gboolean
nq_trace_back_by_queen (NqTrace *self)
{
  return move (self, FALSE, TRUE);
}

void
nq_trace_set_method (NqTrace *self, NqMethod method)
{
  self->method = method;
  if (method == NQ_METHOD_BITS && self->kind == NQ_STEP_TEST)
    nq_trace_back (self);
}

guint64
nq_trace_get_tests (const NqTrace *self)
{
  return self->method == NQ_METHOD_BITS ? 0 : self->costs.tests;
}

guint64
nq_trace_get_reads (const NqTrace *self)
{
  return self->method == NQ_METHOD_BITS ? 0 : self->costs.reads[self->method];
}

guint64
nq_trace_get_step (const NqTrace *self)
{
  guint64 removals = self->costs.placements - self->queens.rows;

  return nq_trace_get_tests (self) + self->costs.placements + removals + self->costs.solutions;
}

gboolean
nq_trace_is_at_dead_end (const NqTrace *self)
{
  gboolean row_is_known = self->method == NQ_METHOD_BITS
                              ? self->kind == NQ_STEP_PLACE
                              : self->kind == NQ_STEP_TEST && self->square.column == self->size - 1;

  return row_is_known && self->queens.rows < self->size &&
         nq_free_word (&self->queens, self->size, self->queens.rows) == 0;
}
