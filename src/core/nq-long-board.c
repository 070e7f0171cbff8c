#include "core/nq-long-board.h"

void
nq_long_board_clear (NqLongBoard *self)
{
  g_clear_pointer (&self->columns, g_free);
  self->size = 0;
}

/* Numbers the columns and the diagonals as one series, below five times the size. */
static int
get_line (const NqLongBoard *self, int row, NqClashKind kind)
{
  int column = self->columns[row];

  if (kind == NQ_CLASH_COLUMN)
    return column;
  return kind == NQ_CLASH_FALLING ? 2 * self->size + column - row : 3 * self->size + column + row;
}

/* The highest row whose queen attacks one below her, or −1. */
static int
find_top_attacker (const NqLongBoard *self, NqClashKind *top_kind)
{
  g_autofree guint8 *taken = g_malloc0 (5 * (gsize) self->size / 8 + 1);
  int top = -1;

  for (int row = self->size - 1; row >= 0; row--)
    for (NqClashKind kind = NQ_CLASH_RISING; kind >= NQ_CLASH_COLUMN; kind--)
      {
        int line = get_line (self, row, kind);

        if (taken[line / 8] & 1 << line % 8)
          {
            top = row;
            *top_kind = kind;
          }
        taken[line / 8] |= 1 << line % 8;
      }
  return top;
}

gboolean
nq_long_board_find_clash (const NqLongBoard *self, NqClash *clash)
{
  NqClashKind kind = NQ_CLASH_COLUMN;
  int first = find_top_attacker (self, &kind);
  int second = first + 1;

  if (first < 0)
    return FALSE;
  while (get_line (self, second, kind) != get_line (self, first, kind))
    second++;
  *clash = (NqClash){ { first, self->columns[first] }, { second, self->columns[second] }, kind };
  return TRUE;
}
