/* A method's memory as it is shown: a few labelled grids of cells, most of them one row high. */
#pragma once

#include "scene/nq-chart.h"

#define NQ_MAX_GRIDS 4

/* Fills a field of text. */
#define NQ_PRINT(field, ...) g_snprintf (field, sizeof (field), __VA_ARGS__)

/* A colour: that of a line, or this for plain ink. */
#define NQ_NO_LINE NQ_N_LINES

typedef enum
{
  NQ_RING_NONE,
  NQ_RING_FOCUS,  /* the cell that matters now */
  NQ_RING_READ,   /* one of several that were read */
  NQ_RING_UNREAD, /* the square's cell, which the test did not get to */
  NQ_RING_WRONG,  /* stale, or true and ignored */
} NqRing;

typedef struct
{
  char text[4];
  guint8 is_on;  /* filled with its colour */
  guint8 line;   /* its colour */
  guint8 ring;   /* an NqRing */
  guint8 is_new; /* the step has changed it */
} NqGridCell;

typedef struct
{
  char name[48];
  char sum[48]; /* worked out at the right, in large type */
  NqLine line;
  gboolean is_faint;
  gboolean is_hidden; /* it keeps its place, so that nothing shifts when it comes */
  gboolean has_indexes;
  int n_rows; /* 0 for just the heading */
  int n_columns;
  int first_cell;
  NqSquare center; /* a grid that is too large shows the part around this cell */
  int shift;       /* how many cells to the right its contents have just moved */
} NqGrid;

typedef struct
{
  NqProgram program;
  gboolean has_flags; /* an array for each kind of line, in the order of NqLine */
  int n_grids;
  NqGrid grids[NQ_MAX_GRIDS];
  NqGridCell cells[NQ_MAX_SIZE * NQ_MAX_SIZE];
  NqChart chart; /* under the grids, if it has a series */
} NqMemory;

NqGrid *nq_memory_add_grid (NqMemory *self, NqLine line, int n_rows, int n_columns);
NqGridCell *nq_memory_get_cell (NqMemory *self, const NqGrid *grid, int row, int column);

/* @digits has the letter for a clear bit, and then that for a set one. */
void nq_memory_write_bits (NqMemory *self,
                           const NqGrid *grid,
                           int row,
                           guint64 bits,
                           const char *digits);

/* Whether it has such arrays, and shows them. */
static inline gboolean
nq_memory_has_flags (const NqMemory *self)
{
  return self->n_grids > 0 && self->has_flags;
}

/* Takes away whatever points at the step's own cells. */
void nq_memory_forget_step (NqMemory *self);

static inline int
nq_grid_find_cell (const NqGrid *grid, int row, int column)
{
  return grid->first_cell + row * grid->n_columns + column;
}
