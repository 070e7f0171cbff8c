/* Learn's keys, its "learn." actions, and the menus that list them. */
#include "config.h"

#include "core/nq-clash.h"
#include "lesson/nq-tours.h"
#include "text/nq-choice.h"
#include "trace/nq-bug.h"
#include "ui/export/nq-export-dialog.h"
#include "ui/learn/nq-learn-page-private.h"
#include "ui/learn/nq-tours-menu.h"
#include "ui/nq-actions.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

const NqKey nq_learn_page_keys[] = {
  NQ_KEY_GROUP (N_ ("Stepping")),
  { "Right Page_Down|KP_Right", "learn.forward", N_ ("Step on") },
  { "Left Page_Up|KP_Left", "learn.back", N_ ("Step back") },
  { "space", "learn.play", N_ ("Play or pause") },
  { "F9", "app.learn-code", N_ ("Code") },
  { "<Shift>F9", "app.learn-details", N_ ("Details") },
  { "BackSpace", "learn.back-up", N_ ("Predict that it backs up") },
  { "<Control>c", "learn.copy" },

  NQ_KEY_GROUP (N_ ("Skipping")),
  { "n", "learn.next-solution", N_ ("Next solution") },
  { "p", "learn.previous-solution", N_ ("Previous solution") },
  { "d", "learn.next-dead-end", N_ ("Next dead end") },
  { "r", "learn.restart", N_ ("Restart a local search") },
  { "s", "learn.skip-subtree", N_ ("Skip this subtree") },
  { "u", "learn.parent", N_ ("Up the tree") },
  { "Home End", NULL, N_ ("Start or end") },
  { "Home", "learn.start" },
  { "End", "learn.end" },
  { NULL },
};

static void
start_tour (GSimpleAction *action, GVariant *name, gpointer data)
{
  NqLearnPage *self = data;
  int tour = nq_choice_find (nq_tour_names, g_variant_get_string (name, NULL));

  if (tour < 0)
    return;
  nq_learn_page_dismiss_offer (self);
  nq_lesson_player_start_tour (nq_learn_get_lesson_player (self->model), nq_tour_names[tour]);
  nq_page_focus_home (NQ_PAGE (self));
}

static void
break_it (GSimpleAction *action, GVariant *name, gpointer data)
{
  NqLearnPage *self = data;
  int bug = nq_choice_find (nq_bug_names, g_variant_get_string (name, NULL));

  if (bug <= NQ_BUG_NONE)
    return;
  nq_learn_page_dismiss_offer (self);
  gtk_toggle_button_set_active (self->code_button, TRUE);
  nq_learn_break (self->model, bug);
}

static void
leave_lesson (NqLearnPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.explore-lesson", NULL);
}

static void
export_lesson (NqLearnPage *self)
{
  const NqLesson *lesson = nq_lesson_player_get_lesson (nq_learn_get_lesson_player (self->model));
  g_autoptr (NqSubject) subject = NULL;

  if (lesson == NULL)
    return;
  subject = nq_page_annotate (NQ_PAGE (self), nq_lesson_subject_new (lesson));
  nq_export_dialog_show (GTK_WIDGET (self), subject);
}

static void
fix (NqLearn *model)
{
  nq_break_it_fix (nq_learn_get_break_it (model));
}

static void
guess_back_up (NqLearn *model)
{
  nq_learn_guess (model, NQ_NO_SQUARE);
}

static void
copy (NqLearnPage *self)
{
  const NqScene *scene = nq_learn_get_scene (self->model);

  if (scene->is_chart)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.copy-image", NULL);
  else if (nq_clashes_get_kinds (&scene->position) != 0)
    nq_toast (self, _ ("Not copied: queens attack each other"));
  else if (nq_position_count_queens (&scene->position) < scene->position.size)
    nq_toast (self, _ ("Not copied: some rows have no queen"));
  else
    nq_page_copy_position (NQ_PAGE (self), &scene->position);
}

static void
offer_tree (NqLearnPage *self, gboolean homework)
{
  const NqStep *step = nq_player_get_step (nq_learn_page_get_player (self));
  g_autoptr (NqSubject) subject =
      nq_tree_subject_new ((NqTreePart){ step->program, step->path }, homework);

  nq_export_dialog_show (GTK_WIDGET (self), subject);
}

static void
export_tree (NqLearnPage *self)
{
  offer_tree (self, FALSE);
}

static void
export_homework (NqLearnPage *self)
{
  offer_tree (self, TRUE);
}

static void
add_item (GMenu *menu, const char *label, const char *action, const char *target)
{
  g_autofree char *detailed = g_strconcat (action, "::", target, NULL);

  g_menu_append (menu, label, detailed);
}

static void
fill_menus (NqLearnPage *self)
{
  g_autoptr (GMenu) section = NULL;
  const char *group = NULL;

  NQ_FOR_EACH_TEACHING (teaching)
    {
      if (g_strcmp0 (teaching->group, group) != 0)
        {
          group = teaching->group;
          g_clear_object (&section);
          section = g_menu_new ();
          g_menu_append_section (self->methods_menu, _ (group), G_MENU_MODEL (section));
        }
      add_item (section, _ (teaching->title), "learn.method", teaching->method->name);
    }
  nq_tours_menu_fill (self->tours_menu, nq_learn_get_lesson_player (self->model));
  for (NqBug bug = NQ_BUG_NONE + 1; bug < NQ_N_BUGS; bug++)
    add_item (self->bugs_menu, nq_bug_get_title (bug), "learn.break", nq_bug_names[bug]);
}

