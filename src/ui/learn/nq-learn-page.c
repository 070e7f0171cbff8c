#include "config.h"

#include "ui/learn/nq-learn-page.h"

#include "model/nq-learn.h"
#include "text/nq-describe.h"
#include "ui/export/nq-export-dialog.h"
#include "ui/export/nq-image-provider.h"
#include "ui/learn/nq-code-panel.h"
#include "ui/learn/nq-stack-panel.h"
#include "ui/learn/nq-totals-panel.h"
#include "ui/learn/nq-transport.h"
#include "ui/learn/nq-tree-panel.h"
#include "ui/nq-actions.h"
#include "ui/nq-board-squares.h"
#include "ui/nq-settings.h"

#include <glib/gi18n.h>

struct _NqLearnPage
{
  NqPage parent_instance;

  NqLearn *model;
  GtkDropDown *method;
  GtkToggleButton *code_button;
  GtkToggleButton *details_button;
  NqBoardView *board;
  NqBoardSquares *squares;
  GtkWidget *side;
  GtkWidget *verdict;

  guint64 shown_step;
};

G_DEFINE_FINAL_TYPE (NqLearnPage, nq_learn_page, NQ_TYPE_PAGE)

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

static void
on_scene_changed (NqLearnPage *self)
{
  const NqScene *scene = nq_learn_get_scene (self->model);
  const NqStep *step = get_step (self);
  g_autofree char *position = nq_describe_position (&scene->position);
  g_autofree char *sentence = NULL;
  g_autofree char *description = NULL;

  g_object_get (self->model, "sentence", &sentence, NULL);
  description = g_strconcat (sentence, " ", position, NULL);
  if (scene->memory.kind == NQ_MEMORY_WORDS &&
      (step->number == self->shown_step + 1 || step->number + 1 == self->shown_step))
    nq_board_view_glide_to (self->board, scene, description);
  else
    nq_board_view_set_scene (self->board, scene, description);
  self->shown_step = step->number;

  if (nq_learn_is_predicting (self->model))
    {
      nq_board_squares_follow (self->squares, self->board);
      nq_board_squares_set_cursor (self->squares, (NqSquare){ step->path.rows, 0 });
    }
}

static void
on_question_style_changed (NqLearnPage *self)
{
  g_autofree char *style = NULL;

  g_object_get (self->model, "question-style", &style, NULL);
  gtk_widget_set_css_classes (self->verdict, (const char *[]){ "question", style, NULL });
}

static void
on_method_chosen (NqLearnPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    nq_page_focus_home (NQ_PAGE (self));
}

static void
on_predict_toggled (NqLearnPage *self, GtkToggleButton *button)
{
  /* The tree would give the answers away. */
  if (gtk_toggle_button_get_active (button))
    gtk_toggle_button_set_active (self->details_button, FALSE);
}

void
nq_learn_page_show_remedy (NqLearnPage *self, NqCause cause)
{
  nq_page_set_size (NQ_PAGE (self), NQ_REMEDY_SIZE);
  gtk_toggle_button_set_active (self->code_button, TRUE);
  nq_learn_go_to (self->model, (NqProgram){ NQ_REMEDY_SIZE, NQ_REMEDY_METHOD },
                  nq_remedy_find (cause));
}

static void
on_panels_toggled (NqLearnPage *self)
{
  gtk_widget_set_visible (self->side, gtk_toggle_button_get_active (self->code_button) ||
                                          gtk_toggle_button_get_active (self->details_button));
}

static void
on_square_pressed (NqLearnPage *self, int row, int column)
{
  nq_learn_guess (self->model, (NqSquare){ row, column });
}

static void
guess_back_up (NqLearn *model)
{
  nq_learn_guess (model, NQ_NO_SQUARE);
}

static void
play_or_pause (NqLearn *model)
{
  NqPlayer *player = nq_learn_get_player (model);

  if (nq_player_is_playing (player))
    nq_player_stop (player);
  else
    nq_player_play (player);
}

static void
copy (NqLearnPage *self)
{
  nq_page_copy_position (NQ_PAGE (self), &nq_learn_get_scene (self->model)->position);
}

static void
export_tree (NqLearnPage *self)
{
  g_autoptr (NqSubject) subject = nq_tree_subject_new (nq_page_get_size (NQ_PAGE (self)));

  nq_export_dialog_show (GTK_WIDGET (self), subject, NQ_TARGET_FILE);
}

static void
export_homework (NqLearnPage *self)
{
  g_autoptr (NqSubject) subject = nq_homework_subject_new (nq_page_get_size (NQ_PAGE (self)));

  nq_export_dialog_show (GTK_WIDGET (self), subject, NQ_TARGET_FILE);
}

static void
nq_learn_page_resize (NqPage *page)
{
  nq_learn_set_size (NQ_LEARN_PAGE (page)->model, nq_page_get_size (page));
}

static gboolean
nq_learn_page_stop (NqPage *page)
{
  return nq_player_stop (nq_learn_page_get_player (NQ_LEARN_PAGE (page)));
}

static NqSubject *
nq_learn_page_dup_subject (NqPage *page)
{
  NqLearnPage *self = NQ_LEARN_PAGE (page);

  return nq_steps_subject_new (nq_player_get_timeline (nq_learn_page_get_player (self)),
                               nq_learn_get_sums (self->model));
}

