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
      return nq_shape_describe (&board->shape, size, base);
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
