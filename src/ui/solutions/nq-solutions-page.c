#include "ui/solutions/nq-solutions-page.h"

#include "ui/export/nq-image-provider.h"
#include "ui/nq-actions.h"
#include "ui/nq-board-view.h"
#include "ui/nq-toast.h"
#include "ui/solutions/nq-answer-bar.h"
#include "ui/solutions/nq-counter-status.h"
#include "ui/solutions/nq-no-solution.h"
#include "ui/solutions/nq-place-entry.h"
#include "ui/solutions/nq-solution-sidebar.h"
#include "ui/solutions/nq-symmetry-panel.h"

struct _NqSolutionsPage
{
  NqPage parent_instance;

  NqSolutions *model;
  GtkWidget *empty;
  NqSolutionSidebar *sidebar;
  NqBoardView *board;
  NqPlaceEntry *place;
  GtkToggleButton *symmetry_button;
  NqAnswerBar *answer_bar;
};

G_DEFINE_FINAL_TYPE (NqSolutionsPage, nq_solutions_page, NQ_TYPE_PAGE)

NqSolutions *
nq_solutions_page_get_model (NqSolutionsPage *self)
{
  return self->model;
}

void
nq_solutions_page_show_puzzle (NqSolutionsPage *self, const NqPosition *puzzle)
{
  nq_page_set_size (NQ_PAGE (self), puzzle->size);
  nq_solutions_set_puzzle (self->model, puzzle);
}

static void
on_scene_changed (NqSolutionsPage *self)
{
  const NqScene *scene = nq_solutions_get_scene (self->model);
  const char *description = nq_solutions_get_description (self->model);
  NqSymmetry turn = nq_solutions_get_turn (self->model);

  if (turn != NQ_SYMMETRY_IDENTITY)
    nq_board_view_turn_to (self->board, turn, scene, description);
  else if (nq_position_is_empty (&scene->position))
    nq_board_view_set_scene (self->board, scene, description);
  else if (!nq_solutions_is_empty (self->model))
    nq_board_view_glide_to (self->board, scene, description);
}

static void
on_refused (NqSolutionsPage *self, const char *why)
{
  nq_toast (self, "%s", why);
}

static void
on_filter_chosen (NqPage *page)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (page)))
    nq_page_focus_home (page);
}

static char *
choose_view (NqSolutionsPage *self, gboolean is_empty)
{
  return g_strdup (is_empty ? "empty" : "browser");
}

static char *
choose_slide_icon (NqSolutionsPage *self, gboolean is_sliding)
{
  return g_strdup (is_sliding ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
}

static void
go_first (NqSolutions *model)
{
  nq_solution_list_go_to (nq_solutions_get_list (model), 1);
}

static void
go_previous (NqSolutions *model)
{
  nq_solutions_move_by (model, -1);
}

static void
go_next (NqSolutions *model)
{
  nq_solutions_move_by (model, 1);
}

static void
go_last (NqSolutions *model)
{
  nq_solution_list_go_to (nq_solutions_get_list (model),
                          nq_counter_get_tally (nq_solutions_get_counter (model))->count);
}

/* A presenter's clicker sends the Page keys, so in a presentation they move by one. */
static int
count_page_rows (NqSolutionsPage *self)
{
  return nq_page_is_presenting (NQ_PAGE (self))
             ? 1
             : (int) nq_solution_sidebar_get_page_rows (self->sidebar);
}

static void
page_up (NqSolutionsPage *self)
{
  nq_solutions_move_by (self->model, -count_page_rows (self));
}

static void
page_down (NqSolutionsPage *self)
{
  nq_solutions_move_by (self->model, count_page_rows (self));
}

static void
ask_for_number (NqSolutionsPage *self)
{
  nq_place_entry_ask (self->place);
}

static void
toggle_symmetry_panel (NqSolutionsPage *self)
{
  gtk_toggle_button_set_active (self->symmetry_button,
                                !gtk_toggle_button_get_active (self->symmetry_button));
}

static void
stop (NqSolutionsPage *self)
{
  nq_counter_stop (nq_solutions_get_counter (self->model));
  nq_page_focus_home (NQ_PAGE (self));
}

static void
resume (NqSolutionsPage *self)
{
  nq_counter_resume (nq_solutions_get_counter (self->model));
  nq_page_focus_home (NQ_PAGE (self));
}

static void
count_all (NqSolutionsPage *self)
{
  nq_counter_count_all (nq_solutions_get_counter (self->model));
  nq_page_focus_home (NQ_PAGE (self));
}

static void
show_row_menu (NqSolutionsPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self->sidebar)))
    nq_solution_sidebar_show_menu (self->sidebar);
}

static void
try_four (NqPage *page)
{
  nq_page_set_size (page, 4);
  nq_page_focus_home (page);
}

static void
watch_in_learn (NqPage *page)
{
  gtk_widget_activate_action (GTK_WIDGET (page), "win.watch", "i", nq_page_get_size (page));
}

