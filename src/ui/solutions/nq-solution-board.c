#include "ui/solutions/nq-solution-board.h"

#include "model/solutions/nq-square-filter.h"
#include "ui/export/nq-image-provider.h"
#include "ui/nq-board-squares.h"
#include "ui/nq-page.h"
#include "ui/nq-settings.h"
#include "ui/nq-toast.h"

struct _NqSolutionBoard
{
  NqSolutionsPart parent_instance;

  NqBoardView *board;
  NqBoardSquares *squares;
  GtkWidget *trying_card;

  NqSquareFilter *filter;
};

G_DEFINE_FINAL_TYPE (NqSolutionBoard, nq_solution_board, NQ_TYPE_SOLUTIONS_PART)

static void
on_scene_changed (NqSolutionBoard *self, GParamSpec *pspec, NqSolutions *model)
{
  const NqScene *scene = nq_solutions_get_scene (model);
  const char *description = nq_solutions_get_description (model);
  NqSymmetry turn = nq_solutions_get_turn (model);

  if (turn != NQ_SYMMETRY_IDENTITY)
    nq_board_view_turn_to (self->board, turn, scene, description);
  else if (nq_solutions_is_empty (model))
    return;
  else if (nq_solutions_get_board (model)->rows == 0)
    nq_board_view_set_scene (self->board, scene, description);
  else
    nq_board_view_glide_to (self->board, scene, description);
}

static gboolean
has_focus_on_squares (NqSolutionBoard *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self->squares)) != NULL;
}

/* The focus may be on a chip that is about to go. */
static void
toggle (NqSolutionBoard *self, NqSquare square, NqSquareRule rule)
{
  if (!has_focus_on_squares (self))
    nq_page_focus_home (NQ_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (self), NQ_TYPE_PAGE)));
  nq_toast_dismiss (self);
  nq_square_filter_toggle (self->filter, square, rule, nq_settings_get_look ().coordinates);
}

static void
on_square_pressed (NqSolutionBoard *self, int row, int column)
{
  toggle (self, (NqSquare){ row, column }, NQ_SQUARE_PINNED);
}

static void
on_square_crossed (NqSolutionBoard *self, int row, int column)
{
  toggle (self, (NqSquare){ row, column }, NQ_SQUARE_BLOCKED);
}

static void
let_go (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  NqSquare square;

  g_variant_get (parameter, "(ii)", &square.row, &square.column);
  toggle (self, square, NQ_SQUARE_OPEN);
}

static void
on_refused (NqSolutionBoard *self, const char *why)
{
  nq_toast (self, "%s", why);
}

void
nq_solution_board_add_actions (NqSolutionBoard *self, GActionMap *group)
{
  static const GActionEntry entries[] = { { "let-go", let_go, "(ii)" } };

  g_action_map_add_action_entries (group, entries, G_N_ELEMENTS (entries), self);
}

gboolean
nq_solution_board_stop (NqSolutionBoard *self)
{
  if (has_focus_on_squares (self))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self));
      nq_board_view_point_at (self->board, NQ_NO_SQUARE);
    }
  return nq_square_filter_stop (self->filter);
}

static gboolean
nq_solution_board_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (NQ_SOLUTION_BOARD (widget)->board));
}

static void
nq_solution_board_set_up (NqSolutionsPart *part, NqSolutions *model)
{
  NqSolutionBoard *self = NQ_SOLUTION_BOARD (part);

  self->filter = nq_square_filter_new (model);
  g_object_bind_property (self->filter, "slow", self->trying_card, "visible",
                          G_BINDING_SYNC_CREATE);
  g_signal_connect_swapped (self->filter, "refused", G_CALLBACK (on_refused), self);
  g_signal_connect_object (model, "notify::scene", G_CALLBACK (on_scene_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
nq_solution_board_dispose (GObject *object)
{
  g_clear_object (&NQ_SOLUTION_BOARD (object)->filter);
  G_OBJECT_CLASS (nq_solution_board_parent_class)->dispose (object);
}

static void
nq_solution_board_class_init (NqSolutionBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_solution_board_dispose;
  NQ_SOLUTIONS_PART_CLASS (klass)->set_up = nq_solution_board_set_up;
  widget_class->grab_focus = nq_solution_board_grab_focus;

  g_type_ensure (NQ_TYPE_BOARD_SQUARES);
  g_type_ensure (NQ_TYPE_BOARD_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nqueens/solutions/nq-solution-board.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSolutionBoard, board);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionBoard, squares);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionBoard, trying_card);
  gtk_widget_class_bind_template_callback (widget_class, on_square_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_square_crossed);
}

static void
nq_solution_board_init (NqSolutionBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nq_image_provider_add_drag_source (GTK_WIDGET (self->board), GTK_WIDGET (self->squares));
}
