/* Boards as they were written, right or wrong, in space that grows only with their text. */

#pragma once

#include "core/nq-position.h"

typedef enum
{
  NQ_SHAPE_FAULT_NONE,
  NQ_SHAPE_FAULT_RAGGED,    /* @row has @amount squares, unlike the rows above it */
  NQ_SHAPE_FAULT_OFF_BOARD, /* a queen has the number @amount */
  NQ_SHAPE_FAULT_TWICE,     /* the square in @row and column @amount is named twice */
  NQ_SHAPE_FAULT_SYMBOL,    /* @row has a symbol in column @amount that means nothing */
} NqShapeFault;

/* Where a board stood in the text, how large it was, and its first fault. */
typedef struct
{
  guint32 line;
  guint16 height;
  guint16 width; /* of the first row */
  guint8 fault;
  guint8 row;
  gint16 amount;
} NqShape;

typedef struct
{
  NqShape shape;
  NqPosition position; /* large enough for its rows and columns, up to NQ_MAX_SIZE */
} NqReadBoard;

/* Whether it is @size × @size, with nothing amiss but perhaps its queens. */
gboolean nq_shape_is_whole (const NqShape *shape, int size);

/* A sentence on why it is not whole. The board's numbers count from @base. */
char *nq_shape_describe (const NqShape *shape, int size, int base);

/* Whether the board is a solution of its own size. */
gboolean nq_read_board_is_solution (const NqReadBoard *board);

typedef struct _NqReadBoards NqReadBoards;

NqReadBoards *nq_read_boards_new (void);
void nq_read_boards_free (NqReadBoards *self);

/* The position's size is ignored: the shape gives it. */
void nq_read_boards_add (NqReadBoards *self, const NqReadBoard *board);
void nq_read_boards_drop_last (NqReadBoards *self);

guint nq_read_boards_get_length (const NqReadBoards *self);
const NqShape *nq_read_boards_get_shape (const NqReadBoards *self, guint index);
NqReadBoard nq_read_boards_get (const NqReadBoards *self, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NqReadBoards, nq_read_boards_free)
