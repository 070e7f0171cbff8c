#include "ui/solutions/nq-no-solution.h"

#include "ui/nq-board-view.h"

struct _NqNoSolution
{
  NqSolutionsPart parent_instance;

  NqBoardView *board;
};

G_DEFINE_FINAL_TYPE (NqNoSolution, nq_no_solution, NQ_TYPE_SOLUTIONS_PART)

static void
on_scene_changed (NqBoardView *board, GParamSpec *pspec, NqSolutions *model)
{
  if (nq_solutions_is_empty (model))
    nq_board_view_set_scene (board, nq_solutions_get_scene (model),
                             nq_solutions_get_description (model));
}

static void
nq_no_solution_set_up (NqSolutionsPart *part, NqSolutions *model)
{
  g_signal_connect_object (model, "notify::scene", G_CALLBACK (on_scene_changed),
                           NQ_NO_SOLUTION (part)->board, G_CONNECT_SWAPPED);
}

static void
nq_no_solution_class_init (NqNoSolutionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  NQ_SOLUTIONS_PART_CLASS (klass)->set_up = nq_no_solution_set_up;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nqueens/solutions/nq-no-solution.ui");
  gtk_widget_class_bind_template_child (widget_class, NqNoSolution, board);
}

static void
nq_no_solution_init (NqNoSolution *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
