#include "config.h"

#include "ui/learn/nq-learn-page-private.h"

#include "model/learn/nq-learn-screen.h"
#include "teach/nq-formula.h"
#include "text/nq-describe.h"
#include "ui/export/nq-image-provider.h"
#include "ui/learn/nq-lesson-bar.h"
#include "ui/learn/nq-reply-style.h"
#include "ui/learn/nq-returned-panel.h"
#include "ui/learn/nq-stack-panel.h"
#include "ui/learn/nq-totals-panel.h"
#include "ui/learn/nq-transport.h"
#include "ui/learn/nq-tree-panel.h"
#include "ui/nq-fit-label.h"
#include "ui/nq-settings.h"

#include <glib/gi18n.h>

/* In pixels, the least board that keeps its memory beside one other part, and beside two. */
#define SMALL_BOARD 270
#define LARGE_BOARD 520

G_DEFINE_FINAL_TYPE (NqLearnPage, nq_learn_page, NQ_TYPE_PAGE)

NqLearn *
nq_learn_page_get_model (NqLearnPage *self)
{
  return self->model;
}

NqPlayer *
nq_learn_page_get_player (NqLearnPage *self)
{
  return nq_learn_get_player (self->model);
}

static const NqStep *
get_step (NqLearnPage *self)
{
  return nq_player_get_step (nq_learn_page_get_player (self));
}

/* GTK 4.8 may never free a widget that is hidden while it has the focus. */
static void
show_part (NqLearnPage *self, GtkWidget *part, gboolean is_shown)
{
  if (!is_shown && gtk_widget_get_state_flags (part) & GTK_STATE_FLAG_FOCUS_WITHIN)
    nq_page_focus_home (NQ_PAGE (self));
  gtk_widget_set_visible (part, is_shown);
}

void
nq_learn_page_dismiss_offer (NqLearnPage *self)
{
  g_settings_set_boolean (nq_settings_get (), "learn-offers-tour", FALSE);
}

/* Large type needs more. */
static double
get_side_share (NqLearnPage *self)
{
  return nq_page_is_presenting (NQ_PAGE (self)) ? 0.42 : 0.3;
}

/* The board is the largest thing, so a part that would leave it small gives way: the memory to the
 * side, and what a broken program returns to the details. A lesson has just what it asks for. A
 * class sees the board at its full height, unless a bug or a prediction needs the memory. */
static gboolean
is_crowded (NqLearnPage *self, NqPanes panes)
{
  const NqScene *scene = nq_learn_get_scene (self->model);
  double board =
      nq_split_get_room (self->split, get_side_share (self)) * nq_geometry_get_aspect (scene);

  if (panes == 0 || nq_learn_get_mode (self->model) == NQ_LEARN_IN_LESSON)
    return FALSE;
  if (nq_page_is_presenting (NQ_PAGE (self)) &&
      nq_learn_get_mode (self->model) == NQ_LEARN_STEPPING)
    return TRUE;
  return board < (panes == (NQ_PANE_CODE | NQ_PANE_TREE) ? LARGE_BOARD : SMALL_BOARD);
}

static void
show_picture (NqLearnPage *self, gboolean has_memory)
{
  g_autofree NqScene *scene = g_memdup2 (nq_learn_get_scene (self->model), sizeof *scene);
  const NqStep *step = get_step (self);
  g_autofree char *position = scene->is_chart
                                  ? g_strdup (scene->memory.chart.title)
                                  : nq_describe_position_from (&scene->position, scene->first);
  g_autofree char *sentence = NULL;
  g_autofree char *description = NULL;

  if (!has_memory)
    scene->memory.n_grids = 0;
  g_object_get (self->model, "sentence", &sentence, NULL);
  description = g_strconcat (sentence, " ", position, NULL);
  if (step->number == self->shown_step + 1)
    nq_board_view_step_to (self->board, scene, description);
  else
    nq_board_view_set_scene (self->board, scene, description);
  self->shown_step = step->number;
  self->has_memory = has_memory;

  nq_split_set_shape (self->split, nq_geometry_get_aspect (scene), get_side_share (self));
  show_part (self, self->picture, !nq_scene_is_blank (scene));
  show_part (self, GTK_WIDGET (self->cells), nq_memory_has_flags (&scene->memory));
}

