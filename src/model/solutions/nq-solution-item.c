#include "model/solutions/nq-solution-item.h"

struct _NqSolutionItem
{
  NqModel parent_instance;

  guint64 number;
  NqSolution solution; /* with no rows until it is fetched */
};

G_DEFINE_FINAL_TYPE (NqSolutionItem, nq_solution_item, NQ_TYPE_MODEL)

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
  gboolean is_same =
      board.rows == self->solution.rows && nq_prefix_compare (&board, &self->solution) == 0;

  self->number = number;
  self->solution = board;
  nq_model_update_with (NQ_MODEL (self), is_same ? NULL : "solution");
}

static void
nq_solution_item_class_init (NqSolutionItemClass *klass)
{
  const NqProperty properties[] = {
    NQ_PROPERTY ("number", G_TYPE_UINT64, nq_solution_item_get_number, NULL),
    NQ_PROPERTY ("solution", G_TYPE_POINTER, nq_solution_item_get_solution, NULL),
  };

  nq_model_class_install (NQ_MODEL_CLASS (klass), properties, G_N_ELEMENTS (properties));
}

static void
nq_solution_item_init (NqSolutionItem *self)
{
}
