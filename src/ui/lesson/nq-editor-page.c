#include "config.h"

#include "ui/lesson/nq-editor-page.h"

#include "draw/nq-code-figure.h"
#include "draw/nq-tree-map.h"
#include "lesson/nq-screen-words.h"
#include "text/nq-describe.h"
#include "ui/export/nq-export-dialog.h"
#include "ui/nq-actions.h"
#include "ui/nq-board-squares.h"
#include "ui/nq-settings.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

#define FIGURE_MARGIN 8

struct _NqEditorPage
{
  NqPage parent_instance;

  NqEditor *model;
  GtkWidget *screen_picture;
  NqBoardView *screen_board;
  GtkWidget *figures;
  GtkDrawingArea *code_figure;
  GtkDrawingArea *tree_figure;
  GtkTextView *words;
  GMenuModel *screen_menu;
  GMenu *code_section;
  GMenuModel *languages_menu;
};

G_DEFINE_FINAL_TYPE (NqEditorPage, nq_editor_page, NQ_TYPE_PAGE)

NqEditor *
nq_editor_page_get_model (NqEditorPage *self)
{
  return self->model;
}

GMenuModel *
nq_editor_page_get_menu (NqEditorPage *self)
{
  return self->screen_menu;
}

static void
draw_figure (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  NqEditorPage *self = data;
  const NqScreen *screen = nq_editor_get_screen (self->model);
  NqRect box = { FIGURE_MARGIN, FIGURE_MARGIN, width - 2 * FIGURE_MARGIN,
                 height - 2 * FIGURE_MARGIN };
  NqLook look = nq_settings_get_look ();
  g_auto (NqCanvas) canvas =
      nq_canvas_begin (cr, &look, gtk_widget_get_scale_factor (GTK_WIDGET (area)));

  if (area == self->code_figure)
    nq_code_figure_paint (&canvas, screen->step, screen->language, TRUE, box);
  else
    nq_tree_map_paint_figure (&canvas, screen->tree, box);
}

static void
redraw_figures (NqEditorPage *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self->code_figure));
  gtk_widget_queue_draw (GTK_WIDGET (self->tree_figure));
}

static void
on_scene_changed (NqEditorPage *self)
{
  const NqScreen *screen = nq_editor_get_screen (self->model);
  const NqScene *scene = nq_editor_get_scene (self->model);
  g_autofree char *words = NULL;
  g_autofree char *position = NULL;
  g_autofree char *name = NULL;
  g_autofree char *description = NULL;

  if (screen == NULL)
    return;
  words = nq_screen_fill_in (screen, screen->text);
  position = nq_describe_position (&scene->position);
  name = g_strdup_printf (_ ("Screen %u: %s"), nq_editor_get_index (self->model) + 1, words);
  description = g_strjoin (" ", name, nq_scene_has_board (scene) ? position : NULL, NULL);
  nq_board_view_set_scene (self->screen_board, scene, description);

  /* The field has the words as they are typed, with any names in braces. */
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->words),
                               g_str_equal (words, screen->text) ? NULL : words);
  if (nq_scene_is_blank (scene) &&
      gtk_widget_get_state_flags (self->screen_picture) & GTK_STATE_FLAG_FOCUS_WITHIN)
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gtk_widget_set_visible (self->screen_picture, !nq_scene_is_blank (scene));
  gtk_widget_set_visible (self->figures, nq_screen_get_side_panes (screen) != 0);
  redraw_figures (self);
  nq_page_set_size (NQ_PAGE (self), screen->program.size);
}

static char *
dup_typed (NqEditorPage *self)
{
  char *typed;

  g_object_get (gtk_text_view_get_buffer (self->words), "text", &typed, NULL);
  return typed;
}

static void
on_typed (NqEditorPage *self)
{
  g_autofree char *typed = dup_typed (self);

  nq_editor_set_words (self->model, typed);
}

static void
on_words_changed (NqEditorPage *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (self->words);
  g_autofree char *typed = dup_typed (self);
  g_autofree char *words = NULL;

  g_object_get (self->model, "words", &words, NULL);
  if (g_str_equal (words, typed))
    return;
  g_signal_handlers_block_by_func (buffer, on_typed, self);
  gtk_text_buffer_set_text (buffer, words, -1);
  g_signal_handlers_unblock_by_func (buffer, on_typed, self);
}

static void
on_typing_ended (NqEditorPage *self)
{
  if (self->model != NULL)
    nq_draft_end_run (nq_editor_get_draft (self->model));
}

static void
on_square_pressed (NqEditorPage *self, int row, int column)
{
  nq_editor_toggle_answer (self->model, (NqSquare){ row, column });
}

