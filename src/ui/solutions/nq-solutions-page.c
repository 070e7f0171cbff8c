#include "config.h"

#include "ui/solutions/nq-solutions-page.h"

#include "text/nq-describe.h"
#include "text/nq-format.h"
#include "text/nq-number.h"
#include "ui/export/nq-image-provider.h"
#include "ui/nq-board-view.h"
#include "ui/nq-toast.h"
#include "ui/nq-window.h"
#include "ui/solutions/nq-counter-status.h"
#include "ui/solutions/nq-no-solution.h"
#include "ui/solutions/nq-solution-sidebar.h"

#include <glib/gi18n.h>

#define SLIDE_MS 1500

struct _NqSolutionsPage
{
  NqPage parent_instance;

  GtkStack *stack;
  NqNoSolution *empty;
  GtkLabel *heading;
  NqSolutionSidebar *sidebar;
  NqCounterStatus *status;
  NqBoardView *board;
  GtkEditable *number_entry;
  GtkLabel *total;
  GtkButton *slide_button;
  GtkLabel *answer;
  GMenuModel *row_menu;

  NqCounter *counter;
  NqSolutionList *list;
  guint slide_source;
  guint64 asked_for; /* a number that was typed before the count had reached it */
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

/* Whether a solution can still turn up after the last one found. */
static gboolean
may_grow (NqSolutionsPage *self)
{
  NqCounterState state = nq_counter_get_state (self->counter);

  return state == NQ_COUNTER_RUNNING || state == NQ_COUNTER_RESTING;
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
  const NqSolution *solution = nq_solution_list_get_selected_solution (self->list);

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
show_number (NqSolutionsPage *self)
{
  gtk_editable_set_text (self->number_entry, nq_number (get_selected (self)).text);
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

static void
show_solution (NqSolutionsPage *self, const NqSolution *solution)
{
  NqScene scene = { .position = nq_position_from_solution (solution) };
  g_autofree char *answer = nq_format_position (NQ_FORMAT_LEETCODE, &scene.position);
  g_autofree char *description = nq_describe_solution (solution, get_selected (self));

  nq_board_view_glide_to (self->board, &scene, description);
  gtk_label_set_text (self->answer, answer);
}

static void
show_empty_board (NqSolutionsPage *self)
{
  NqScene scene = { .position.size = nq_page_get_size (self) };

  nq_board_view_set_scene (self->board, &scene,
                           _ ("An empty board. The search has not reached this solution yet."));
  gtk_label_set_text (self->answer, "");
}

static void
on_selected (NqSolutionsPage *self)
{
  const NqSolution *solution = nq_solution_list_get_selected_solution (self->list);
  g_autofree char *action = g_steal_pointer (&self->waiting_action);
  g_autoptr (GVariant) parameter = g_steal_pointer (&self->waiting_parameter);

  if (!gtk_widget_has_focus (GTK_WIDGET (gtk_editable_get_delegate (self->number_entry))))
    show_number (self);
  update_actions (self);

  /* A counted board comes within a frame or two; till then the old one stays, to glide from. */
  if (solution != NULL)
    show_solution (self, solution);
  else if (get_selected (self) > get_tally (self)->count)
    show_empty_board (self);

  if (solution != NULL && action != NULL)
    gtk_widget_activate_action_variant (GTK_WIDGET (self), action, parameter);
}

static void
report_missing_number (NqSolutionsPage *self, guint64 number)
{
  guint64 count = get_tally (self)->count;

  nq_toast (self, _ ("There is no solution %s. The numbers run from 1 to %s."),
            nq_number (number).text, nq_number (count).text);
}

static void
on_counter_changed (NqSolutionsPage *self)
{
  const NqTally *tally = get_tally (self);
  guint64 known_total = nq_counter_get_total (self->counter);
  NqNumber count = nq_number (MAX (known_total, tally->count));
  gboolean is_empty = tally->complete && tally->count == 0;
  g_autofree char *heading = NULL;
  g_autofree char *total = NULL;

  if (tally->complete || known_total > 0)
    {
      heading = g_strdup_printf (ngettext ("%s solution", "%s solutions", nq_plural (known_total)),
                                 count.text);
      /* Translators: follows the number of the selected solution, as in “5 of 92”. */
      total = g_strdup_printf (_ ("of %s"), count.text);
    }
  else
    {
      heading = g_strdup_printf (
          ngettext ("%s found so far", "%s found so far", nq_plural (tally->count)), count.text);
      /* Translators: the same while more solutions may still be found. */
      total = g_strdup_printf (_ ("of %s+"), count.text);
    }
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->total, total);
  gtk_editable_set_width_chars (self->number_entry, MAX ((int) g_utf8_strlen (count.text, -1), 4));

  if (is_empty)
    nq_no_solution_explain (self->empty, nq_page_get_size (self));
  if (tally->complete && !is_empty && self->asked_for > tally->count)
    report_missing_number (self, self->asked_for);
  if (!may_grow (self))
    self->asked_for = 0;

  gtk_stack_set_visible_child_name (self->stack, is_empty ? "empty" : "browser");
  nq_counter_status_update (self->status, self->counter);
  update_actions (self);
}

static void
select_number (NqSolutionsPage *self, guint64 number)
{
  self->asked_for = 0;
  nq_solution_list_select (
      self->list,
      CLAMP (number, 1, may_grow (self) ? G_MAXUINT64 : MAX (get_tally (self)->count, 1)));
  nq_counter_want (self->counter, get_selected (self));
}

static void
move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE (widget);
  guint64 selected = get_selected (self);
  /* In a presentation, the Page keys are a clicker's. */
  guint64 page = nq_window_is_presenting (nq_window_of (self))
                     ? 1
                     : nq_solution_sidebar_get_page_rows (self->sidebar);

  if (g_str_equal (action, "solutions.first"))
    select_number (self, 1);
  else if (g_str_equal (action, "solutions.previous"))
    select_number (self, selected - 1);
  else if (g_str_equal (action, "solutions.next"))
    select_number (self, selected + 1);
  else if (g_str_equal (action, "solutions.page-up"))
    select_number (self, selected - MIN (page, selected));
  else if (g_str_equal (action, "solutions.page-down"))
    select_number (self, selected + page);
  else
    select_number (self, get_tally (self)->count);
}

static void
ask_for_number (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (NQ_SOLUTIONS_PAGE (widget)->number_entry));
  gtk_editable_select_region (NQ_SOLUTIONS_PAGE (widget)->number_entry, 0, -1);
}

