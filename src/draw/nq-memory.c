#include "config.h"

#include "draw/nq-memory.h"

#include "lesson/nq-formula.h"
#include "trace/methods/nq-arrays.h"
#include "trace/nq-local.h"

#include <glib/gi18n.h>

#define PRINT(field, ...) g_snprintf (field, sizeof (field), __VA_ARGS__)

static NqGrid *
add_grid (NqMemory *self, NqLine line, int n_rows, int n_columns)
{
  NqGrid *grid = &self->grids[self->n_grids];

  *grid =
      (NqGrid){ .line = line, .n_rows = n_rows, .n_columns = n_columns, .has_indexes = n_rows > 0 };
  if (self->n_grids++ > 0)
    grid->first_cell = nq_grid_find_cell (grid - 1, grid[-1].n_rows, 0);
  for (int i = 0; i < n_rows * n_columns; i++)
    self->cells[grid->first_cell + i] = (NqGridCell){ .line = line };
  return grid;
}

static NqGridCell *
get_cell (NqMemory *self, const NqGrid *grid, int row, int column)
{
  return &self->cells[nq_grid_find_cell (grid, row, column)];
}

/* @digits has the letter for a clear bit, and then that for a set one. */
static void
write_bits (NqMemory *self, const NqGrid *grid, int row, guint64 bits, const char *digits)
{
  for (int i = 0; i < grid->n_columns; i++)
    {
      NqGridCell *cell = get_cell (self, grid, row, i);

      cell->is_on = bits >> i & 1;
      cell->text[0] = digits[cell->is_on];
    }
}

static gboolean
moves_a_queen (const NqStep *step)
{
  return step->kind == NQ_STEP_PLACE || step->kind == NQ_STEP_REMOVE;
}

static void
fill_matrix (NqMemory *self, const NqStep *step)
{
  NqGrid *grid = add_grid (self, NQ_NO_LINE, step->program.size, step->program.size);
  NqGridCell *own = get_cell (self, grid, step->square.row, step->square.column);
  int n_reads = step->test.n_reads;

  PRINT (grid->name, "board[r][c]");
  grid->center = step->square;
  for (int row = 0; row < grid->n_rows; row++)
    write_bits (self, grid, row, step->board.queens[row], "FT");

  for (int i = 0; i < n_reads; i++)
    {
      NqPackedSquare read = step->test.reads[i];
      NqGridCell *cell = get_cell (self, grid, read.row, read.column);

      cell->ring = NQ_RING_READ;
      cell->line = nq_formula_find_line (nq_square_unpack (read), step->square);
    }
  if (step->kind == NQ_STEP_TEST)
    {
      own->ring = NQ_RING_UNREAD;
      PRINT (grid->sum, ngettext ("%d read", "%d reads", n_reads), n_reads);
    }
  else if (moves_a_queen (step))
    {
      own->ring = NQ_RING_FOCUS;
      own->is_new = own->is_on == (step->kind == NQ_STEP_PLACE);
      PRINT (grid->sum, "r = %d, c = %d", step->square.row, step->square.column);
    }

  NQ_FOR_EACH_SQUARE (queen, step->board.queens, grid->n_rows)
    if (!nq_step_is_on_path (step, queen))
      get_cell (self, grid, queen.row, queen.column)->ring = NQ_RING_WRONG;
}

/* The three questions that the listing asks of the last queen that was read. */
static void
add_comparisons (NqMemory *self, const NqStep *step)
{
  static const char *const questions[] = { "queens[i] == c", "queens[i] - c == r - i",
                                           "c - queens[i] == r - i" };
  NqPackedSquare queen = step->test.reads[MAX (step->test.n_reads, 1) - 1];
  int across = queen.column - step->square.column;
  int lefts[] = { queen.column, across, -across };

  for (NqLine line = 0; line < NQ_N_LINES; line++)
    {
      NqGrid *grid = add_grid (self, line, 0, 0);
      gboolean is_attacked = step->test.result == NQ_TEST_ATTACKED;

      PRINT (grid->name, "%s %s", nq_line_arrows[line], questions[line]);
      grid->is_faint = step->test.n_reads == 0 || (is_attacked && line > step->test.line);
      if (!grid->is_faint)
        PRINT (grid->sum, "%d %s %d", lefts[line],
               is_attacked && line == step->test.line ? "=" : "≠",
               line == NQ_LINE_COLUMN ? step->square.column : step->square.row - queen.row);
    }
}