static void
offer_languages (NqEditorPage *self)
{
  gboolean has_languages;

  g_object_get (self->model, "has-languages", &has_languages, NULL);
  g_menu_remove_all (self->code_section);
  if (has_languages)
    g_menu_append_submenu (self->code_section, _ ("_Code’s Language"), self->languages_menu);
}

static GStrv
style_prompt (NqEditorPage *self, gboolean is_question)
{
  return g_strsplit (is_question ? "success" : "accent", " ", -1);
}

static void
edit_words (NqEditorPage *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->words));
  g_signal_emit_by_name (self->words, "select-all", TRUE);
}

static void
delete_screen (NqEditorPage *self)
{
  nq_editor_delete (self->model);
  nq_toast_with_button (self, _ ("Screen deleted"), _ ("_Undo"), "editor.undo");
}

/* Its Undo would now take back something else. */
static void
withdraw_toast (NqEditorPage *self)
{
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL &&
      g_strcmp0 (nq_toast_get_text (self), _ ("Screen deleted")) == 0)
    nq_toast_dismiss (self);
}

static void
export_lesson (NqEditorPage *self)
{
  g_autoptr (NqSubject) subject =
      nq_lesson_subject_new (nq_draft_get_lesson (nq_editor_get_draft (self->model)));

  nq_export_dialog_show (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), subject);
}

static void
show_chosen (NqEditor *model)
{
  nq_editor_choose (model, nq_editor_get_index (model));
}

static void
choose_earlier (NqEditor *model)
{
  nq_editor_choose (model, nq_editor_get_index (model) - 1);
}

static void
choose_later (NqEditor *model)
{
  nq_editor_choose (model, nq_editor_get_index (model) + 1);
}

static void
choose_first (NqEditor *model)
{
  nq_editor_choose (model, 0);
}

static void
choose_last (NqEditor *model)
{
  nq_editor_choose (model, G_MAXUINT);
}

static void
move_earlier (NqEditor *model)
{
  nq_editor_move_to (model, nq_editor_get_index (model) - 1);
}

static void
move_later (NqEditor *model)
{
  nq_editor_move_to (model, nq_editor_get_index (model) + 1);
}

static void
move_first (NqEditor *model)
{
  nq_editor_move_to (model, 0);
}

static void
move_last (NqEditor *model)
{
  nq_editor_move_to (model, nq_editor_count_screens (model) - 1);
}

static void
on_refused (NqEditorPage *self, const char *why)
{
  nq_toast (self, "%s", why);
}

void
nq_editor_page_follow (NqEditorPage *self, NqDraft *draft, NqPen *pen)
{
  static const NqAction of_model[] = {
    NQ_ACTION ("show", show_chosen, "has-screen"),
    NQ_ACTION ("previous", choose_earlier, "has-earlier"),
    NQ_ACTION ("next", choose_later, "has-later"),
    NQ_ACTION ("first", choose_first, "has-earlier"),
    NQ_ACTION ("last", choose_last, "has-later"),
    NQ_ACTION ("move-earlier", move_earlier, "has-earlier"),
    NQ_ACTION ("move-later", move_later, "has-later"),
    NQ_ACTION ("move-first", move_first, "has-earlier"),
    NQ_ACTION ("move-last", move_last, "has-later"),
    NQ_ACTION ("duplicate", nq_editor_duplicate, "has-screen"),
    NQ_ACTION ("undo", nq_editor_undo, NULL),
    NQ_ACTION ("redo", nq_editor_redo, NULL),
    { NULL },
  };
  static const NqAction of_page[] = {
    NQ_ACTION ("edit-words", edit_words, NULL),
    NQ_ACTION ("leave-words", nq_page_focus_home, NULL),
    NQ_ACTION ("delete", delete_screen, NULL),
    NQ_ACTION ("export", export_lesson, NULL),
    { NULL },
  };
  GActionMap *group =
      nq_actions_new_group (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), "editor");

  nq_editor_follow (self->model, draft, pen);
  g_signal_connect_object (draft, "notify::lesson", G_CALLBACK (withdraw_toast), self,
                           G_CONNECT_SWAPPED);
  nq_actions_add (group, self->model, of_model);
  nq_actions_add (group, self, of_page);
  nq_actions_enable_by (group, "undo", draft, "can-undo");
  nq_actions_enable_by (group, "redo", draft, "can-redo");
  nq_actions_enable_by (group, "edit-words", self->model, "on-show");
  nq_actions_enable_by (group, "delete", self->model, "has-screen");
  nq_actions_enable_by (group, "export", self->model, "has-screen");
  nq_actions_add_property (group, "language", self->model, "language");
}

