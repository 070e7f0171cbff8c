#include "config.h"

#include "ui/solutions/nq-solutions-page.h"

#include "text/nq-describe.h"
#include "text/nq-format.h"
#include "text/nq-number.h"
#include "ui/export/nq-image-provider.h"
#include "ui/nq-board-view.h"
#include "ui/nq-toast.h"
#include "ui/solutions/nq-counter-status.h"
#include "ui/solutions/nq-no-solution.h"
#include "ui/solutions/nq-place-entry.h"
#include "ui/solutions/nq-solution-sidebar.h"
#include "ui/solutions/nq-symmetry-panel.h"

#include <glib/gi18n.h>

#define SLIDE_MS 1500

struct _NqSolutionsPage
{
  NqPage parent_instance;

  GtkStack *stack;
  NqNoSolution *empty;
  GtkWidget *banner;
  GtkLabel *heading;
  GtkDropDown *filter;
  NqSolutionSidebar *sidebar;
  NqCounterStatus *status;
  GtkLabel *rule;
  NqBoardView *board;
  NqSymmetryPanel *symmetry_panel;
  NqPlaceEntry *place;
  GtkToggleButton *symmetry_button;
  GtkButton *slide_button;
  GtkLabel *answer;
  GMenuModel *row_menu;

  NqCounter *counter;
  NqSolutionList *list;
  guint slide_source;
  NqPosition puzzle;
  NqSolution image; /* on the board in place of the selected solution, if it has rows */
  char *waiting_action;
  GVariant *waiting_parameter;
};

G_DEFINE_FINAL_TYPE (NqSolutionsPage, nq_solutions_page, NQ_TYPE_PAGE)

NqCounter *
nq_solutions_page_get_counter (NqSolutionsPage *self)
{
  return self->counter;
}

NqSolutionList *
nq_solutions_page_get_list (NqSolutionsPage *self)
{
  return self->list;
}

static const NqTally *
get_tally (NqSolutionsPage *self)
{
  return nq_counter_get_tally (self->counter);
}

static guint64
get_selected (NqSolutionsPage *self)
{
  return nq_solution_list_get_selected (self->list);
}

static gboolean
may_grow (NqSolutionsPage *self)
{
  return nq_counter_may_grow (self->counter);
}

static const NqSolution *
get_shown (NqSolutionsPage *self)
{
  return self->image.rows > 0 ? &self->image : nq_solution_list_get_selected_solution (self->list);
}

static void
forget_waiting_action (NqSolutionsPage *self)
{
  g_clear_pointer (&self->waiting_action, g_free);
  g_clear_pointer (&self->waiting_parameter, g_variant_unref);
}

const NqSolution *
nq_solutions_page_need_solution (NqSolutionsPage *self, const char *action, GVariant *parameter)
{
  const NqSolution *solution = get_shown (self);

  if (solution == NULL && get_tally (self)->count == 0 && !may_grow (self))
    nq_toast (self, _ ("There is no solution to use"));
  else if (solution == NULL)
    {
      forget_waiting_action (self);
      self->waiting_action = g_strdup (action);
      self->waiting_parameter = parameter != NULL ? g_variant_ref (parameter) : NULL;
    }
  return solution;
}

static void
update_actions (NqSolutionsPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint64 count = get_tally (self)->count;
  guint64 selected = get_selected (self);

  gtk_widget_action_set_enabled (widget, "solutions.first", selected > 1);
  gtk_widget_action_set_enabled (widget, "solutions.previous", selected > 1);
  gtk_widget_action_set_enabled (widget, "solutions.next", selected < count || may_grow (self));
  gtk_widget_action_set_enabled (widget, "solutions.last", selected != count && count > 0);
  gtk_widget_action_set_enabled (widget, "solutions.slide-show", count > 1 || may_grow (self));
}