static void
nq_solutions_page_resize (NqPage *page)
{
  nq_solutions_set_puzzle (NQ_SOLUTIONS_PAGE (page)->model,
                           &(NqPosition){ nq_page_get_size (page) });
}

static void
show_all (NqPage *page)
{
  nq_solutions_page_resize (page);
  nq_page_focus_home (page);
}

static gboolean
nq_solutions_page_stop (NqPage *page)
{
  return nq_solutions_stop (NQ_SOLUTIONS_PAGE (page)->model);
}

static NqSubject *
nq_solutions_page_dup_subject (NqPage *page)
{
  return nq_solutions_dup_subject (NQ_SOLUTIONS_PAGE (page)->model);
}

static void
nq_solutions_page_focus_home (NqPage *page)
{
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE (page);

  if (nq_solutions_is_empty (self->model))
    gtk_widget_child_focus (self->empty, GTK_DIR_TAB_FORWARD);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
nq_solutions_page_unmap (GtkWidget *widget)
{
  nq_solutions_end_slide_show (NQ_SOLUTIONS_PAGE (widget)->model);
  GTK_WIDGET_CLASS (nq_solutions_page_parent_class)->unmap (widget);
}

static void
add_actions (NqSolutionsPage *self)
{
  static const NqAction of_model[] = {
    NQ_ACTION ("first", go_first, "can-go-back"),
    NQ_ACTION ("previous", go_previous, "can-go-back"),
    NQ_ACTION ("next", go_next, "can-go-forward"),
    NQ_ACTION ("last", go_last, "can-go-to-last"),
    NQ_ACTION ("slide-show", nq_solutions_toggle_slide_show, "can-slide"),
    { NULL },
  };
  static const NqAction of_page[] = {
    NQ_ACTION ("page-up", page_up, NULL),
    NQ_ACTION ("page-down", page_down, NULL),
    NQ_ACTION ("go-to", ask_for_number, NULL),
    NQ_ACTION ("symmetry", toggle_symmetry_panel, NULL),
    NQ_ACTION ("stop", stop, NULL),
    NQ_ACTION ("resume", resume, NULL),
    NQ_ACTION ("count-all", count_all, NULL),
    NQ_ACTION ("row-menu", show_row_menu, NULL),
    NQ_ACTION ("try-four", try_four, NULL),
    NQ_ACTION ("watch", watch_in_learn, NULL),
    NQ_ACTION ("show-all", show_all, NULL),
    { NULL },
  };
  GActionMap *group = nq_actions_new_group (GTK_WIDGET (self), "solutions");

  nq_actions_add (group, self->model, of_model);
  nq_actions_add (group, self, of_page);
  nq_answer_bar_add_actions (self->answer_bar, group);
}

static void
nq_solutions_page_class_init (NqSolutionsPageClass *klass)
{
  static const NqKey keys[] = {
    { "Right|Down|KP_Right|KP_Down", "solutions.next" },
    { "Left|Up|KP_Left|KP_Up", "solutions.previous" },
    { "Home|KP_Home", "solutions.first" },
    { "End|KP_End", "solutions.last" },
    { "Page_Up", "solutions.page-up" },
    { "Page_Down", "solutions.page-down" },
    { "space", "solutions.slide-show" },
    { "F9", "solutions.symmetry" },
    { "<Control>g", "solutions.go-to" },
    { "<Control>c", "solutions.copy::leetcode" },
    { "<Control>s", "solutions.save-all" },
    { "Menu|<Shift>F10", "solutions.row-menu" },
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  NqPageClass *page_class = NQ_PAGE_CLASS (klass);

  widget_class->unmap = nq_solutions_page_unmap;
  page_class->keys = keys;
  page_class->resize = nq_solutions_page_resize;
  page_class->stop = nq_solutions_page_stop;
  page_class->dup_subject = nq_solutions_page_dup_subject;
  page_class->focus_home = nq_solutions_page_focus_home;

  g_type_ensure (NQ_TYPE_ANSWER_BAR);
  g_type_ensure (NQ_TYPE_BOARD_VIEW);
  g_type_ensure (NQ_TYPE_COUNTER_STATUS);
  g_type_ensure (NQ_TYPE_NO_SOLUTION);
  g_type_ensure (NQ_TYPE_PLACE_ENTRY);
  g_type_ensure (NQ_TYPE_SOLUTIONS);
  g_type_ensure (NQ_TYPE_SOLUTION_SIDEBAR);
  g_type_ensure (NQ_TYPE_SYMMETRY_PANEL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nqueens/solutions/nq-solutions-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, model);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, empty);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, board);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, place);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, symmetry_button);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, answer_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_scene_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_refused);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_chosen);
  gtk_widget_class_bind_template_callback (widget_class, choose_view);
  gtk_widget_class_bind_template_callback (widget_class, choose_slide_icon);
  gtk_widget_class_bind_template_callback (widget_class, nq_page_focus_home);
}

static void
nq_solutions_page_init (NqSolutionsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_actions (self);
  nq_image_provider_add_drag_source (GTK_WIDGET (self->board));
}
