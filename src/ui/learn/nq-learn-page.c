#include "config.h"

#include "ui/learn/nq-learn-page.h"

#include "lesson/nq-narration.h"
#include "text/nq-describe.h"
#include "text/nq-format.h"
#include "ui/export/nq-export-dialog.h"
#include "ui/export/nq-image-provider.h"
#include "ui/learn/nq-code-panel.h"
#include "ui/learn/nq-stack-panel.h"
#include "ui/learn/nq-totals-panel.h"
#include "ui/learn/nq-transport.h"
#include "ui/learn/nq-tree-panel.h"
#include "ui/nq-board-squares.h"
#include "ui/nq-settings.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

struct _NqLearnPage
{
  NqPage parent_instance;

  GtkDropDown *method;
  GtkToggleButton *code_button;
  GtkToggleButton *details_button;
  GtkToggleButton *predict_button;
  NqBoardView *board;
  NqBoardSquares *squares;
  GtkWidget *side;
  GtkLabel *sentence;
  GtkWidget *question;
  GtkLabel *verdict;
  NqPanel *transport;
  NqPanel *code_panel;
  NqPanel *stack_panel;
  NqPanel *tree_panel;
  NqPanel *totals_panel;

  NqPlayer *player;
  guint64 shown_step;
};

G_DEFINE_FINAL_TYPE (NqLearnPage, nq_learn_page, NQ_TYPE_PAGE)

NqPlayer *
nq_learn_page_get_player (NqLearnPage *self)
{
  return self->player;
}

static const NqTrace *
get_trace (NqLearnPage *self)
{
  return nq_player_get_trace (self->player);
}

static gboolean
is_predicting (NqLearnPage *self)
{
  return gtk_toggle_button_get_active (self->predict_button);
}

static NqSums
get_sums (void)
{
  return nq_settings_get_choice ("learn-sums", nq_sums_names);
}

static void
ask (NqLearnPage *self, const char *text, const char *style)
{
  gtk_label_set_text (self->verdict, text);
  gtk_widget_set_css_classes (GTK_WIDGET (self->verdict),
                              (const char *[]){ "question", style, NULL });
}

static void
show_board (NqLearnPage *self)
{
  const NqTrace *trace = get_trace (self);
  guint64 step = nq_trace_get_step (trace);
  gboolean words_shift = trace->method == NQ_METHOD_BITS &&
                         (step == self->shown_step + 1 || step + 1 == self->shown_step);
  g_autofree char *position = NULL;
  g_autofree char *description = NULL;
  NqScene scene;

  nq_step_scene_fill (&scene, trace, get_sums (), is_predicting (self));
  position = nq_describe_position (&scene.position);
  description = g_strconcat (gtk_label_get_text (self->sentence), " ", position, NULL);
  (words_shift ? nq_board_view_glide_to : nq_board_view_set_scene) (self->board, &scene,
                                                                    description);
  self->shown_step = step;

  if (is_predicting (self))
    {
      nq_board_squares_follow (self->squares, self->board);
      nq_board_squares_set_cursor (self->squares, (NqSquare){ trace->queens.rows, 0 });
    }
}

static void
update (NqLearnPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  NqTrace trace = *get_trace (self);
  gboolean at_start = trace.kind == NQ_STEP_START;
  gboolean at_end = nq_trace_is_at_end (&trace);
  g_autofree char *sentence = NULL;

  /* The sentence of `bits` would give a dead end away. */
  if (is_predicting (self) && trace.method == NQ_METHOD_BITS)
    trace.method = NQ_METHOD_SCAN;
  sentence = nq_narrate_step (&trace);
  gtk_label_set_text (self->sentence, sentence);
  ask (self, _ ("Where does the next queen go?"), "accent");
  gtk_widget_set_visible (self->question, is_predicting (self) && !at_end);
  gtk_widget_set_visible (GTK_WIDGET (self->squares), is_predicting (self) && !at_end);
  show_board (self);

  gtk_widget_action_set_enabled (widget, "learn.back", !at_start);
  gtk_widget_action_set_enabled (widget, "learn.previous-solution", !at_start);
  gtk_widget_action_set_enabled (widget, "learn.forward", !at_end);
  gtk_widget_action_set_enabled (widget, "learn.next-solution", !at_end);
  gtk_widget_action_set_enabled (widget, "learn.next-dead-end", !at_end);
  gtk_widget_action_set_enabled (widget, "learn.skip-subtree", trace.queens.rows > 0);
  gtk_widget_action_set_enabled (widget, "learn.end",
                                 !at_end && nq_player_get_survey (self->player) != NULL);
  gtk_widget_action_set_enabled (widget, "learn.play", !is_predicting (self));
}