static void
fill_list (NqMemory *self, const NqStep *step)
{
  NqGrid *grid = add_grid (self, NQ_NO_LINE, 1, step->program.size);
  int last = step->test.n_reads - 1;

  PRINT (grid->name, "queens[i]");
  grid->center.column = last >= 0 ? last : step->square.row;
  for (int i = 0; i < grid->n_columns; i++)
    {
      NqGridCell *cell = get_cell (self, grid, 0, i);

      cell->is_on = i < step->path.rows;
      PRINT (cell->text, "%d", cell->is_on ? step->path.columns[i] : -1);
      if (i <= last)
        cell->ring = i == last ? NQ_RING_FOCUS : NQ_RING_READ;
    }

  if (last >= 0)
    PRINT (grid->sum, "i = %d, r = %d, c = %d", last, step->square.row, step->square.column);
  if (moves_a_queen (step))
    {
      get_cell (self, grid, 0, step->square.row)->ring = NQ_RING_FOCUS;
      get_cell (self, grid, 0, step->square.row)->is_new = TRUE;
      PRINT (grid->sum, "r = %d, c = %d", step->square.row, step->square.column);
    }
  add_comparisons (self, step);
}

static void
point_at_index (NqMemory *self, NqLine line, NqSquare square, int index)
{
  g_autofree char *sum = nq_formula_work_out (line, &self->program, square, index);

  PRINT (self->grids[line].sum, "%s", sum);
  self->grids[line].center.column = index;
  if (index >= 0)
    nq_memory_point_at_cell (self, line, index);
}

static void
fill_array (NqMemory *self, const NqStep *step, NqLine line)
{
  int size = step->program.size;
  NqGrid *grid = add_grid (self, line, 1, line == NQ_LINE_COLUMN ? size : 2 * size - 1);
  const NqFlags *flags = &step->flags;
  int index = flags->indexes[line];

  PRINT (grid->name, "%s %s[%s]", nq_line_arrows[line], nq_line_names[line],
         nq_formula_get (line, step->program.bug));
  write_bits (self, grid, 0, flags->cells[line], "FT");

  if (step->kind == NQ_STEP_TEST || moves_a_queen (step))
    point_at_index (self, line, step->square, index);
  if (step->kind == NQ_STEP_TEST && !flags->touched[line] && index >= 0)
    {
      NqGridCell *cell = get_cell (self, grid, 0, index);
      gboolean is_ignored = cell->is_on && step->test.result == NQ_TEST_FREE;

      cell->ring = is_ignored ? NQ_RING_WRONG : NQ_RING_UNREAD;
      grid->is_faint = !is_ignored;
    }
  if (moves_a_queen (step))
    get_cell (self, grid, 0, index)->is_new = flags->touched[line];

  for (int i = 0; i < grid->n_columns; i++)
    if (get_cell (self, grid, 0, i)->is_on &&
        !nq_step_is_on_path (step, nq_square_unpack (flags->setters[line][i])))
      get_cell (self, grid, 0, i)->ring = NQ_RING_WRONG;
}

static void
fill_flags (NqMemory *self, const NqStep *step)
{
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    fill_array (self, step, line);
}

static void
fill_words (NqMemory *self, const NqStep *step)
{
  static const char *const sums[] = { "columns | bit", "(rising | bit) >> 1",
                                      "(falling | bit) << 1" };
  static const int shifts[] = { 0, -1, 1 };
  int size = step->program.size;
  int row = step->path.rows;
  NqGrid *grid;

  for (NqLine line = 0; line < NQ_N_LINES; line++)
    {
      int column = step->square.column + shifts[line];

      grid = add_grid (self, line, 1, size);
      grid->has_indexes = FALSE;
      grid->center.column = step->square.column;
      PRINT (grid->name, "%s %s", nq_line_arrows[line], nq_line_names[line]);
      write_bits (self, grid, 0, step->words[row].lines[line], "01");
      if (step->kind != NQ_STEP_PLACE)
        continue;
      PRINT (grid->sum, "%s", sums[line]);
      grid->shift = shifts[line];
      if (column >= 0 && column < size)
        get_cell (self, grid, 0, column)->ring = NQ_RING_FOCUS;
    }

  grid = add_grid (self, NQ_NO_LINE, 1, size);
  grid->center.column = step->square.column;
  PRINT (grid->name, "free");
  PRINT (grid->sum, "r = %d", row);
  write_bits (self, grid, 0, step->calls[row].untried, "01");
}