static void
nq_learn_page_focus_home (NqPage *page)
{
  gtk_widget_grab_focus (GTK_WIDGET (NQ_LEARN_PAGE (page)->board));
}

static void
nq_learn_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nq_learn_page_parent_class)->map (widget);
  nq_player_set_on_show (nq_learn_page_get_player (NQ_LEARN_PAGE (widget)), TRUE);
}

static void
nq_learn_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nq_learn_page_parent_class)->unmap (widget);
  nq_player_set_on_show (nq_learn_page_get_player (NQ_LEARN_PAGE (widget)), FALSE);
}

static void
add_actions (NqLearnPage *self)
{
  static const NqAction of_player[] = {
    NQ_ACTION ("forward", nq_player_forward, "can-go-forward"),
    NQ_ACTION ("back", nq_player_back, "can-go-back"),
    NQ_ACTION ("start", nq_player_seek_start, NULL),
    NQ_ACTION ("end", nq_player_seek_end, "can-go-to-end"),
    NQ_ACTION ("next-solution", nq_player_seek_next_solution, "can-go-forward"),
    NQ_ACTION ("previous-solution", nq_player_seek_previous_solution, "can-go-back"),
    NQ_ACTION ("next-dead-end", nq_player_seek_dead_end, "can-go-forward"),
    NQ_ACTION ("skip-subtree", nq_player_seek_subtree_end, "can-skip-subtree"),
    NQ_ACTION ("parent", nq_player_seek_parent, NULL),
    { NULL },
  };
  static const NqAction of_model[] = {
    NQ_ACTION ("play", play_or_pause, "can-play"),
    NQ_ACTION ("back-up", guess_back_up, NULL),
    { NULL },
  };
  static const NqAction of_page[] = {
    NQ_ACTION ("copy", copy, NULL),
    NQ_ACTION ("export-tree", export_tree, NULL),
    NQ_ACTION ("export-homework", export_homework, NULL),
    { NULL },
  };
  GActionMap *group = nq_actions_new_group (GTK_WIDGET (self), "learn");

  nq_actions_add (group, nq_learn_page_get_player (self), of_player);
  nq_actions_add (group, self->model, of_model);
  nq_actions_add (group, self, of_page);
}

static void
nq_learn_page_class_init (NqLearnPageClass *klass)
{
  static const NqKey keys[] = {
    { "Right|KP_Right", "learn.forward" },
    { "Left|KP_Left", "learn.back" },
    { "Page_Down", "learn.forward" },
    { "Page_Up", "learn.back" },
    { "Home", "learn.start" },
    { "End", "learn.end" },
    { "space", "learn.play" },
    { "n", "learn.next-solution" },
    { "p", "learn.previous-solution" },
    { "d", "learn.next-dead-end" },
    { "s", "learn.skip-subtree" },
    { "u", "learn.parent" },
    { "BackSpace", "learn.back-up" },
    { "<Control>c", "learn.copy" },
    { "F9", "app.learn-code" },
    { "<Shift>F9", "app.learn-details" },
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  NqPageClass *page_class = NQ_PAGE_CLASS (klass);
  GType parts[] = { NQ_TYPE_BOARD_VIEW,  NQ_TYPE_BOARD_SQUARES, NQ_TYPE_CODE_PANEL,
                    NQ_TYPE_STACK_PANEL, NQ_TYPE_TOTALS_PANEL,  NQ_TYPE_TRANSPORT,
                    NQ_TYPE_TREE_PANEL,  NQ_TYPE_LEARN };

  widget_class->map = nq_learn_page_map;
  widget_class->unmap = nq_learn_page_unmap;
  page_class->keys = keys;
  page_class->resize = nq_learn_page_resize;
  page_class->stop = nq_learn_page_stop;
  page_class->dup_subject = nq_learn_page_dup_subject;
  page_class->focus_home = nq_learn_page_focus_home;

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    g_type_ensure (parts[i]);
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/learn/nq-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, method);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, code_button);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, details_button);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, model);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, board);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, squares);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, side);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, verdict);
  gtk_widget_class_bind_template_callback (widget_class, on_predict_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_method_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_panels_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_square_pressed);
}

static void
nq_learn_page_init (NqLearnPage *self)
{
  GSettings *settings = nq_settings_get ();
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  add_actions (self);
  nq_image_provider_add_drag_source (GTK_WIDGET (self->board));

  for (const NqMethod *const *method = nq_methods; *method != NULL; method++)
    gtk_string_list_append (titles, _ ((*method)->title));
  gtk_drop_down_set_model (self->method, G_LIST_MODEL (titles));
  g_object_bind_property (nq_learn_page_get_player (self), "method", self->method, "selected",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);

  g_signal_connect_object (self->model, "notify::scene", G_CALLBACK (on_scene_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->model, "notify::question-style",
                           G_CALLBACK (on_question_style_changed), self, G_CONNECT_SWAPPED);

  g_settings_bind (settings, "learn-code", self->code_button, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "learn-details", self->details_button, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "learn-by-queen", self->model, "by-queen", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "learn-sums", self->model, "sums", G_SETTINGS_BIND_GET);
}