static void
on_options_changed (NqLearnPage *self)
{
  if (is_predicting (self))
    nq_player_stop (self->player);
  nq_player_set_by_queen (self->player,
                          is_predicting (self) ||
                              g_settings_get_boolean (nq_settings_get (), "learn-by-queen"));
  update (self);
}

static void
on_method_chosen (NqLearnPage *self)
{
  nq_player_set_method (self->player, gtk_drop_down_get_selected (self->method));
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    nq_page_focus_home (self);
}

static void
on_predict_toggled (NqLearnPage *self)
{
  /* The tree would give the answers away. */
  if (is_predicting (self))
    gtk_toggle_button_set_active (self->details_button, FALSE);
  on_options_changed (self);
}

void
nq_learn_page_show_remedy (NqLearnPage *self, NqCause cause)
{
  nq_page_set_size (self, NQ_REMEDY_SIZE);
  gtk_drop_down_set_selected (self->method, NQ_REMEDY_METHOD);
  gtk_toggle_button_set_active (self->predict_button, FALSE);
  gtk_toggle_button_set_active (self->code_button, TRUE);
  nq_player_seek (self->player, nq_remedy_find (cause));
}

static void
on_panels_toggled (NqLearnPage *self)
{
  gtk_widget_set_visible (self->side, gtk_toggle_button_get_active (self->code_button) ||
                                          gtk_toggle_button_get_active (self->details_button));
}

static void
judge (NqLearnPage *self, const NqSquare *guess)
{
  g_autofree char *reason = nq_narrate_wrong_guess (get_trace (self), guess);

  if (reason != NULL)
    {
      /* Translators: %s is a sentence that says why. */
      g_autofree char *text = g_strdup_printf (_ ("Try again. %s"), reason);

      ask (self, text, "error");
      return;
    }

  /* Recording a solution is no move, and is not asked about. */
  if (guess == NULL && get_trace (self)->kind == NQ_STEP_PLACE &&
      get_trace (self)->queens.rows == get_trace (self)->size)
    nq_player_step (self->player, TRUE);
  nq_player_step (self->player, TRUE);
  if (get_trace (self)->queens.rows == get_trace (self)->size)
    nq_player_step (self->player, TRUE);
  ask (self, _ ("Right! Where does the next queen go?"), "success");
}

static void
on_square_pressed (NqLearnPage *self, int row, int column)
{
  judge (self, &(NqSquare){ row, column });
}

static void
guess_back_up (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (is_predicting (NQ_LEARN_PAGE (widget)))
    judge (NQ_LEARN_PAGE (widget), NULL);
}

static void
step (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nq_player_step (NQ_LEARN_PAGE (widget)->player, g_str_equal (action, "learn.forward"));
}

static void
play (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqPlayer *player = NQ_LEARN_PAGE (widget)->player;

  if (nq_player_is_playing (player))
    nq_player_stop (player);
  else
    nq_player_play (player);
}

static void
seek (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqLearnPage *self = NQ_LEARN_PAGE (widget);
  const NqTrace *trace = get_trace (self);
  NqGoal goal = { NQ_GOAL_STEP, 0 };

  if (g_str_equal (action, "learn.end"))
    goal.number = G_MAXUINT64;
  else if (g_str_equal (action, "learn.next-solution"))
    goal = (NqGoal){ NQ_GOAL_SOLUTION, trace->costs.solutions + 1 };
  else if (g_str_equal (action, "learn.previous-solution"))
    goal = (NqGoal){ NQ_GOAL_SOLUTION, trace->costs.solutions - (trace->kind == NQ_STEP_SOLUTION) };
  else if (g_str_equal (action, "learn.next-dead-end"))
    goal.kind = NQ_GOAL_DEAD_END;
  else if (g_str_equal (action, "learn.skip-subtree"))
    goal.kind = NQ_GOAL_SUBTREE_END;
  else if (g_str_equal (action, "learn.parent"))
    {
      goal = (NqGoal){ NQ_GOAL_NODE, .node = trace->queens };
      goal.node.rows -= trace->kind == NQ_STEP_PLACE;
    }
  nq_player_seek (self->player, goal);
}

static void
copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nq_page_copy_position (widget,
                         &nq_board_view_get_scene (NQ_LEARN_PAGE (widget)->board)->position);
}

