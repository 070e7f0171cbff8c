#include "check/nq-long-fault.h"

#include "text/nq-describe.h"

#include <glib/gi18n.h>

#define NO_QUEEN (-1)

NqLongFault
nq_long_fault_find (const NqReading *reading)
{
  const NqLongBoard *list = &reading->long_list;
  NqLongFault fault = { NQ_FAULT_NONE };

  if (list->size != reading->size)
    return (NqLongFault){ NQ_FAULT_SIZE };
  for (int row = 0; row < list->size; row++)
    if (list->columns[row] < 0 || list->columns[row] >= list->size)
      return (NqLongFault){ list->columns[row] + reading->base == NO_QUEEN ? NQ_FAULT_TOO_FEW
                                                                           : NQ_FAULT_SHAPE,
                            row };
  if (nq_long_board_find_clash (list, &fault.clash))
    fault.kind = NQ_FAULT_ATTACK;
  return fault;
}

char *
nq_long_fault_describe (const NqLongFault *self, const NqReading *reading)
{
  const NqLongBoard *list = &reading->long_list;

  switch (self->kind)
    {
    case NQ_FAULT_SIZE:
      return g_strdup_printf (
          ngettext ("It has %d row, not %d.", "It has %d rows, not %d.", list->size), list->size,
          reading->size);
    case NQ_FAULT_TOO_FEW:
      return g_strdup_printf (_ ("Row %d has no queen."), self->row);
    case NQ_FAULT_SHAPE:
      return g_strdup_printf (
          _ ("The number for row %d is off the board, whose columns run from %d to %d."), self->row,
          reading->base, list->size - 1 + reading->base);
    case NQ_FAULT_ATTACK:
      return nq_describe_clash (&self->clash, NQ_COORDINATES_FROM_0, list->size);
    default:
      return NULL;
    }
}
