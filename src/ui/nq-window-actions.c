/* The window's own keys, and its "win." actions. */
#include "config.h"

#include "ui/check/nq-check-page.h"
#include "ui/export/nq-export-dialog.h"
#include "ui/export/nq-image-provider.h"
#include "ui/learn/nq-learn-page.h"
#include "ui/nq-actions.h"
#include "ui/nq-compat.h"
#include "ui/nq-look-button.h"
#include "ui/nq-toast.h"
#include "ui/nq-window-private.h"
#include "ui/practice/nq-practice-page.h"
#include "ui/solutions/nq-solutions-page.h"

#include <glib/gi18n.h>

static const NqKey keys[] = {
  NQ_KEY_GROUP (N_ ("Pages")),
  { "<Alt>1", "win.page::solutions", N_ ("Solutions") },
  { "<Alt>2", "win.page::learn", N_ ("Learn") },
  { "<Alt>3", "win.page::practice", N_ ("Practice") },
  { "<Alt>4", "win.page::check", N_ ("Check") },
  { "plus|equal KP_Add", "win.larger", N_ ("Larger board") },
  { "minus|KP_Subtract", "win.smaller", N_ ("Smaller board") },
  { "F5|<Shift>F5", "win.present", N_ ("Present") },
  { "Escape", "win.escape", N_ ("Stop, or go back") },
  { "period b", "win.explore-or-return" },
  { "Page_Up Page_Down", "win.return-to-lesson", NULL, "return_button" },

  NQ_KEY_GROUP (N_ ("Boards")),
  { "m", "pen.toggle", N_ ("Annotate") },
  { "<Control>c", NULL, N_ ("Copy the board for LeetCode") },
  { "<Control><Shift>c", "win.copy-image", N_ ("Copy the board as an image") },
  { "<Control>e", "win.export", N_ ("Export") },
  { "<Control>p", "win.print", N_ ("Print") },
  { "<Control>v|<Shift>Insert", "win.paste", N_ ("Check the clipboard") },
  { "<Control>o", "win.open", N_ ("Open a lesson, or check a file") },
  { "<Control><Shift>o", "win.open-folder", N_ ("Check a class’s folder") },

  NQ_KEY_GROUP (N_ ("Window")),
  { "F10", NULL, N_ ("Main menu") },
  { "<Control>comma", "win.preferences", N_ ("Preferences") },
  { "<Control>question|F1", "win.shortcuts", N_ ("Keyboard shortcuts") },
  { "<Control>w", "win.close" },
  { "<Control>q", NULL, N_ ("Quit") },
  { NULL },
};

static void
leave_presentation (NqWindow *self)
{
  nq_window_set_presenting (self, FALSE);
}

/* A clicker's one button sends F5 and Escape by turns, so either is a way back to the lesson. */
static void
present (NqWindow *self)
{
  if (nq_lecture_is_interrupted (self->lecture))
    nq_lecture_return (self->lecture);
  else
    nq_window_set_presenting (self, !nq_present_bar_is_presenting (self->present_bar));
}

static void
show_page (GSimpleAction *action, GVariant *name, gpointer window)
{
  nq_window_show_page (window, g_variant_get_string (name, NULL));
}

/* Stops the job in the bar if there is one, and otherwise the page's own work. */
static void
stop (NqWindow *self)
{
  if (!nq_job_bar_stop (self->job_bar))
    nq_page_stop (nq_window_get_page (self));
}

static void
escape (NqWindow *self)
{
  if (nq_pen_escape (self->pen))
    return;
  stop (self);
  if (nq_present_bar_is_presenting (self->present_bar))
    present (self);
  else if (nq_window_get_page (self) == self->editor)
    nq_window_go_back (self);
}

static void
resize_by (NqWindow *self, int change)
{
  NqPage *page = nq_window_get_page (self);

  nq_page_set_size (page, CLAMP (nq_page_get_size (page) + change, 1, NQ_MAX_SIZE));
}

static void
larger (NqWindow *self)
{
  resize_by (self, 1);
}

static void
smaller (NqWindow *self)
{
  resize_by (self, -1);
}

static void
offer_topics (NqWindow *self, NqTarget target)
{
  NqDraft *draft = nq_window_get_draft (self);
  g_autoptr (GArray) topics = nq_page_dup_topics (
      nq_window_get_page (self), nq_draft_get_lesson (draft), nq_draft_is_editing (draft));

  nq_export_dialog_show_topics (GTK_WIDGET (self), topics, target);
}