static void
export_tree (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqSubject subject = { NQ_SUBJECT_TREE,
                        { 1, 1 },
                        .trace = *get_trace (NQ_LEARN_PAGE (widget)),
                        .blank = g_str_equal (action, "learn.export-homework") };

  nq_export_dialog_show (nq_window_of (widget), &subject, NQ_TARGET_FILE);
}

static void
nq_learn_page_resize (NqPage *page)
{
  nq_player_restart (NQ_LEARN_PAGE (page)->player, nq_page_get_size (page));
}

static gboolean
nq_learn_page_stop (NqPage *page)
{
  return nq_player_stop (NQ_LEARN_PAGE (page)->player);
}

static void
nq_learn_page_get_subject (NqPage *page, NqSubject *subject)
{
  subject->kind = NQ_SUBJECT_STEPS;
  subject->trace = *get_trace (NQ_LEARN_PAGE (page));
  subject->range.first = nq_trace_get_step (&subject->trace);
  subject->sums = get_sums ();
}

static void
nq_learn_page_focus_home (NqPage *page)
{
  gtk_widget_grab_focus (GTK_WIDGET (NQ_LEARN_PAGE (page)->board));
}

static void
nq_learn_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nq_learn_page_parent_class)->unmap (widget);
  nq_learn_page_stop (NQ_PAGE (widget));
}

static void
nq_learn_page_dispose (GObject *object)
{
  NqLearnPage *self = NQ_LEARN_PAGE (object);

  G_OBJECT_CLASS (nq_learn_page_parent_class)->dispose (object);
  g_clear_object (&self->player);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  static const char *const seeks[] = { "learn.start",         "learn.end",
                                       "learn.next-solution", "learn.previous-solution",
                                       "learn.next-dead-end", "learn.skip-subtree",
                                       "learn.parent" };

  for (gsize i = 0; i < G_N_ELEMENTS (seeks); i++)
    gtk_widget_class_install_action (widget_class, seeks[i], NULL, seek);
  gtk_widget_class_install_action (widget_class, "learn.forward", NULL, step);
  gtk_widget_class_install_action (widget_class, "learn.back", NULL, step);
  gtk_widget_class_install_action (widget_class, "learn.play", NULL, play);
  gtk_widget_class_install_action (widget_class, "learn.back-up", NULL, guess_back_up);
  gtk_widget_class_install_action (widget_class, "learn.copy", NULL, copy);
  gtk_widget_class_install_action (widget_class, "learn.export-tree", NULL, export_tree);
  gtk_widget_class_install_action (widget_class, "learn.export-homework", NULL, export_tree);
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
                    NQ_TYPE_TREE_PANEL };

  G_OBJECT_CLASS (klass)->dispose = nq_learn_page_dispose;
  widget_class->unmap = nq_learn_page_unmap;
  page_class->keys = keys;
  page_class->resize = nq_learn_page_resize;
  page_class->stop = nq_learn_page_stop;
  page_class->get_subject = nq_learn_page_get_subject;
  page_class->focus_home = nq_learn_page_focus_home;
  install_actions (widget_class);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    g_type_ensure (parts[i]);
  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/learn/nq-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, method);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, code_button);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, details_button);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, predict_button);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, board);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, squares);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, side);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, sentence);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, question);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, verdict);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, transport);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, code_panel);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, stack_panel);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, tree_panel);
  gtk_widget_class_bind_template_child (widget_class, NqLearnPage, totals_panel);
  gtk_widget_class_bind_template_callback (widget_class, on_predict_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_method_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_panels_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_square_pressed);
}

static void
nq_learn_page_init (NqLearnPage *self)
{
  GSettings *settings = nq_settings_get ();

  self->player = nq_player_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  nq_image_provider_add_drag_source (GTK_WIDGET (self->board));

  nq_panel_follow (self->transport, self->player);
  nq_panel_follow (self->code_panel, self->player);
  nq_panel_follow (self->stack_panel, self->player);
  nq_panel_follow (self->tree_panel, self->player);
  nq_panel_follow (self->totals_panel, self->player);
  g_signal_connect_object (self->player, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);

  g_settings_bind (settings, "learn-code", self->code_button, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "learn-details", self->details_button, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (settings, "changed::learn-by-queen", G_CALLBACK (on_options_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::learn-sums", G_CALLBACK (on_options_changed), self,
                           G_CONNECT_SWAPPED);

  gtk_drop_down_set_selected (self->method, NQ_METHOD_ARRAYS);
  on_options_changed (self);
}
