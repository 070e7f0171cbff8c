#include "config.h"

#include "ui/solutions/nq-no-solution.h"

#include "text/nq-describe.h"
#include "ui/nq-board-view.h"

#include <glib/gi18n.h>

struct _NqNoSolution
{
  AdwBin parent_instance;

  NqBoardView *board;
  GtkLabel *title;
  GtkLabel *reason;
  GtkWidget *size_buttons;
  GtkWidget *all_button;
};

G_DEFINE_FINAL_TYPE (NqNoSolution, nq_no_solution, ADW_TYPE_BIN)

static void
explain_size (NqNoSolution *self, int size)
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

static void
explain_puzzle (NqNoSolution *self, const NqPosition *puzzle)
{
  NqScene scene = { .position = *puzzle };
  g_autofree char *description = nq_describe_position (puzzle);

  nq_scene_show_clashes (&scene);
  nq_board_view_set_scene (self->board, &scene, description);
  gtk_label_set_text (self->title, _ ("This Puzzle Has No Solution"));
  gtk_label_set_text (self->reason,
                      scene.n_links > 0
                          ? _ ("Some of its queens attack each other.")
                          : _ ("However the rest are placed, a row is left with no safe square."));
}

void
nq_no_solution_explain (NqNoSolution *self, const NqPosition *puzzle)
{
  gboolean is_plain = nq_position_is_empty (puzzle);

  if (is_plain)
    explain_size (self, puzzle->size);
  else
    explain_puzzle (self, puzzle);
  gtk_widget_set_visible (self->size_buttons, is_plain);
  gtk_widget_set_visible (self->all_button, !is_plain);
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
  gtk_widget_class_bind_template_child (widget_class, NqNoSolution, size_buttons);
  gtk_widget_class_bind_template_child (widget_class, NqNoSolution, all_button);
}

static void
nq_no_solution_init (NqNoSolution *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
