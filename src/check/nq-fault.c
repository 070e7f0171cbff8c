#include "check/nq-fault.h"

#include "core/nq-clash.h"
#include "text/nq-describe.h"

#include <glib/gi18n.h>

const char *const nq_fault_names[] = { "none",     "size",   "shape",  "too-few",
                                       "too-many", "attack", "repeat", NULL };

NqFault
nq_fault_find (const NqReadBoard *board, int size)
{
  const NqShape *shape = &board->shape;
  int n_queens = nq_position_count_queens (&board->position);

  if (!nq_shape_is_whole (shape, size))
    return shape->height > 0 && nq_shape_is_whole (shape, shape->height) ? NQ_FAULT_SIZE
                                                                         : NQ_FAULT_SHAPE;
  if (n_queens != size)
    return n_queens < size ? NQ_FAULT_TOO_FEW : NQ_FAULT_TOO_MANY;
  return nq_clashes_get_kinds (&board->position) != 0 ? NQ_FAULT_ATTACK : NQ_FAULT_NONE;
}

char *
nq_fault_describe_shape (const NqShape *shape, int size, int base)
{
  gboolean is_first = shape->width != size;
  int width = is_first ? shape->width : shape->amount;

  if (shape->flaw == NQ_FLAW_OFF_BOARD)
    return g_strdup_printf (
        _ ("The number %d is off the board, whose rows and columns run from %d to %d."),
        shape->amount, base, size - 1 + base);
  if (shape->flaw == NQ_FLAW_TWICE)
    return g_strdup_printf (_ ("It names the square (%d, %d) twice."), shape->row, shape->amount);
  if (shape->flaw == NQ_FLAW_SYMBOL)
    return g_strdup_printf (_ ("The symbol on (%d, %d) is neither a queen nor an empty square."),
                            shape->row, shape->amount);
  if (shape->height > 0 && nq_shape_is_whole (shape, shape->height))
    return g_strdup_printf (_ ("It is %d × %d, not %d × %d."), shape->height, shape->height, size,
                            size);
  if (shape->height > 0 && (is_first || shape->flaw == NQ_FLAW_RAGGED))
    return g_strdup_printf (
        ngettext ("Row %d has %d square, not %d.", "Row %d has %d squares, not %d.", width),
        is_first ? 0 : shape->row, width, size);
  return g_strdup_printf (
      ngettext ("It has %d row, not %d.", "It has %d rows, not %d.", shape->height), shape->height,
      size);
}

static char *
describe_count (const NqPosition *position, gboolean too_few)
{
  int count = nq_position_count_queens (position);
  int row = 0;

  while (too_few ? position->queens[row] != 0 : nq_count_columns (position->queens[row]) < 2)
    row++;
  return g_strdup_printf (
      too_few ? ngettext ("It has %d queen, not %d. Row %d is the first without one.",
                          "It has %d queens, not %d. Row %d is the first without one.", count)
              : ngettext ("It has %d queen, not %d. Row %d is the first with several.",
                          "It has %d queens, not %d. Row %d is the first with several.", count),
      count, position->size, row);
}

char *
nq_fault_describe (const NqReadBoard *board, int size, int base)
{
  NqFault fault = nq_fault_find (board, size);
  NqClash clash;

  switch (fault)
    {
    case NQ_FAULT_SIZE:
    case NQ_FAULT_SHAPE:
      return nq_fault_describe_shape (&board->shape, size, base);
    case NQ_FAULT_TOO_FEW:
    case NQ_FAULT_TOO_MANY:
      return describe_count (&board->position, fault == NQ_FAULT_TOO_FEW);
    case NQ_FAULT_ATTACK:
      nq_clashes_find (&board->position, &clash, 1);
      return nq_describe_clash (&clash, NQ_COORDINATES_FROM_0, size);
    default:
      return NULL;
    }
}
