#include "text/read/nq-boards.h"

#include "core/nq-clash.h"

#include <glib/gi18n.h>

typedef struct
{
  guint8 row : 7;
  guint8 is_block : 1;
  guint8 column;
} Piece;

typedef struct
{
  NqShape shape;
  guint32 end; /* of its pieces */
} Entry;

struct _NqReadBoards
{
  GArray *entries;
  GArray *pieces;
};

gboolean
nq_shape_is_whole (const NqShape *shape, int size)
{
  return shape->fault == NQ_SHAPE_FAULT_NONE && shape->height == size && shape->width == size;
}

char *
nq_shape_describe (const NqShape *shape, int size, int base)
{
  gboolean is_first = shape->width != size;
  int width = is_first ? shape->width : shape->amount;

  if (shape->fault == NQ_SHAPE_FAULT_OFF_BOARD)
    return g_strdup_printf (
        _ ("The number %d is off the board, whose rows and columns run from %d to %d."),
        shape->amount, base, size - 1 + base);
  if (shape->fault == NQ_SHAPE_FAULT_TWICE)
    return g_strdup_printf (_ ("It names the square (%d, %d) twice."), shape->row, shape->amount);
  if (shape->fault == NQ_SHAPE_FAULT_SYMBOL)
    return g_strdup_printf (_ ("The symbol on (%d, %d) is neither a queen nor an empty square."),
                            shape->row, shape->amount);
  if (shape->height > 0 && nq_shape_is_whole (shape, shape->height))
    return g_strdup_printf (_ ("It is %d × %d, not %d × %d."), shape->height, shape->height, size,
                            size);
  if (shape->height > 0 && (is_first || shape->fault == NQ_SHAPE_FAULT_RAGGED))
    return g_strdup_printf (
        ngettext ("Row %d has %d square, not %d.", "Row %d has %d squares, not %d.", width),
        is_first ? 0 : shape->row, width, size);
  return g_strdup_printf (
      ngettext ("It has %d row, not %d.", "It has %d rows, not %d.", shape->height), shape->height,
      size);
}

gboolean
nq_read_board_is_solution (const NqReadBoard *board)
{
  NqSolution columns;

  return nq_shape_is_whole (&board->shape, board->position.size) &&
         nq_position_to_columns (&board->position, &columns) &&
         nq_clashes_get_kinds (&board->position) == 0;
}

NqReadBoards *
nq_read_boards_new (void)
{
  NqReadBoards boards = { g_array_new (FALSE, FALSE, sizeof (Entry)),
                          g_array_new (FALSE, FALSE, sizeof (Piece)) };

  return g_memdup2 (&boards, sizeof boards);
}

void
nq_read_boards_free (NqReadBoards *self)
{
  g_array_unref (self->entries);
  g_array_unref (self->pieces);
  g_free (self);
}

static int
get_size (const NqShape *shape)
{
  int widest =
      shape->fault == NQ_SHAPE_FAULT_RAGGED ? MAX (shape->width, shape->amount) : shape->width;

  return CLAMP (MAX (shape->height, widest), 1, NQ_MAX_SIZE);
}

void
nq_read_boards_add (NqReadBoards *self, const NqReadBoard *board)
{
  Piece pieces[2 * NQ_MAX_SIZE * NQ_MAX_SIZE];
  int size = get_size (&board->shape);
  Entry entry = { board->shape };
  guint count = 0;

  for (int row = 0; row < size; row++)
    for (int is_block = 0; is_block < 2; is_block++)
      {
        guint32 rest = (is_block ? board->position.blocks : board->position.queens)[row];

        for (rest &= nq_full_row (size); rest != 0; rest &= rest - 1)
          pieces[count++] = (Piece){ row, is_block, nq_first_column (rest) };
      }

  g_array_append_vals (self->pieces, pieces, count);
  entry.end = self->pieces->len;
  g_array_append_val (self->entries, entry);
}

static guint
get_start (const NqReadBoards *self, guint index)
{
  return index > 0 ? g_array_index (self->entries, Entry, index - 1).end : 0;
}

void
nq_read_boards_drop_last (NqReadBoards *self)
{
  g_array_set_size (self->pieces, get_start (self, self->entries->len - 1));
  g_array_set_size (self->entries, self->entries->len - 1);
}

guint
nq_read_boards_get_length (const NqReadBoards *self)
{
  return self->entries->len;
}

const NqShape *
nq_read_boards_get_shape (const NqReadBoards *self, guint index)
{
  return &g_array_index (self->entries, Entry, index).shape;
}

NqReadBoard
nq_read_boards_get (const NqReadBoards *self, guint index)
{
  const Entry *entry = &g_array_index (self->entries, Entry, index);
  NqReadBoard board = { entry->shape, { get_size (&entry->shape) } };

  for (guint i = get_start (self, index); i < entry->end; i++)
    {
      Piece piece = g_array_index (self->pieces, Piece, i);

      (piece.is_block ? board.position.blocks : board.position.queens)[piece.row] |=
          nq_bit (piece.column);
    }
  return board;
}