/* Takes @description. The queens turn by @symmetry, or with the identity glide along their rows. */
static void
show_solution (NqSolutionsPage *self,
               const NqSolution *solution,
               NqSymmetry symmetry,
               char *description)
{
  NqScene scene = { .position = nq_position_from_solution (solution) };
  g_autofree char *answer = nq_format_position (NQ_FORMAT_LEETCODE, &scene.position);

  if (symmetry == NQ_SYMMETRY_IDENTITY)
    {
      nq_scene_show_puzzle (&scene, &self->puzzle);
      nq_board_view_glide_to (self->board, &scene, description);
    }
  else
    nq_board_view_turn_to (self->board, symmetry, &scene, description);
  gtk_label_set_text (self->answer, answer);
  nq_symmetry_panel_show (self->symmetry_panel, solution);
  g_free (description);
}

static void
show_empty_board (NqSolutionsPage *self)
{
  NqScene scene = { .position.size = nq_page_get_size (self) };

  nq_board_view_set_scene (self->board, &scene,
                           _ ("An empty board. The search has not reached this solution yet."));
  gtk_label_set_text (self->answer, "");
  nq_symmetry_panel_show (self->symmetry_panel, NULL);
}

static void
on_selected (NqSolutionsPage *self)
{
  const NqSolution *solution = nq_solution_list_get_selected_solution (self->list);
  g_autofree char *action = g_steal_pointer (&self->waiting_action);
  g_autoptr (GVariant) parameter = g_steal_pointer (&self->waiting_parameter);

  self->image.rows = 0;
  gtk_label_set_text (self->rule, _ ("No two queens share a row, a column or a diagonal."));
  update_actions (self);

  /* A counted board comes within a frame or two; till then the old one stays, to glide from. */
  if (solution != NULL)
    show_solution (self, solution, NQ_SYMMETRY_IDENTITY,
                   nq_describe_solution (solution, get_selected (self)));
  else if (get_selected (self) > get_tally (self)->count)
    show_empty_board (self);

  if (solution != NULL && action != NULL)
    gtk_widget_activate_action_variant (GTK_WIDGET (self), action, parameter);
}

/* An image with a number is then selected. One without stays until the selection moves. */
static void
on_image_chosen (NqSolutionsPage *self, NqSymmetry symmetry, guint64 number)
{
  NqPosition position;

  if (symmetry == NQ_SYMMETRY_IDENTITY || get_shown (self) == NULL)
    return;
  self->image = nq_symmetry_map_solution (symmetry, get_shown (self));
  position = nq_position_from_solution (&self->image);
  show_solution (self, &self->image, symmetry, nq_describe_position (&position));

  if (number == 0)
    {
      g_autofree char *text = g_strdup_printf (_ ("A turn or mirror image of solution %s"),
                                               nq_number (get_selected (self)).text);

      gtk_label_set_text (self->rule, text);
    }
  else if (number == get_selected (self))
    on_selected (self);
  else
    nq_solution_list_go_to (self->list, number);
}

static void
on_counter_changed (NqSolutionsPage *self)
{
  const NqTally *tally = get_tally (self);
  guint64 total = nq_counter_get_total (self->counter);
  gboolean is_empty = tally->complete && tally->count == 0;
  g_autofree char *heading =
      total > 0 ? g_strdup_printf (ngettext ("%s solution", "%s solutions", nq_plural (total)),
                                   nq_number (total).text)
                : g_strdup_printf (
                      ngettext ("%s found so far", "%s found so far", nq_plural (tally->count)),
                      nq_number (tally->count).text);

  gtk_label_set_text (self->heading, heading);
  if (is_empty)
    nq_no_solution_explain (self->empty, &self->puzzle);
  gtk_stack_set_visible_child_name (self->stack, is_empty ? "empty" : "browser");
  nq_counter_status_update (self->status, self->counter);
  update_actions (self);
}

static void
move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE (widget);
  guint64 selected = get_selected (self);
  /* In a presentation, the Page keys are a clicker's. */
  guint64 page =
      nq_page_is_presenting (self) ? 1 : nq_solution_sidebar_get_page_rows (self->sidebar);

  if (g_str_equal (action, "solutions.first"))
    nq_solution_list_go_to (self->list, 1);
  else if (g_str_equal (action, "solutions.previous"))
    nq_solution_list_go_to (self->list, selected - 1);
  else if (g_str_equal (action, "solutions.next"))
    nq_solution_list_go_to (self->list, selected + 1);
  else if (g_str_equal (action, "solutions.page-up"))
    nq_solution_list_go_to (self->list, selected - MIN (page, selected));
  else if (g_str_equal (action, "solutions.page-down"))
    nq_solution_list_go_to (self->list, selected + page);
  else
    nq_solution_list_go_to (self->list, get_tally (self)->count);
}

