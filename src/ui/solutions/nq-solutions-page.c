#include "config.h"

#include "ui/solutions/nq-solutions-page.h"

#include "model/solutions/nq-answer-request.h"
#include "model/solutions/nq-captions.h"
#include "model/solutions/nq-selection.h"
#include "model/solutions/nq-slide-show.h"
#include "ui/nq-actions.h"
#include "ui/nq-board-squares.h"
#include "ui/nq-fit-label.h"
#include "ui/nq-toast.h"
#include "ui/solutions/nq-answer-bar.h"
#include "ui/solutions/nq-bookmark.h"
#include "ui/solutions/nq-chip-row.h"
#include "ui/solutions/nq-folding-panes.h"
#include "ui/solutions/nq-gallery.h"
#include "ui/solutions/nq-place-entry.h"
#include "ui/solutions/nq-solution-board.h"
#include "ui/solutions/nq-solution-sidebar.h"
#include "ui/solutions/nq-symmetry-panel.h"

#include <glib/gi18n.h>

#define SAVE_DELAY_MS 500

struct _NqSolutionsPage
{
  NqPage parent_instance;

  NqSolutions *model;
  NqCaptions *captions;
  NqSlideShow *slide_show;
  GtkWidget *empty;
  NqBoardView *empty_board;
  NqSolutionSidebar *sidebar;
  GtkWidget *single; /* all that the gallery takes the place of, but the list */
  NqGallery *gallery;
  NqSolutionBoard *solution_board;
  NqPlaceEntry *place;
  GtkToggleButton *symmetry_button;
  NqAnswerBar *answer_bar;

  guint save_source;
};

G_DEFINE_FINAL_TYPE (NqSolutionsPage, nq_solutions_page, NQ_TYPE_PAGE)

NqSolutions *
nq_solutions_page_get_model (NqSolutionsPage *self)
{
  return self->model;
}

static gboolean
save_place (gpointer data)
{
  NqSolutionsPage *self = data;

  g_clear_handle_id (&self->save_source, g_source_remove);
  nq_bookmark_save (self->model);
  return G_SOURCE_REMOVE;
}

static void
save_place_soon (NqSolutionsPage *self)
{
  if (self->save_source == 0 && gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    self->save_source = g_timeout_add (SAVE_DELAY_MS, save_place, self);
}

void
nq_solutions_page_show_puzzle (NqSolutionsPage *self, const NqPosition *puzzle)
{
  nq_page_set_size (NQ_PAGE (self), puzzle->size);
  nq_solutions_open (self->model, &(NqScope){ *puzzle }, &(NqSolution){ 0 }, 0);
}

static void
show_list (NqSolutionsPage *self)
{
  nq_solutions_set_view (self->model, "list");
}

void
nq_solutions_page_start_afresh (NqSolutionsPage *self, int size)
{
  nq_solutions_page_show_puzzle (self, &(NqPosition){ size });
  show_list (self);
}

static void
show_empty_board (NqSolutionsPage *self)
{
  if (nq_solutions_is_empty (self->model))
    nq_board_view_set_scene (self->empty_board, nq_solutions_get_scene (self->model),
                             nq_solutions_get_description (self->model));
}

static void
on_refused (NqSolutionsPage *self, const char *why)
{
  nq_toast (self, "%s", why);
}

static void
focus_home_if_shown (NqPage *page)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (page)))
    nq_page_focus_home (page);
}

static char *
choose_view (NqSolutionsPage *self, gboolean shows_gallery)
{
  return g_strdup (shows_gallery ? "gallery" : "single");
}

static char *
choose_board (NqSolutionsPage *self, gboolean is_empty)
{
  return g_strdup (is_empty ? "empty" : "browser");
}

static gboolean
wants_list (NqSolutionsPage *self, gboolean shows_list, gboolean is_presenting)
{
  return shows_list && !is_presenting;
}

static char *
choose_slide_icon (NqSolutionsPage *self, gboolean is_sliding)
{
  return g_strdup (is_sliding ? "media-playback-pause-symbolic" : "media-playback-start-symbolic");
}

static double
choose_bar_opacity (NqSolutionsPage *self, double upper, double page_size)
{
  return upper > page_size ? 1 : 0;
}

static void
go_first (NqSolutions *model)
{
  nq_solutions_go_to (model, 1);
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
  nq_solutions_go_to (model, nq_counter_get_tally (nq_solutions_get_counter (model))->count);
}

/* A presenter's clicker sends the Page keys, so in a presentation they move by one. */
static int
count_page_rows (NqSolutionsPage *self)
{
  return nq_page_is_presenting (NQ_PAGE (self))
             ? 1
             : nq_scroller_get_page_rows (NQ_SCROLLER (self->sidebar));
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
  show_list (self);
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
  NqSolutions *model = NQ_SOLUTIONS_PAGE (page)->model;

  if (nq_solutions_get_scope (model)->puzzle.size == 0)
    nq_bookmark_open (model, nq_page_get_size (page));
  else
    nq_solutions_set_puzzle (model, &(NqPosition){ nq_page_get_size (page) });
}