static void
export_board (NqWindow *self)
{
  offer_topics (self, NQ_TARGET_FILE);
}

static void
print (NqWindow *self)
{
  offer_topics (self, NQ_TARGET_PRINTER);
}

static void
copy_image (NqWindow *self)
{
  g_autoptr (NqSubject) subject = nq_page_dup_subject (nq_window_get_page (self));
  g_autoptr (GdkContentProvider) image = nq_image_provider_new (subject, FALSE);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), image);
  nq_toast (self, _ ("Image copied"));
}

static void
save_all (NqWindow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (nq_window_show_page (self, "solutions")),
                              "solutions.save-all", NULL);
}

static void
save_listed (NqWindow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (nq_window_show_page (self, "solutions")),
                              "solutions.save-listed", NULL);
}

static void
check (NqWindow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (nq_window_show_page (self, "check")), "check.show", NULL);
}

/* The editor's own screen is in the lesson already, so there it leads back to where more are. */
static void
add_screen (NqWindow *self)
{
  NqPage *page = nq_window_get_page (self);

  if (page == self->editor)
    nq_window_go_back (self);
  else
    nq_editor_add (nq_window_get_editor (self),
                   page == self->learn ? nq_learn_page_make_screen (NQ_LEARN_PAGE (page)) : NULL);
}

static void
undo_practice (NqWindow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (nq_window_show_page (self, "practice")), "practice.undo",
                              NULL);
}

static void
practise (GSimpleAction *action, GVariant *rows, gpointer window)
{
  NqPosition position;

  if (nq_position_from_variant (rows, &position))
    nq_window_practise (window, &position);
}

static void
show_solutions (GSimpleAction *action, GVariant *rows, gpointer window)
{
  NqPosition position;

  if (nq_position_from_variant (rows, &position))
    nq_window_show_solutions_of (window, &position);
}

static void
show_solution (GSimpleAction *action, GVariant *place, gpointer window)
{
  NqSolutionsPage *page = NQ_SOLUTIONS_PAGE (nq_window_show_page (window, "solutions"));
  guint64 number;
  int size;

  g_variant_get (place, "(it)", &size, &number);
  nq_solutions_page_start_afresh (page, CLAMP (size, 1, NQ_MAX_SIZE));
  nq_solutions_go_to (nq_solutions_page_get_model (page), number);
}

static void
climb_from_practice (NqWindow *self)
{
  const NqExercise *exercise =
      nq_practice_get_exercise (nq_practice_page_get_model (NQ_PRACTICE_PAGE (self->practice)));
  g_autoptr (GError) error = NULL;

  if (!nq_learn_page_climb_from (NQ_LEARN_PAGE (nq_window_show_page (self, "learn")),
                                 &exercise->position, &error))
    nq_toast (self, "%s", error->message);
}

static void
watch (GSimpleAction *action, GVariant *size, gpointer window)
{
  nq_player_leave_log (nq_learn_page_get_player (NQ_LEARN_PAGE (NQ_WINDOW (window)->learn)));
  nq_page_set_size (nq_window_show_page (window, "learn"),
                    CLAMP (g_variant_get_int32 (size), 1, NQ_MAX_SIZE));
}

static void
show_cause (GSimpleAction *action, GVariant *name, gpointer window)
{
  NqCause cause;

  if (nq_cause_find (g_variant_get_string (name, NULL), &cause))
    nq_learn_page_show_cause (
        NQ_LEARN_PAGE (nq_window_show_page (window, "learn")), cause,
        nq_check_page_get_language (NQ_CHECK_PAGE (NQ_WINDOW (window)->check)));
}

static void
watch_log (NqWindow *self)
{
  const NqLog *log = nq_check_page_get_log (NQ_CHECK_PAGE (self->check));

  if (log != NULL)
    nq_learn_page_watch_log (NQ_LEARN_PAGE (nq_window_show_page (self, "learn")), log);
}

static void
show_about (GtkWindow *window)
{
  nq_compat_show_about (window, "application-name", _ ("N-Queens"), "application-icon", NQ_APP_ID,
                        "version", NQ_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
                        _ ("Explore, export and teach the n-queens puzzle"), "translator-credits",
                        _ ("translator-credits"), NULL);
}