static void
fill_domains (NqMemory *self, const NqStep *step)
{
  const NqDomains *domains = &step->domains;
  int size = step->program.size;
  int row = step->square.row;
  NqGrid *grid = add_grid (self, NQ_NO_LINE, 1, size);

  if (step->kind == NQ_STEP_WIPEOUT || step->kind == NQ_STEP_PRUNE)
    row = step->kind == NQ_STEP_WIPEOUT ? domains->wiped_row
                                        : nq_step_get_row (step, step->path.rows);
  PRINT (grid->name, "%s", _ ("Squares left in each row"));
  grid->center.column = row;
  for (int i = 0; i < size; i++)
    {
      NqGridCell *cell = get_cell (self, grid, 0, i);

      cell->is_on = step->board.queens[i] != 0;
      PRINT (cell->text, cell->is_on ? "Q" : "%d", nq_count_columns (domains->left[i]));
    }
  get_cell (self, grid, 0, row)->ring =
      step->kind == NQ_STEP_WIPEOUT ? NQ_RING_WRONG : NQ_RING_FOCUS;

  grid = add_grid (self, NQ_LINE_FALLING, 1, size);
  grid->has_indexes = FALSE;
  grid->center.column = step->square.column;
  PRINT (grid->name, _ ("Columns left in row %d"), row);
  for (int i = 0; i < size; i++)
    {
      NqGridCell *cell = get_cell (self, grid, 0, i);

      cell->is_on = domains->left[row] >> i & 1;
      cell->is_new = domains->struck[row] >> i & 1;
      PRINT (cell->text, cell->is_on ? "%d" : "×", i);
    }
}

/* The axis grows in a few steps, so that the line seldom shifts. */
static void
chart_history (NqChart *chart, const NqStep *step)
{
  int moves = (int) step->costs.moves;
  int span = moves <= 8 ? 8 : moves <= 30 ? 30 : NQ_HISTORY - 1;
  NqSeries *series = &chart->series[chart->n_series++];

  PRINT (chart->title, "%s", _ ("Attacking pairs, h"));
  PRINT (chart->x_name, "%s", _ ("moves"));
  chart->first_x = MAX (moves - span, 0);
  chart->last_x = chart->first_x + span;
  chart->top = 4;
  *series = (NqSeries){ .color = NQ_LINE_RISING, .corners = 1 };
  for (int move = chart->first_x; move <= moves && step->kind != NQ_STEP_START; move++)
    {
      series->values[series->length++] = (float) nq_local_recall (step, move);
      chart->top = MAX (chart->top, nq_local_recall (step, move));
    }
}

static void
fill_counts (NqMemory *self, const NqStep *step)
{
  NqGrid *grid = add_grid (self, NQ_NO_LINE, 1, step->program.size);

  PRINT (grid->name, "q[r]");
  grid->center.column = step->square.row;
  chart_history (&self->chart, step);
  if (step->kind == NQ_STEP_START)
    return;
  PRINT (grid->sum, "h = %d", step->counts.h);
  for (int row = 0; row < grid->n_columns; row++)
    PRINT (get_cell (self, grid, 0, row)->text, "%d", step->counts.columns[row]);
  if (step->kind == NQ_STEP_MOVE)
    get_cell (self, grid, 0, step->square.row)->ring = NQ_RING_FOCUS;
}

void
nq_memory_fill (NqMemory *self, const NqStep *step)
{
  static void (*const fillers[]) (NqMemory *, const NqStep *) = {
    [NQ_MEMORY_MATRIX] = fill_matrix,   [NQ_MEMORY_LIST] = fill_list,
    [NQ_MEMORY_FLAGS] = fill_flags,     [NQ_MEMORY_WORDS] = fill_words,
    [NQ_MEMORY_DOMAINS] = fill_domains, [NQ_MEMORY_COUNTS] = fill_counts,
  };

  self->program = step->program;
  self->n_grids = 0;
  self->chart = (NqChart){ 0 };
  fillers[step->program.method->memory](self, step);
}

gboolean
nq_memory_has_flags (const NqMemory *self)
{
  return self->n_grids > 0 && self->program.method->memory == NQ_MEMORY_FLAGS;
}

void
nq_memory_forget_step (NqMemory *self)
{
  for (NqGrid *grid = self->grids; grid < self->grids + self->n_grids; grid++)
    {
      grid->sum[0] = '\0';
      grid->is_faint = FALSE;
      grid->shift = 0;
      for (int i = 0; i < grid->n_rows * grid->n_columns; i++)
        {
          self->cells[grid->first_cell + i].ring = NQ_RING_NONE;
          self->cells[grid->first_cell + i].is_new = FALSE;
        }
    }
}

void
nq_memory_point_at_cell (NqMemory *self, NqLine line, int index)
{
  self->grids[line].center.column = index;
  get_cell (self, &self->grids[line], 0, index)->ring = NQ_RING_FOCUS;
}

void
nq_memory_point_at_square (NqMemory *self, NqSquare square)
{
  for (NqLine line = 0; line < NQ_N_LINES; line++)
    point_at_index (self, line, square, nq_arrays_get_index (&self->program, line, square));
}
