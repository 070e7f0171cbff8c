#include "ui/solutions/nq-solution-item.h"

struct _NqSolutionItem
{
  GObject parent_instance;

  guint64 number;
  NqSolution solution; /* with no rows until it is fetched */
};

G_DEFINE_FINAL_TYPE (NqSolutionItem, nq_solution_item, G_TYPE_OBJECT)

static guint changed_signal;

guint64
nq_solution_item_get_number (NqSolutionItem *self)
{
  return self->number;
}

const NqSolution *
nq_solution_item_get_solution (NqSolutionItem *self)
{
  return self->solution.rows > 0 ? &self->solution : NULL;
}

void
nq_solution_item_set (NqSolutionItem *self, guint64 number, const NqSolution *solution)
{
  NqSolution board = solution != NULL ? *solution : (NqSolution){ 0 };

  if (number == self->number && board.rows == self->solution.rows &&
      nq_prefix_compare (&board, &self->solution) == 0)
    return;
  self->number = number;
  self->solution = board;
  g_signal_emit (self, changed_signal, 0);
}

static void
nq_solution_item_class_init (NqSolutionItemClass *klass)
{
  changed_signal = g_signal_new ("changed", NQ_TYPE_SOLUTION_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
nq_solution_item_init (NqSolutionItem *self)
{
}