/* A lesson chooses its own panes, and of the details it has only the tree. Returns whether there
 * is room for the memory. */
static gboolean
show_side (NqLearnPage *self)
{
  NqLearnMode mode = nq_learn_get_mode (self->model);
  NqPanes panes = nq_learn_choose_panes (
      self->model, (gtk_toggle_button_get_active (self->code_button) ? NQ_PANE_CODE : 0) |
                       (gtk_toggle_button_get_active (self->details_button) ? NQ_PANE_TREE : 0));
  gboolean has_code = (panes & NQ_PANE_CODE) != 0;
  gboolean has_details = (panes & NQ_PANE_TREE) != 0;
  gboolean has_tree = nq_step_get_teaching (get_step (self))->has_tree;
  gboolean has_choice = mode != NQ_LEARN_IN_LESSON && mode != NQ_LEARN_COMPARING;
  gboolean has_effect = mode == NQ_LEARN_BROKEN || mode == NQ_LEARN_WATCHING;
  gboolean has_room = !is_crowded (self, panes != 0 || !has_effect ? panes : NQ_PANE_CODE);

  /* They keep their room, so that no other control moves. */
  gtk_widget_set_child_visible (GTK_WIDGET (self->code_button), has_choice);
  gtk_widget_set_child_visible (GTK_WIDGET (self->details_button), has_choice);
  gtk_widget_set_sensitive (GTK_WIDGET (self->code_button), mode != NQ_LEARN_WATCHING);
  show_part (self, self->details_switcher, mode != NQ_LEARN_IN_LESSON && has_tree);
  if (has_details && (mode == NQ_LEARN_IN_LESSON || !has_tree))
    gtk_stack_set_visible_child_name (self->details, has_tree ? "tree" : "totals");
  nq_code_panel_borrow_language (
      self->code_panel,
      mode == NQ_LEARN_IN_LESSON
          ? (int) nq_lesson_player_get_screen (nq_learn_get_lesson_player (self->model))->language
          : self->students_language);
  nq_code_panel_offer_copy (self->code_panel, !nq_page_is_presenting (NQ_PAGE (self)));
  show_part (self, GTK_WIDGET (self->code_panel), has_code);
  show_part (self, self->details_card, has_details);
  show_part (self, self->returned_panel, has_effect && (has_room || !has_code || !has_details));
  show_part (self, self->side, panes != 0 || has_effect);
  gtk_widget_set_valign (self->panels, panes != 0 ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
  return has_room;
}

static void
arrange (NqLearnPage *self)
{
  gboolean has_memory = show_side (self);

  if (has_memory != self->has_memory)
    show_picture (self, has_memory);
}

static void
on_scene_changed (NqLearnPage *self)
{
  const NqStep *step = get_step (self);

  show_picture (self, show_side (self));
  if (nq_learn_is_asking (self->model))
    nq_board_squares_set_cursor (
        self->squares,
        (NqSquare){ nq_step_get_teaching (step)->picks_rows ? 0 : step->path.rows, 0 });
}

static void
on_cell_cursor_moved (NqLearnPage *self, int down, int right)
{
  const NqMemory *memory = &nq_learn_get_scene (self->model)->memory;
  int line = CLAMP (self->cell.row + down, 0, NQ_N_LINES - 1);
  const NqGrid *grid = &memory->grids[line];
  int index = CLAMP (self->cell.column + right, 0, grid->n_columns - 1);
  g_autofree char *description = g_strdup_printf (
      memory->cells[nq_grid_find_cell (grid, 0, index)].is_on ? _ ("%s[%d] is true")
                                                              : _ ("%s[%d] is false"),
      nq_line_names[line], index);

  self->cell = (NqSquare){ line, index };
  nq_board_view_point_at_cell (self->board, self->cell);
  nq_cursor_describe (self->cells, description);
}

static void
on_cell_cursor_left (NqLearnPage *self)
{
  nq_board_view_point_at_cell (self->board, NQ_NO_SQUARE);
}

static void
on_size_changed (NqLearnPage *self)
{
  nq_page_set_size (NQ_PAGE (self), nq_learn_get_size (self->model));
}

static void
on_method_chosen (NqLearnPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  nq_page_focus_home (NQ_PAGE (self));
  nq_learn_page_dismiss_offer (self);
}

gboolean
nq_learn_page_climb_from (NqLearnPage *self, const NqPosition *position, GError **error)
{
  return nq_climb_start_from (nq_learn_get_climb (self->model), position, error);
}

void
nq_learn_page_show_cause (NqLearnPage *self, NqCause cause, int language)
{
  self->students_language = language;
  gtk_toggle_button_set_active (self->code_button, TRUE);
  nq_learn_page_dismiss_offer (self);
  nq_learn_show_cause (self->model, cause);
}

void
nq_learn_page_watch_log (NqLearnPage *self, const NqLog *log)
{
  nq_learn_page_dismiss_offer (self);
  nq_learn_watch (self->model, log);
  gtk_toggle_button_set_active (self->details_button, TRUE);
  gtk_stack_set_visible_child_name (self->details, "tree");
}

NqScreen *
nq_learn_page_make_screen (NqLearnPage *self)
{
  gboolean has_tree = gtk_widget_get_visible (self->details_card) &&
                      g_strcmp0 (gtk_stack_get_visible_child_name (self->details), "tree") == 0;

  return nq_learn_make_screen (
      self->model,
      (gtk_widget_get_visible (GTK_WIDGET (self->code_panel)) ? NQ_PANE_CODE : 0) |
          (has_tree ? NQ_PANE_TREE : 0),
      nq_code_panel_get_language (self->code_panel),
      &nq_board_view_get_scene (self->board)->annotations);
}

static char *
name_controls (NqLearnPage *self, NqLearnMode mode)
{
  return g_strdup (mode == NQ_LEARN_IN_LESSON   ? "tour"
                   : mode == NQ_LEARN_COMPARING ? "compare"
                                                : "steps");
}

static GStrv
style_banner (NqLearnPage *self, gboolean is_broken)
{
  return g_strsplit (is_broken ? "learn-banner bug-banner" : "learn-banner", " ", -1);
}

static char *
name_details (NqLearnPage *self, gboolean has_tree)
{
  return g_strdup (has_tree ? _ ("Call stack, search tree and totals") : _ ("Totals"));
}

static void
on_square_pressed (NqLearnPage *self, int row, int column)
{
  nq_learn_guess (self->model, (NqSquare){ row, column });
}

static void
nq_learn_page_resize (NqPage *page)
{
  nq_learn_set_size (NQ_LEARN_PAGE (page)->model, nq_page_get_size (page));
}

static void
nq_learn_page_stop (NqPage *page)
{
  nq_learn_stop (NQ_LEARN_PAGE (page)->model);
}

static void
nq_learn_page_add_topics (NqPage *page, GArray *topics)
{
  const NqStep *step = get_step (NQ_LEARN_PAGE (page));

  if (!nq_step_get_teaching (step)->has_tree)
    return;
  nq_topics_add (topics, nq_tree_subject_new ((NqTreePart){ step->program, step->path }, FALSE));
  nq_topics_add (topics, nq_tree_subject_new ((NqTreePart){ step->program, step->path }, TRUE));
}

static NqSubject *
nq_learn_page_dup_subject (NqPage *page)
{
  NqSubject *subject = nq_learn_dup_subject (NQ_LEARN_PAGE (page)->model);

  subject->language = nq_code_panel_get_language (NQ_LEARN_PAGE (page)->code_panel);
  return subject;
}

static void
nq_learn_page_focus_home (NqPage *page)
{
  NqLearnPage *self = NQ_LEARN_PAGE (page);

  if (nq_scene_is_blank (nq_learn_get_scene (self->model)))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static AdwBin *
nq_learn_page_get_tools (NqPage *page)
{
  return NQ_LEARN_PAGE (page)->tools_home;
}

static void
nq_learn_page_map (GtkWidget *widget)
{
  arrange (NQ_LEARN_PAGE (widget));
  GTK_WIDGET_CLASS (nq_learn_page_parent_class)->map (widget);
  nq_player_set_on_show (nq_learn_page_get_player (NQ_LEARN_PAGE (widget)), TRUE);
}

static void
nq_learn_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nq_learn_page_parent_class)->unmap (widget);
  nq_player_set_on_show (nq_learn_page_get_player (NQ_LEARN_PAGE (widget)), FALSE);
  nq_learn_page_dismiss_offer (NQ_LEARN_PAGE (widget));
  NQ_LEARN_PAGE (widget)->students_language = -1;
}