static void
show_all (NqPage *page)
{
  NqSolutions *model = NQ_SOLUTIONS_PAGE (page)->model;

  nq_solutions_set_scope (
      model, &(NqScope){ { nq_page_get_size (page) }, nq_solutions_get_scope (model)->filter });
  nq_page_focus_home (page);
}

static void
nq_solutions_page_stop (NqPage *page)
{
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE (page);

  if (nq_solution_board_stop (self->solution_board))
    return;
  nq_slide_show_end (self->slide_show);
  nq_counter_stop (nq_solutions_get_counter (self->model));
}

static void
nq_solutions_page_add_topics (NqPage *page, GArray *topics)
{
  NqSolutions *model = NQ_SOLUTIONS_PAGE (page)->model;
  g_autoptr (NqAnswerRequest) listed = nq_answer_request_new_save (model, FALSE);
  g_autoptr (NqAnswerRequest) all = nq_answer_request_new_save (model, TRUE);

  if (!nq_answer_request_is_whole (listed))
    nq_topics_add_text (topics, _ ("This List as Text"), &listed->query, "win.save-listed");
  nq_topics_add_text (topics, _ ("All Solutions as Text"), &all->query, "win.save-all");
}

static NqSubject *
nq_solutions_page_dup_subject (NqPage *page)
{
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE (page);

  return nq_solutions_shows_gallery (self->model) ? nq_gallery_dup_subject (self->gallery)
                                                  : nq_solutions_dup_subject (self->model);
}

static void
nq_solutions_page_focus_home (NqPage *page)
{
  NqSolutionsPage *self = NQ_SOLUTIONS_PAGE (page);

  if (nq_solutions_is_empty (self->model))
    gtk_widget_child_focus (self->empty, GTK_DIR_TAB_FORWARD);
  else if (nq_solutions_shows_gallery (self->model))
    gtk_widget_grab_focus (GTK_WIDGET (self->gallery));
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->solution_board));
}

static void
nq_solutions_page_unroot (GtkWidget *widget)
{
  if (NQ_SOLUTIONS_PAGE (widget)->save_source != 0)
    save_place (widget);
  GTK_WIDGET_CLASS (nq_solutions_page_parent_class)->unroot (widget);
}

static void
nq_solutions_page_unmap (GtkWidget *widget)
{
  nq_slide_show_end (NQ_SOLUTIONS_PAGE (widget)->slide_show);
  save_place (widget);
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
    NQ_ACTION ("random", nq_solutions_go_to_random, "has-several"),
    { NULL },
  };
  static const NqAction of_slide_show[] = {
    NQ_ACTION ("slide-show", nq_slide_show_toggle, NULL),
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

  nq_actions_add_property (group, "view", self->model, "view");
  nq_actions_add (group, self->model, of_model);
  nq_actions_add (group, self->slide_show, of_slide_show);
  nq_actions_enable_by (group, "slide-show", self->model, "has-several");
  nq_actions_add (group, self, of_page);
  nq_answer_bar_add_actions (self->answer_bar, group);
  nq_solution_board_add_actions (self->solution_board, group);
}

/* A move's target is its steps, and then an NqPick: 0 selects, 2 extends, 4 passes over. */
G_STATIC_ASSERT (NQ_PICK_ONLY == 0 && NQ_PICK_EXTEND == 2 && NQ_PICK_PASS == 4);
#define GALLERY_PICK(held, key, action, target)                                                    \
  {                                                                                                \
    held key " " held "KP_" key, "gallery." action "((" target "))", NULL, "gallery"               \
  }
#define GALLERY_MOVE(key, action, steps)                                                           \
  GALLERY_PICK ("", key, action, steps ",0"), GALLERY_PICK ("<Shift>", key, action, steps ",2"),   \
      GALLERY_PICK ("<Control>", key, action, steps ",4")