static void
show_preferences (GtkWindow *window)
{
  g_autoptr (GtkBuilder) builder = NULL;
  GtkWindow *preferences;

  g_type_ensure (NQ_TYPE_LOOK_BUTTON);
  builder = gtk_builder_new_from_resource ("/nqueens/nq-preferences.ui");
  preferences = GTK_WINDOW (gtk_builder_get_object (builder, "preferences"));
  gtk_window_set_transient_for (preferences, window);
  gtk_window_set_application (preferences, gtk_window_get_application (window));
  gtk_window_present (preferences);
}

static void
show_shortcuts (NqWindow *self)
{
  const NqKeySection sections[] = {
    { _ ("General"), keys },
    { _ ("Solutions"), NQ_PAGE_GET_CLASS (self->solutions)->keys },
    { _ ("Learn"), NQ_PAGE_GET_CLASS (self->learn)->keys },
    { _ ("Practice"), NQ_PAGE_GET_CLASS (self->practice)->keys },
    { _ ("Annotate"), nq_pen_bar_keys },
    { _ ("Lessons"), nq_strip_keys },
    { NULL },
  };

  nq_compat_show_shortcuts (GTK_WINDOW (self), sections);
}

void
nq_window_add_actions (NqWindow *self)
{
  static const GActionEntry entries[] = {
    { "page", show_page, "s" },
    { "practise", practise, "a(uu)" },
    { "show-solutions", show_solutions, "a(uu)" },
    { "show-solution", show_solution, "(it)" },
    { "watch", watch, "i" },
    { "show-cause", show_cause, "s" },
  };
  static const NqAction actions[] = {
    NQ_ACTION ("stop", stop, NULL),
    NQ_ACTION ("escape", escape, NULL),
    NQ_ACTION ("present", present, NULL),
    NQ_ACTION ("leave-presentation", leave_presentation, NULL),
    NQ_ACTION ("add-screen", add_screen, NULL),
    NQ_ACTION ("larger", larger, NULL),
    NQ_ACTION ("smaller", smaller, NULL),
    NQ_ACTION ("export", export_board, NULL),
    NQ_ACTION ("print", print, NULL),
    NQ_ACTION ("copy-image", copy_image, NULL),
    NQ_ACTION ("undo-practice", undo_practice, NULL),
    NQ_ACTION ("climb-from-practice", climb_from_practice, NULL),
    NQ_ACTION ("watch-log", watch_log, NULL),
    NQ_ACTION ("save-all", save_all, NULL),
    NQ_ACTION ("save-listed", save_listed, NULL),
    NQ_ACTION ("close", gtk_window_close, NULL),
    NQ_ACTION ("check", check, NULL),
    NQ_ACTION ("back", nq_window_go_back, NULL),
    NQ_ACTION ("preferences", show_preferences, NULL),
    NQ_ACTION ("shortcuts", show_shortcuts, NULL),
    NQ_ACTION ("about", show_about, NULL),
    { NULL },
  };
  static const NqAction of_lecture[] = {
    NQ_ACTION ("explore-lesson", nq_lecture_explore, NULL),
    NQ_ACTION ("return-to-lesson", nq_lecture_return, "away"),
    NQ_ACTION ("forget-lesson", nq_lecture_forget_return, "away"),
    NQ_ACTION ("explore-or-return", nq_lecture_explore_or_return, NULL),
    { NULL },
  };
  static const char *const with_board[] = { "export", "print", "copy-image" };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  nq_actions_add (G_ACTION_MAP (self), self, actions);
  nq_actions_add (G_ACTION_MAP (self), self->lecture, of_lecture);
  nq_actions_enable_by (G_ACTION_MAP (self), "add-screen", self->draft, "editing");
  for (gsize i = 0; i < G_N_ELEMENTS (with_board); i++)
    gtk_expression_bind (
        gtk_property_expression_new (
            NQ_TYPE_PAGE, gtk_property_expression_new (ADW_TYPE_VIEW_STACK, NULL, "visible-child"),
            "has-board"),
        g_action_map_lookup_action (G_ACTION_MAP (self), with_board[i]), "enabled", self->stack);
  nq_keys_bind (GTK_WIDGET (self), GTK_WIDGET (self), keys);
}