static void
ask_for_number (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nq_place_entry_ask (NQ_SOLUTIONS_PAGE (widget)->place);
}

static void
toggle_symmetry_panel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkToggleButton *button = NQ_SOLUTIONS_PAGE (widget)->symmetry_button;

  gtk_toggle_button_set_active (button, !gtk_toggle_button_get_active (button));
}

static gboolean
on_slide (gpointer data)
{
  NqSolutionsPage *self = data;

  if (nq_solution_list_get_selected_solution (self->list) != NULL)
    nq_solution_list_go_to (self->list,
                            get_selected (self) < get_tally (self)->count || may_grow (self)
                                ? get_selected (self) + 1
                                : 1);
  return G_SOURCE_CONTINUE;
}

static void
set_sliding (NqSolutionsPage *self, gboolean sliding)
{
  g_clear_handle_id (&self->slide_source, g_source_remove);
  if (sliding)
    self->slide_source = g_timeout_add (SLIDE_MS, on_slide, self);
  gtk_button_set_icon_name (self->slide_button, sliding ? "media-playback-pause-symbolic"
                                                        : "media-playback-start-symbolic");
}

static void
toggle_slide_show (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE (widget);

  set_sliding (self, self->slide_source == 0);
  if (self->slide_source != 0)
    on_slide (self);
}

static void
control_search (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE (widget);

  if (g_str_equal (action, "solutions.stop"))
    nq_counter_stop (self->counter);
  else if (g_str_equal (action, "solutions.resume"))
    nq_counter_resume (self->counter);
  else
    nq_counter_count_all (self->counter);
  nq_page_focus_home (self);
}

static void
show_row_menu (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE (widget);

  if (gtk_widget_get_mapped (GTK_WIDGET (self->sidebar)))
    nq_solution_sidebar_show_menu (self->sidebar);
}

static void
try_four (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nq_page_set_size (widget, 4);
  nq_page_focus_home (widget);
}

static void
watch_in_learn (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "win.watch", "i", nq_page_get_size (widget));
}

static void
start_search (NqSolutionsPage *self)
{
  NqQuery query = { nq_puzzle_from_position (&self->puzzle),
                    gtk_drop_down_get_selected (self->filter) != 0 };

  forget_waiting_action (self);
  gtk_widget_set_visible (self->banner, !nq_position_is_empty (&self->puzzle));
  nq_counter_start (self->counter, &query);
}

static void
on_filter_chosen (NqSolutionsPage *self)
{
  if (self->counter == NULL)
    return;
  start_search (self);
  nq_page_focus_home (self);
}

void
nq_solutions_page_show_puzzle (NqSolutionsPage *self, const NqPosition *puzzle)
{
  nq_page_set_size (self, puzzle->size);
  self->puzzle = *puzzle;
  start_search (self);
}

static void
nq_solutions_page_resize (NqPage *page)
{
  NQ_SOLUTIONS_PAGE (page)->puzzle = (NqPosition){ nq_page_get_size (page) };
  start_search (NQ_SOLUTIONS_PAGE (page));
}

static void
show_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nq_solutions_page_resize (NQ_PAGE (widget));
  nq_page_focus_home (widget);
}

static gboolean
nq_solutions_page_stop (NqPage *page)
{
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE (page);
  gboolean was_running =
      self->slide_source != 0 || nq_counter_get_state (self->counter) == NQ_COUNTER_RUNNING;

  set_sliding (self, FALSE);
  nq_counter_stop (self->counter);
  return was_running;
}

static NqSubject *
nq_solutions_page_dup_subject (NqPage *page)
{
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE (page);

  if (get_tally (self)->complete && get_tally (self)->count == 0)
    return nq_board_subject_new (nq_no_solution_get_scene (self->empty));
  if (self->image.rows > 0)
    return nq_board_subject_new (&(NqScene){ nq_position_from_solution (&self->image) });
  return nq_solutions_subject_new (nq_counter_get_catalog (self->counter), &self->puzzle,
                                   get_selected (self));
}