static void
nq_solutions_page_class_init (NqSolutionsPageClass *klass)
{
  static const NqKey keys[] = {
    NQ_KEY_GROUP (N_ ("Moving")),
    { "Right Down|KP_Right KP_Down", "solutions.next", N_ ("Next solution"), "single" },
    { "Left Up|KP_Left KP_Up", "solutions.previous", N_ ("Previous solution"), "single" },
    { "Page_Down", "solutions.page-down", NULL, "single" },
    { "Page_Up", "solutions.page-up", NULL, "single" },
    { "Home|KP_Home", "solutions.first", N_ ("First solution"), "single" },
    { "End|KP_End", "solutions.last", N_ ("Last solution found"), "single" },
    { "<Control>g", "solutions.go-to", N_ ("Go to a number") },
    { "r", "solutions.random", N_ ("Random solution") },

    NQ_KEY_GROUP (N_ ("Showing")),
    { "<Control>1", "solutions.view::list", N_ ("List") },
    { "<Control>2", "solutions.view::gallery", N_ ("Gallery") },
    { "space", "solutions.slide-show", N_ ("Slide show"), "single" },
    { "F9", "solutions.symmetry", N_ ("Turns and mirror images"), "single" },
    { "Menu|<Shift>F10", "solutions.row-menu", N_ ("The solution’s menu"), "single" },
    { "<Control>c", "solutions.copy::leetcode", NULL, "single" },
    { "<Control>s", "solutions.save-all", N_ ("Save all solutions") },

    NQ_KEY_GROUP (N_ ("Choosing Squares")),
    { "Tab", NULL, N_ ("Go from the board to its squares") },
    { "Return", NULL, N_ ("Keep solutions with a queen here") },
    { "x", NULL, N_ ("Keep solutions with no queen here") },
    { "Escape", NULL, N_ ("Leave the squares") },

    NQ_KEY_GROUP (N_ ("Gallery")),
    { "Return", NULL, N_ ("Open the board") },
    { "<Control>a", "gallery.select-all", N_ ("Select all"), "gallery" },
    { "<Control><Shift>a", "gallery.select-none", N_ ("Select none"), "gallery" },
    { "space <Control>space", "gallery.toggle", NULL, "gallery" },
    { "<Shift>Left <Shift>Right", NULL, N_ ("Extend the selection") },
    GALLERY_MOVE ("Left", "move-across", "-1"),
    GALLERY_MOVE ("Right", "move-across", "1"),
    GALLERY_MOVE ("Up", "move-rows", "-1"),
    GALLERY_MOVE ("Down", "move-rows", "1"),
    GALLERY_MOVE ("Page_Up", "move-pages", "-1"),
    GALLERY_MOVE ("Page_Down", "move-pages", "1"),
    GALLERY_MOVE ("Home", "move-to-end", "-1"),
    GALLERY_MOVE ("End", "move-to-end", "1"),
    { "<Control>c", "gallery.copy::leetcode", N_ ("Copy the selection for LeetCode"), "gallery" },
    { "<Control>plus|<Control>equal <Control>KP_Add", "gallery.zoom-in", N_ ("Zoom in"),
      "gallery" },
    { "<Control>minus|<Control>KP_Subtract", "gallery.zoom-out", N_ ("Zoom out"), "gallery" },
    { "<Control>0|<Control>KP_0", "gallery.zoom-to-fit", N_ ("Zoom to fit"), "gallery" },
    { "Menu <Shift>F10", "gallery.menu", NULL, "gallery" },
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  NqPageClass *page_class = NQ_PAGE_CLASS (klass);

  widget_class->unroot = nq_solutions_page_unroot;
  widget_class->unmap = nq_solutions_page_unmap;
  page_class->keys = keys;
  page_class->resize = nq_solutions_page_resize;
  page_class->stop = nq_solutions_page_stop;
  page_class->dup_subject = nq_solutions_page_dup_subject;
  page_class->add_topics = nq_solutions_page_add_topics;
  page_class->focus_home = nq_solutions_page_focus_home;

  g_type_ensure (NQ_TYPE_ANSWER_BAR);
  g_type_ensure (NQ_TYPE_BOARD_SQUARES);
  g_type_ensure (NQ_TYPE_BOARD_VIEW);
  g_type_ensure (NQ_TYPE_CAPTIONS);
  g_type_ensure (NQ_TYPE_CHIP_ROW);
  g_type_ensure (NQ_TYPE_FIT_LABEL);
  g_type_ensure (NQ_TYPE_FOLDING_PANES);
  g_type_ensure (NQ_TYPE_GALLERY);
  g_type_ensure (NQ_TYPE_PLACE_ENTRY);
  g_type_ensure (NQ_TYPE_SLIDE_SHOW);
  g_type_ensure (NQ_TYPE_SOLUTIONS);
  g_type_ensure (NQ_TYPE_SOLUTION_BOARD);
  g_type_ensure (NQ_TYPE_SOLUTION_SIDEBAR);
  g_type_ensure (NQ_TYPE_SYMMETRY_PANEL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nqueens/solutions/nq-solutions-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, model);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, captions);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, slide_show);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, empty);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, empty_board);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, single);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, gallery);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, solution_board);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, place);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, symmetry_button);
  gtk_widget_class_bind_template_child (widget_class, NqSolutionsPage, answer_bar);
  gtk_widget_class_bind_template_callback (widget_class, save_place_soon);
  gtk_widget_class_bind_template_callback (widget_class, show_list);
  gtk_widget_class_bind_template_callback (widget_class, show_empty_board);
  gtk_widget_class_bind_template_callback (widget_class, choose_board);
  gtk_widget_class_bind_template_callback (widget_class, on_refused);
  gtk_widget_class_bind_template_callback (widget_class, focus_home_if_shown);
  gtk_widget_class_bind_template_callback (widget_class, choose_view);
  gtk_widget_class_bind_template_callback (widget_class, wants_list);
  gtk_widget_class_bind_template_callback (widget_class, choose_bar_opacity);
  gtk_widget_class_bind_template_callback (widget_class, choose_slide_icon);
  gtk_widget_class_bind_template_callback (widget_class, nq_page_focus_home);
}

static void
nq_solutions_page_init (NqSolutionsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  nq_solution_sidebar_set_up (self->sidebar, self->model);
  add_actions (self);

  /* This must come after the template's bindings, which bring the new view on show. */
  g_signal_connect_object (self->model, "notify::shows-gallery", G_CALLBACK (focus_home_if_shown),
                           self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
