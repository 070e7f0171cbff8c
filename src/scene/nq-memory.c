#include "scene/nq-memory.h"

NqGrid *
nq_memory_add_grid (NqMemory *self, NqLine line, int n_rows, int n_columns)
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

NqGridCell *
nq_memory_get_cell (NqMemory *self, const NqGrid *grid, int row, int column)
{
  return &self->cells[nq_grid_find_cell (grid, row, column)];
}

void
nq_memory_write_bits (NqMemory *self, const NqGrid *grid, int row, guint64 bits, const char *digits)
{
  for (int i = 0; i < grid->n_columns; i++)
    {
      NqGridCell *cell = nq_memory_get_cell (self, grid, row, i);

      cell->is_on = bits >> i & 1;
      cell->text[0] = digits[cell->is_on];
    }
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