static void
nq_solutions_page_focus_home (NqPage *page)
{
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE (page);

  if (g_str_equal (gtk_stack_get_visible_child_name (self->stack), "browser"))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  else
    gtk_widget_child_focus (GTK_WIDGET (self->empty), GTK_DIR_TAB_FORWARD);
}

static void
nq_solutions_page_unmap (GtkWidget *widget)
{
  set_sliding (NQ_SOLUTIONS_PAGE (widget), FALSE);
  GTK_WIDGET_CLASS (nq_solutions_page_parent_class)->unmap (widget);
}

static void
nq_solutions_page_dispose (GObject *object)
{
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE (object);

  g_clear_handle_id (&self->slide_source, g_source_remove);
  forget_waiting_action (self);
  G_OBJECT_CLASS (nq_solutions_page_parent_class)->dispose (object);
  g_clear_object (&self->list);
  g_clear_object (&self->counter);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  static const char *const moves[] = { "solutions.first",   "solutions.previous",
                                       "solutions.next",    "solutions.last",
                                       "solutions.page-up", "solutions.page-down" };

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    gtk_widget_class_install_action (widget_class, moves[i], NULL, move);
  gtk_widget_class_install_action (widget_class, "solutions.go-to", NULL, ask_for_number);
  gtk_widget_class_install_action (widget_class, "solutions.slide-show", NULL, toggle_slide_show);
  gtk_widget_class_install_action (widget_class, "solutions.stop", NULL, control_search);
  gtk_widget_class_install_action (widget_class, "solutions.resume", NULL, control_search);
  gtk_widget_class_install_action (widget_class, "solutions.count-all", NULL, control_search);
  gtk_widget_class_install_action (widget_class, "solutions.row-menu", NULL, show_row_menu);
  gtk_widget_class_install_action (widget_class, "solutions.try-four", NULL, try_four);
  gtk_widget_class_install_action (widget_class, "solutions.watch", NULL, watch_in_learn);
  gtk_widget_class_install_action (widget_class, "solutions.show-all", NULL, show_all);
  gtk_widget_class_install_action (widget_class, "solutions.symmetry", NULL, toggle_symmetry_panel);
  nq_solutions_page_install_copy_actions (widget_class);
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

  G_OBJECT_CLASS (klass)->dispose = nq_solutions_page_dispose;
  widget_class->unmap = nq_solutions_page_unmap;
  page_class->keys = keys;
  page_class->resize = nq_solutions_page_resize;
  page_class->stop = nq_solutions_page_stop;
  page_class->dup_subject = nq_solutions_page_dup_subject;
  page_class->focus_home = nq_solutions_page_focus_home;
  install_actions (widget_class);

  g_type_ensure (NQ_TYPE_BOARD_VIEW);
  g_type_ensure (NQ_TYPE_COUNTER_STATUS);
  g_type_ensure (NQ_TYPE_NO_SOLUTION);
  g_type_ensure (NQ_TYPE_PLACE_ENTRY);
  g_type_ensure (NQ_TYPE_SOLUTION_SIDEBAR);
  g_type_ensure (NQ_TYPE_SYMMETRY_PANEL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nqueens/solutions/nq-solutions-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, empty);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, heading);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, status);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, board);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, banner);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, filter);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, rule);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, symmetry_panel);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, place);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, symmetry_button);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, slide_button);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, answer);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, row_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_image_chosen);
  gtk_widget_class_bind_template_callback (widget_class, nq_page_focus_home);
}

static void
nq_solutions_page_init (NqSolutionsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self->answer), GTK_TEXT_DIR_LTR);

  nq_image_provider_add_drag_source (GTK_WIDGET (self->board));

  self->counter = nq_counter_new ();
  self->list = nq_solution_list_new (self->counter);
  nq_solution_sidebar_set_up (self->sidebar, self->counter, self->list, self->row_menu);
  nq_place_entry_set_up (self->place, self->counter, self->list);
  nq_symmetry_panel_set_up (self->symmetry_panel, self->counter);
  g_signal_connect_object (self->counter, "changed", G_CALLBACK (on_counter_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
}
