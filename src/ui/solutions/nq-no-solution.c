#include "config.h"

#include "ui/solutions/nq-no-solution.h"

#include "ui/nq-board-view.h"

#include <glib/gi18n.h>

struct _NqNoSolution
{
  AdwBin parent_instance;

  NqBoardView *board;
  GtkLabel *title;
  GtkLabel *reason;
};

G_DEFINE_FINAL_TYPE (NqNoSolution, nq_no_solution, ADW_TYPE_BIN)

void
nq_no_solution_explain (NqNoSolution *self, int size)
{
  NqPrefix attempt = { .rows = size == 2 ? 1 : 2, .columns = { 0, 2 } };
  NqScene scene = { .position = nq_position_from_prefix (size, &attempt) };
  g_autofree char *title = g_strdup_printf (_ ("No Solution on a %d × %d Board"), size, size);
  const char *reason =
      size == 2
          ? _ ("Wherever the first queen stands, she attacks all three other squares. Every size from 4 up has solutions.")
          : _ ("Two queens fit, but together they attack every square that is left. Every size from 4 up has solutions.");

  nq_scene_show_all_rays (&scene);
  nq_board_view_set_scene (self->board, &scene,
                           _ ("A board on which every free square is attacked"));
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->reason, reason);
}

const NqScene *
nq_no_solution_get_scene (NqNoSolution *self)
{
  return nq_board_view_get_scene (self->board);
}

static void
nq_no_solution_class_init (NqNoSolutionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nqueens/solutions/nq-no-solution.ui");
  gtk_widget_class_bind_template_child (widget_class, NqNoSolution, board);
  gtk_widget_class_bind_template_child (widget_class, NqNoSolution, title);
  gtk_widget_class_bind_template_child (widget_class, NqNoSolution, reason);
}

static void
nq_no_solution_init (NqNoSolution *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