static void
on_number_entered (NqSolutionsPage *self)
{
  const NqTally *tally = get_tally (self);
  guint64 total = nq_counter_get_total (self->counter);
  g_autoptr (GError) error = NULL;
  guint64 number;

  if (!nq_number_parse (gtk_editable_get_text (self->number_entry), _ ("The solution’s number"), 1,
                        total > 0 ? total : G_MAXUINT64, &number, &error))
    nq_toast (self, "%s", error->message);
  else
    {
      if (number > tally->count)
        nq_counter_resume (self->counter);
      select_number (self, number);
      self->asked_for = number;
    }
  nq_page_focus_home (self);
  show_number (self);
}

static gboolean
on_number_key (NqSolutionsPage *self, guint keyval)
{
  if (keyval == GDK_KEY_Escape)
    nq_page_focus_home (self);
  return keyval == GDK_KEY_Escape;
}

static gboolean
on_slide (gpointer data)
{
  NqSolutionsPage *self = data;

  if (nq_solution_list_get_selected_solution (self->list) != NULL)
    select_number (self, get_selected (self) < get_tally (self)->count || may_grow (self)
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
  nq_page_set_size (nq_window_show_page (nq_window_of (widget), "learn"),
                    nq_page_get_size (widget));
}

static void
nq_solutions_page_resize (NqPage *page)
{
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE (page);
  NqQuery query = { nq_puzzle_new (nq_page_get_size (self)) };

  self->asked_for = 0;
  forget_waiting_action (self);
  nq_counter_start (self->counter, &query);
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

static void
nq_solutions_page_get_subject (NqPage *page, NqSubject *subject)
{
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE (page);

  if (get_tally (self)->complete && get_tally (self)->count == 0)
    {
      subject->scene = *nq_no_solution_get_scene (self->empty);
      return;
    }
  subject->kind = NQ_SUBJECT_SOLUTIONS;
  subject->catalog = nq_counter_get_catalog (self->counter);
  subject->query = *nq_catalog_get_query (subject->catalog);
  subject->range.first = get_selected (self);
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
  page_class->get_subject = nq_solutions_page_get_subject;
  page_class->focus_home = nq_solutions_page_focus_home;
  install_actions (widget_class);

  g_type_ensure (NQ_TYPE_BOARD_VIEW);
  g_type_ensure (NQ_TYPE_COUNTER_STATUS);
  g_type_ensure (NQ_TYPE_NO_SOLUTION);
  g_type_ensure (NQ_TYPE_SOLUTION_SIDEBAR);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nqueens/solutions/nq-solutions-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, empty);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, heading);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, status);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, board);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, number_entry);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, total);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, slide_button);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, answer);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, row_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_number_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_number_key);
  gtk_widget_class_bind_template_callback (widget_class, show_number);
}

static void
nq_solutions_page_init (NqSolutionsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  nq_image_provider_add_drag_source (GTK_WIDGET (self->board));

  self->counter = nq_counter_new ();
  self->list = nq_solution_list_new (self->counter);
  nq_solution_sidebar_set_up (self->sidebar, self->counter, self->list, self->row_menu);
  g_signal_connect_object (self->counter, "changed", G_CALLBACK (on_counter_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->list, "selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
}