static void
nq_learn_page_class_init (NqLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  NqPageClass *page_class = NQ_PAGE_CLASS (klass);
  GType parts[] = { NQ_TYPE_BOARD_VIEW,  NQ_TYPE_BOARD_SQUARES,  NQ_TYPE_CODE_PANEL,
                    NQ_TYPE_STACK_PANEL, NQ_TYPE_TOTALS_PANEL,   NQ_TYPE_TRANSPORT,
                    NQ_TYPE_TREE_PANEL,  NQ_TYPE_LEARN,          NQ_TYPE_CURSOR,
                    NQ_TYPE_FIT_LABEL,   NQ_TYPE_RETURNED_PANEL, NQ_TYPE_LESSON_BAR,
                    NQ_TYPE_SPLIT };

  widget_class->map = nq_learn_page_map;
  widget_class->unmap = nq_learn_page_unmap;
  page_class->keys = nq_learn_page_keys;
  page_class->resize = nq_learn_page_resize;
  page_class->stop = nq_learn_page_stop;
  page_class->dup_subject = nq_learn_page_dup_subject;
  page_class->add_topics = nq_learn_page_add_topics;
  page_class->get_tools = nq_learn_page_get_tools;
  page_class->focus_home = nq_learn_page_focus_home;

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    g_type_ensure (parts[i]);
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/learn/nq-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, tools_home);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, tools);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, split);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, returned_panel);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, methods_menu);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, code_button);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, details_button);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, model);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, picture);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, board);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, squares);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, side);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, panels);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, cells);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, offer);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, code_panel);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, details_card);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, details_switcher);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, details);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, tours_menu);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, bugs_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_cursor_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_cursor_left);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, name_controls);
  gtk_widget_class_bind_template_callback (widget_class, name_details);
  gtk_widget_class_bind_template_callback (widget_class, style_banner);
  gtk_widget_class_bind_template_callback (widget_class, nq_reply_choose_style);
  gtk_widget_class_bind_template_callback (widget_class, on_square_pressed);
}

static void
nq_learn_page_init (NqLearnPage *self)
{
  GSettings *settings = nq_settings_get ();

  self->students_language = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
  nq_learn_page_add_actions (self);
  nq_image_provider_add_drag_source (GTK_WIDGET (self->board), GTK_WIDGET (self->squares));

  g_signal_connect_object (nq_learn_page_get_player (self), "notify::method",
                           G_CALLBACK (on_method_chosen), self, G_CONNECT_SWAPPED);

  g_signal_connect_object (self->model, "notify::scene", G_CALLBACK (on_scene_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "notify::size", G_CALLBACK (on_size_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::presenting", G_CALLBACK (on_scene_changed), NULL);

  g_settings_bind (settings, "learn-code", self->code_button, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "learn-details", self->details_button, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "learn-offers-tour", self->offer, "visible", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "learn-by-queen", self->model, "by-queen", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "learn-sums", self->model, "sums", G_SETTINGS_BIND_DEFAULT);
}