/* A screen keeps its size. */
static void
nq_editor_page_resize (NqPage *page)
{
  nq_page_set_size (page, nq_editor_get_scene (NQ_EDITOR_PAGE (page)->model)->position.size);
}

static void
nq_editor_page_stop (NqPage *page)
{
}

static NqSubject *
nq_editor_page_dup_subject (NqPage *page)
{
  NqEditor *model = NQ_EDITOR_PAGE (page)->model;

  return nq_screen_subject_new (nq_draft_get_lesson (nq_editor_get_draft (model)),
                                nq_editor_get_index (model), FALSE);
}

static void
nq_editor_page_focus_home (NqPage *page)
{
  NqEditorPage *self = NQ_EDITOR_PAGE (page);

  gtk_root_set_focus (
      gtk_widget_get_root (GTK_WIDGET (page)),
      gtk_widget_get_visible (self->screen_picture) ? GTK_WIDGET (self->screen_board) : NULL);
}

static void
nq_editor_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nq_editor_page_parent_class)->map (widget);
  nq_editor_set_on_show (NQ_EDITOR_PAGE (widget)->model, TRUE);
}

static void
nq_editor_page_unmap (GtkWidget *widget)
{
  nq_editor_set_on_show (NQ_EDITOR_PAGE (widget)->model, FALSE);
  GTK_WIDGET_CLASS (nq_editor_page_parent_class)->unmap (widget);
}

static void
nq_editor_page_class_init (NqEditorPageClass *klass)
{
  static const NqKey keys[] = {
    { "Right Page_Down KP_Right", "editor.next" },
    { "Left Page_Up KP_Left", "editor.previous" },
    { "Home", "editor.first" },
    { "End", "editor.last" },
    { "F2", "editor.edit-words" },
    { "<Alt>Left", "editor.move-earlier" },
    { "<Alt>Right", "editor.move-later" },
    { "<Alt>Home", "editor.move-first" },
    { "<Alt>End", "editor.move-last" },
    { "<Control>d", "editor.duplicate" },
    { "Delete KP_Delete", "editor.delete" },
    { "<Control>z", "editor.undo" },
    { "<Control><Shift>z <Control>y", "editor.redo" },
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  NqPageClass *page_class = NQ_PAGE_CLASS (klass);

  widget_class->map = nq_editor_page_map;
  widget_class->unmap = nq_editor_page_unmap;
  page_class->keys = keys;
  page_class->resize = nq_editor_page_resize;
  page_class->stop = nq_editor_page_stop;
  page_class->dup_subject = nq_editor_page_dup_subject;
  page_class->focus_home = nq_editor_page_focus_home;

  g_type_ensure (NQ_TYPE_BOARD_SQUARES);
  g_type_ensure (NQ_TYPE_BOARD_VIEW);
  g_type_ensure (NQ_TYPE_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/lesson/nq-editor-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqEditorPage, model);
  gtk_widget_class_bind_template_child (widget_class, NqEditorPage, screen_picture);
  gtk_widget_class_bind_template_child (widget_class, NqEditorPage, screen_board);
  gtk_widget_class_bind_template_child (widget_class, NqEditorPage, figures);
  gtk_widget_class_bind_template_child (widget_class, NqEditorPage, code_figure);
  gtk_widget_class_bind_template_child (widget_class, NqEditorPage, tree_figure);
  gtk_widget_class_bind_template_child (widget_class, NqEditorPage, words);
  gtk_widget_class_bind_template_child (widget_class, NqEditorPage, screen_menu);
  gtk_widget_class_bind_template_child (widget_class, NqEditorPage, code_section);
  gtk_widget_class_bind_template_child (widget_class, NqEditorPage, languages_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_square_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_typing_ended);
  gtk_widget_class_bind_template_callback (widget_class, style_prompt);
}

static void
nq_editor_page_init (NqEditorPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->code_figure, draw_figure, self, NULL);
  gtk_drawing_area_set_draw_func (self->tree_figure, draw_figure, self, NULL);
  nq_settings_watch_look (G_CALLBACK (redraw_figures), self);

  /* The lesson's Undo is the only one. */
  gtk_text_buffer_set_enable_undo (gtk_text_view_get_buffer (self->words), FALSE);
  g_signal_connect_object (gtk_text_view_get_buffer (self->words), "changed", G_CALLBACK (on_typed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "notify::words", G_CALLBACK (on_words_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "notify::scene", G_CALLBACK (on_scene_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "notify::has-languages", G_CALLBACK (offer_languages), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "refused", G_CALLBACK (on_refused), self,
                           G_CONNECT_SWAPPED);
}