/* A presentation moves the tools out of the page, and GTK forgets a moved widget's actions. */
static void
give_actions (GtkWidget *tools, GActionGroup *group)
{
  gtk_widget_insert_action_group (tools, "learn", group);
}

void
nq_learn_page_add_actions (NqLearnPage *self)
{
  static const NqAction of_player[] = {
    NQ_ACTION ("next-solution", nq_player_seek_next_solution, "can-go-forward"),
    NQ_ACTION ("previous-solution", nq_player_seek_previous_solution, "can-go-back"),
    NQ_ACTION ("next-dead-end", nq_player_seek_dead_end, "can-go-forward"),
    NQ_ACTION ("skip-subtree", nq_player_seek_subtree_end, "can-skip-subtree"),
    NQ_ACTION ("close-log", nq_player_leave_log, NULL),
    NQ_ACTION ("parent", nq_player_seek_parent, NULL),
    { NULL },
  };
  static const NqAction of_model[] = {
    NQ_ACTION ("forward", nq_learn_forward, "can-go-forward"),
    NQ_ACTION ("back", nq_learn_back, "can-go-back"),
    NQ_ACTION ("start", nq_learn_go_to_start, NULL),
    NQ_ACTION ("end", nq_learn_go_to_end, "can-go-to-end"),
    NQ_ACTION ("play", nq_learn_play_or_pause, "can-play"),
    NQ_ACTION ("compare", nq_learn_compare, NULL),
    NQ_ACTION ("stop-predicting", nq_learn_explore, "predicting"),
    NQ_ACTION ("close-comparison", nq_learn_explore, NULL),
    NQ_ACTION ("fix", fix, "broken"),
    NQ_ACTION ("back-up", guess_back_up, "predicting"),
    { NULL },
  };
  static const NqAction of_page[] = {
    NQ_ACTION ("copy", copy, NULL),
    NQ_ACTION ("dismiss-offer", nq_learn_page_dismiss_offer, NULL),
    NQ_ACTION ("export-tree", export_tree, NULL),
    NQ_ACTION ("export-homework", export_homework, NULL),
    NQ_ACTION ("leave-tour", leave_lesson, NULL),
    NQ_ACTION ("export-tour", export_lesson, NULL),
    { NULL },
  };
  static const NqAction of_break_it[] = {
    NQ_ACTION ("show-mistake", nq_break_it_seek_departure, "can-seek-departure"),
    { NULL },
  };
  static const NqAction of_climb[] = {
    NQ_ACTION ("restart", nq_climb_restart, "local"),
    NQ_ACTION ("start-from-textbook", nq_climb_start_from_textbook, NULL),
    NQ_ACTION ("run-many", nq_climb_run_many, "local"),
    { NULL },
  };
  static const NqAction of_compare[] = {
    NQ_ACTION ("stop-comparing", nq_compare_stop, "working"),
    { NULL },
  };
  static const GActionEntry with_names[] = { { "tour", start_tour, "s" },
                                             { "break", break_it, "s" } };
  GActionMap *group = nq_actions_new_group (GTK_WIDGET (self), "learn");

  nq_actions_add (group, nq_learn_page_get_player (self), of_player);
  nq_actions_add (group, self->model, of_model);
  nq_actions_add (group, self, of_page);
  nq_actions_enable_by (group, "export-tree", nq_learn_page_get_player (self), "has-tree");
  nq_actions_enable_by (group, "export-homework", nq_learn_page_get_player (self), "has-tree");
  nq_actions_add (group, nq_learn_get_break_it (self->model), of_break_it);
  g_action_map_add_action_entries (group, with_names, G_N_ELEMENTS (with_names), self);
  nq_actions_add (group, nq_learn_get_climb (self->model), of_climb);
  nq_actions_add (group, nq_learn_get_compare (self->model), of_compare);
  nq_actions_add_property (group, "predict", self->model, "predicting");
  nq_actions_add_property (group, "write-rising", self->model, "writes-rising");
  nq_actions_add_property (group, "write-falling", self->model, "writes-falling");
  nq_actions_add_property (group, "method", nq_learn_page_get_player (self), "method");
  nq_actions_add_property (group, "compare-to", nq_learn_get_compare (self->model), "goal");
  nq_actions_add_property (group, "sideways", nq_learn_get_climb (self->model), "sideways");
  g_signal_connect_object (self->tools, "map", G_CALLBACK (give_actions), group, 0);
  g_signal_connect_object (nq_learn_get_lesson_player (self->model), "moved",
                           G_CALLBACK (nq_learn_page_dismiss_offer), self, G_CONNECT_SWAPPED);
  /* Only a presentation moves the tools, and a class need not see the offer. */
  g_signal_connect_object (self->tools, "notify::parent", G_CALLBACK (nq_learn_page_dismiss_offer),
                           self, G_CONNECT_SWAPPED);
  fill_menus (self);
}
