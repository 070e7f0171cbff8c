#include "config.h"

#include "ui/nq-window.h"

#include "model/lesson/nq-lecture.h"
#include "model/nq-resume.h"
#include "ui/check/nq-check-intake.h"
#include "ui/export/nq-export-dialog.h"
#include "ui/export/nq-image-provider.h"
#include "ui/learn/nq-learn-page.h"
#include "ui/lesson/nq-editor-page.h"
#include "ui/lesson/nq-lesson-actions.h"
#include "ui/lesson/nq-strip.h"
#include "ui/nq-actions.h"
#include "ui/nq-compat.h"
#include "ui/nq-number-field.h"
#include "ui/nq-present-bar.h"
#include "ui/nq-settings.h"
#include "ui/nq-toast.h"
#include "ui/pen/nq-pen-bar.h"
#include "ui/pen/nq-pen-holder.h"
#include "ui/practice/nq-practice-page.h"
#include "ui/solutions/nq-solutions-page.h"

#include <glib/gi18n.h>

struct _NqWindow
{
  AdwApplicationWindow parent_instance;

  NqPen *pen;
  NqDraft *draft;
  NqLecture *lecture;
  AdwBin *header_home;
  AdwBin *tools_slot;
  NqPresentBar *present_bar;
  GtkSpinButton *size_button;
  AdwViewStack *stack;
  NqPage *solutions;
  NqPage *learn;
  NqPage *practice;
  NqPage *check;
  NqPage *editor;
  NqJobBar *job_bar;
  NqPenBar *pen_bar;
  NqStrip *strip;

  AdwBin *tools_home; /* of the tools that are in the slot */
  GBinding *size_binding;
  GtkWidget *last_tab;     /* the last page on show that has a tab */
  GtkWidget *before_check; /* the same, of the others than Check */
};

G_DEFINE_FINAL_TYPE (NqWindow, nq_window, ADW_TYPE_APPLICATION_WINDOW)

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
  { "<Control>question|F1", "win.shortcuts", N_ ("Keyboard shortcuts") },
  { "<Control>w", "win.close" },
  { "<Control>q", NULL, N_ ("Quit") },
  { NULL },
};

NqPage *
nq_window_get_page (NqWindow *self)
{
  return NQ_PAGE (adw_view_stack_get_visible_child (self->stack));
}

NqPen *
nq_window_get_pen (NqWindow *self)
{
  return self->pen;
}

NqDraft *
nq_window_get_draft (NqWindow *self)
{
  return self->draft;
}

NqEditor *
nq_window_get_editor (NqWindow *self)
{
  return nq_editor_page_get_model (NQ_EDITOR_PAGE (self->editor));
}

NqLearn *
nq_window_get_learn (NqWindow *self)
{
  return nq_learn_page_get_model (NQ_LEARN_PAGE (self->learn));
}

NqPage *
nq_window_show_page (NqWindow *self, const char *name)
{
  GtkWidget *page = adw_view_stack_get_child_by_name (self->stack, name);

  if (page == NULL || (page == GTK_WIDGET (self->editor) &&
                       nq_editor_get_screen (nq_window_get_editor (self)) == NULL))
    return NULL;
  adw_view_stack_set_visible_child (self->stack, page);
  nq_page_focus_home (NQ_PAGE (page));
  return NQ_PAGE (page);
}

void
nq_window_open_files (NqWindow *self, const char *const *paths, int size)
{
  nq_check_intake_open_files (NQ_CHECK_PAGE (self->check), paths, size);
}

void
nq_window_open_stdin (NqWindow *self, GInputStream *stream, int size)
{
  nq_check_page_submit (NQ_CHECK_PAGE (self->check), nq_submission_new_for_stdin (stream, size));
}

void
nq_window_practise (NqWindow *self, const NqPosition *position)
{
  NqExercise exercise = nq_exercise_from_position (position);

  nq_practice_set_exercise (nq_practice_page_get_model (NQ_PRACTICE_PAGE (self->practice)),
                            &exercise);
  nq_window_show_page (self, "practice");
}

void
nq_window_show_solutions_of (NqWindow *self, const NqPosition *puzzle)
{
  nq_solutions_page_show_puzzle (NQ_SOLUTIONS_PAGE (self->solutions), puzzle);
  nq_window_show_page (self, "solutions");
}

void
nq_window_start_afresh (NqWindow *self, int size)
{
  NqPlayer *player = nq_learn_page_get_player (NQ_LEARN_PAGE (self->learn));
  NqPractice *practice = nq_practice_page_get_model (NQ_PRACTICE_PAGE (self->practice));

  nq_solutions_page_start_afresh (NQ_SOLUTIONS_PAGE (self->solutions), size);
  nq_player_restart (player, nq_teaching_make_program (nq_player_get_method (player), size));
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    nq_window_show_page (self, "solutions");
  if (nq_position_is_empty (&nq_practice_get_exercise (practice)->position))
    nq_page_set_size (self->practice, size);
}

static gboolean
is_presenting (NqWindow *self)
{
  return nq_present_bar_is_presenting (self->present_bar);
}

/* In a presentation, the page's tools come and go with the header bar. */
static void
move_tools (NqWindow *self)
{
  if (self->tools_home != NULL)
    nq_bin_move_child (self->tools_slot, g_steal_pointer (&self->tools_home));
  if (is_presenting (self))
    self->tools_home = nq_page_get_tools (nq_window_get_page (self));
  if (self->tools_home != NULL)
    nq_bin_move_child (self->tools_home, self->tools_slot);
}

static void
set_presenting (NqWindow *self, gboolean presenting)
{
  if (presenting == is_presenting (self))
    return;

  nq_page_focus_home (nq_window_get_page (self));
  if (presenting)
    nq_present_bar_start (self->present_bar, self->header_home);
  else
    nq_present_bar_end (self->present_bar);
  move_tools (self);
  g_object_set (self->lecture, "presenting", presenting, NULL);
}

static void
leave_presentation (NqWindow *self)
{
  set_presenting (self, FALSE);
}

/* A clicker's one button sends F5 and Escape by turns, so either is a way back to the lesson. */
static void
present (NqWindow *self)
{
  if (nq_lecture_is_interrupted (self->lecture))
    nq_lecture_return (self->lecture);
  else
    set_presenting (self, !is_presenting (self));
}

static void
show_page (GSimpleAction *action, GVariant *name, gpointer window)
{
  nq_window_show_page (window, g_variant_get_string (name, NULL));
}

/* Leaves Check or the editor for the one that was on show before it. */
static void
go_back (NqWindow *self)
{
  adw_view_stack_set_visible_child (
      self->stack, nq_window_get_page (self) == self->check ? self->before_check : self->last_tab);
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
  if (is_presenting (self))
    present (self);
  else if (nq_window_get_page (self) == self->editor)
    go_back (self);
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
export_board (NqWindow *self)
{
  g_autoptr (NqSubject) subject = nq_page_dup_subject (nq_window_get_page (self));

  nq_export_dialog_show (GTK_WIDGET (self), subject, NQ_TARGET_FILE);
}

static void
print (NqWindow *self)
{
  g_autoptr (NqSubject) subject = nq_page_dup_subject (nq_window_get_page (self));

  nq_export_dialog_show (GTK_WIDGET (self), subject, NQ_TARGET_PRINTER);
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
    go_back (self);
  else
    nq_editor_add (nq_window_get_editor (self),
                   page == self->learn ? nq_learn_page_make_screen (NQ_LEARN_PAGE (page)) : NULL);
}

static void
on_page_wanted (NqWindow *self, const char *name)
{
  if (name == NULL)
    go_back (self);
  else if (g_strcmp0 (name, adw_view_stack_get_visible_child_name (self->stack)) != 0)
    nq_window_show_page (self, name);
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
    nq_learn_page_show_cause (NQ_LEARN_PAGE (nq_window_show_page (window, "learn")), cause);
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

static void
add_actions (NqWindow *self)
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
    NQ_ACTION ("back", go_back, NULL),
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

static void
focus_page (NqWindow *self)
{
  nq_page_focus_home (nq_window_get_page (self));
}

/* The focus may be in the bar, or on squares that only the pen can press. */
static void
on_pen_taken_or_put_down (NqWindow *self)
{
  if (!nq_pen_is_in_hand (self->pen))
    focus_page (self);
}

static gboolean
has_tab (NqWindow *self, GtkWidget *page)
{
  return adw_view_stack_page_get_title (adw_view_stack_get_page (self->stack, page)) != NULL;
}

static void
on_page_changed (NqWindow *self)
{
  if (adw_view_stack_get_visible_child (self->stack) == NULL)
    return;

  if (has_tab (self, GTK_WIDGET (nq_window_get_page (self))))
    self->last_tab = GTK_WIDGET (nq_window_get_page (self));

  /* Check would be empty at the next start, so that is on the page before it. */
  if (self->last_tab != GTK_WIDGET (self->check) && self->last_tab != self->before_check)
    {
      self->before_check = self->last_tab;
      g_settings_set_string (nq_settings_get (), "page",
                             adw_view_stack_get_visible_child_name (self->stack));
    }
  g_clear_pointer (&self->size_binding, g_binding_unbind);
  self->size_binding =
      g_object_bind_property (nq_window_get_page (self), "size", self->size_button, "value",
                              G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  focus_page (self);
  gtk_widget_set_sensitive (GTK_WIDGET (self->size_button),
                            nq_window_get_page (self) != self->editor);
  move_tools (self);
  g_object_set (self->lecture, "page", adw_view_stack_get_visible_child_name (self->stack), NULL);
}

static void
on_size_entered (NqWindow *self)
{
  gtk_spin_button_update (self->size_button);
  focus_page (self);
}

/* Escape in the size field forgets what was typed. */
static gboolean
on_size_key (NqWindow *self, guint keyval)
{
  g_autofree char *size = g_strdup_printf ("%d", nq_page_get_size (nq_window_get_page (self)));

  if (keyval != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;
  gtk_editable_set_text (GTK_EDITABLE (self->size_button), size);
  focus_page (self);
  return GDK_EVENT_STOP;
}

/* The − and + buttons put the focus in the field, where the page's keys would not work. */
static gboolean
on_size_event (NqWindow *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  GtkWidget *picked;
  double x;
  double y;
  double offset_x;
  double offset_y;

  if ((type != GDK_BUTTON_RELEASE && type != GDK_TOUCH_END) ||
      !gdk_event_get_position (event, &x, &y))
    return GDK_EVENT_PROPAGATE;

  gtk_native_get_surface_transform (GTK_NATIVE (self), &offset_x, &offset_y);
  picked = gtk_widget_pick (GTK_WIDGET (self), x - offset_x, y - offset_y, GTK_PICK_INSENSITIVE);
  if (!GTK_IS_TEXT (picked))
    focus_page (self);
  return GDK_EVENT_PROPAGATE;
}

static void
nq_window_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nq_window_parent_class)->map (widget);
  focus_page (NQ_WINDOW (widget));

  /* On X11, GTK 4.8 forgets a request that is made before the window is mapped. */
  if (g_settings_get_boolean (nq_settings_get (), "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (widget));
}

/* A signal, or Quit during an export, ends the window with no request to close. */
static void
nq_window_unmap (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (widget);
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (nq_settings_get (), "window-size", "(ii)", width, height);
  g_settings_set_boolean (nq_settings_get (), "window-maximized", gtk_window_is_maximized (window));
  GTK_WIDGET_CLASS (nq_window_parent_class)->unmap (widget);
}

static gboolean
nq_window_close_request (GtkWindow *window)
{
  return nq_job_bar_ask_to_quit (NQ_WINDOW (window)->job_bar) ||
         GTK_WINDOW_CLASS (nq_window_parent_class)->close_request (window);
}

static void
nq_window_dispose (GObject *object)
{
  NqWindow *self = NQ_WINDOW (object);

  if (self->stack != NULL)
    g_signal_handlers_disconnect_by_data (self->stack, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), NQ_TYPE_WINDOW);
  G_OBJECT_CLASS (nq_window_parent_class)->dispose (object);
}

static void
nq_window_class_init (NqWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = nq_window_close_request;
  widget_class->map = nq_window_map;
  widget_class->unmap = nq_window_unmap;

  g_type_ensure (NQ_TYPE_CHECK_PAGE);
  g_type_ensure (NQ_TYPE_DRAFT);
  g_type_ensure (NQ_TYPE_EDITOR_PAGE);
  g_type_ensure (NQ_TYPE_JOB_BAR);
  g_type_ensure (NQ_TYPE_LECTURE);
  g_type_ensure (NQ_TYPE_LEARN_PAGE);
  g_type_ensure (NQ_TYPE_PEN);
  g_type_ensure (NQ_TYPE_PEN_BAR);
  g_type_ensure (NQ_TYPE_PRACTICE_PAGE);
  g_type_ensure (NQ_TYPE_PRESENT_BAR);
  g_type_ensure (NQ_TYPE_SOLUTIONS_PAGE);
  g_type_ensure (NQ_TYPE_STRIP);

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/nq-window.ui");
  gtk_widget_class_bind_template_child (widget_class, NqWindow, size_button);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, solutions);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, learn);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, practice);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, check);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, header_home);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, tools_slot);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, present_bar);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, job_bar);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, pen);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, draft);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, pen_bar);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, editor);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, lecture);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, strip);
  gtk_widget_class_bind_template_child_full (widget_class, "return_button", FALSE, 0);

  gtk_widget_class_bind_template_callback (widget_class, on_size_key);
}

/* Learn's size is stored with its place, and so not for a log. */
static void
set_up_page (NqWindow *self, NqPage *page, const char *size_key)
{
  g_settings_bind (nq_settings_get (), size_key, page, "size",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES |
                       (page != self->learn ? G_SETTINGS_BIND_SET : 0) |
                       G_SETTINGS_BIND_NO_SENSITIVITY);
  nq_keys_bind (GTK_WIDGET (self), GTK_WIDGET (page), NQ_PAGE_GET_CLASS (page)->keys);
}

static void
set_up_editor (NqWindow *self)
{
  NqEditorPage *page = NQ_EDITOR_PAGE (self->editor);

  nq_editor_page_follow (page, self->draft, self->pen);
  nq_strip_follow (self->strip, nq_window_get_editor (self), nq_editor_page_get_menu (page));
  nq_lecture_follow (self->lecture, nq_window_get_editor (self), nq_window_get_learn (self));
  g_signal_connect_object (self->lecture, "page-wanted", G_CALLBACK (on_page_wanted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->lecture, "board-wanted", G_CALLBACK (nq_window_practise), self,
                           G_CONNECT_SWAPPED);
}

static void
resume (NqWindow *self)
{
  GSettings *settings = nq_settings_get ();
  g_autofree char *name = g_settings_get_string (settings, "page");
  GtkWidget *page = adw_view_stack_get_child_by_name (self->stack, name);

  nq_resume_player (nq_learn_page_get_player (NQ_LEARN_PAGE (self->learn)), settings);
  nq_resume_practice (nq_practice_page_get_model (NQ_PRACTICE_PAGE (self->practice)), settings);
  if (page != NULL && has_tab (self, page) && page != GTK_WIDGET (self->check))
    adw_view_stack_set_visible_child (self->stack, page);
}

static void
nq_window_init (NqWindow *self)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();
  int width;
  int height;

  gtk_widget_init_template (GTK_WIDGET (self));
  nq_pen_hold (self->pen, GTK_WINDOW (self));
  nq_compat_name_inner_buttons (GTK_WIDGET (self));
  add_actions (self);
  set_up_editor (self);
  nq_keys_keep_alive (GTK_WINDOW (self), G_CALLBACK (focus_page));
  nq_number_field_guard (self->size_button, _ ("The board size"));
  set_up_page (self, self->solutions, "size");
  set_up_page (self, self->learn, "learn-size");
  set_up_page (self, self->practice, "practice-size");
  nq_page_set_size (self->check, nq_page_get_size (self->solutions));
  nq_keys_bind (GTK_WIDGET (self), GTK_WIDGET (self->check), NQ_PAGE_GET_CLASS (self->check)->keys);
  nq_check_intake_add (GTK_APPLICATION_WINDOW (self), NQ_CHECK_PAGE (self->check));
  nq_lesson_actions_add (GTK_APPLICATION_WINDOW (self), self->draft, nq_window_get_learn (self));
  nq_pen_bar_follow (self->pen_bar, self->pen);
  nq_keys_bind (GTK_WIDGET (self), GTK_WIDGET (self->editor),
                NQ_PAGE_GET_CLASS (self->editor)->keys);
  g_signal_connect_object (self->pen, "notify::in-hand", G_CALLBACK (on_pen_taken_or_put_down),
                           self, G_CONNECT_SWAPPED);

  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (self->size_button)),
                            "activate", G_CALLBACK (on_size_entered), self);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_size_event), self);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->size_button), events);

  resume (self);
  g_signal_connect_swapped (self->stack, "notify::visible-child", G_CALLBACK (on_page_changed),
                            self);
  on_page_changed (self);

  g_settings_get (nq_settings_get (), "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), MAX (width, 1), MAX (height, 1));
}

NqWindow *
nq_window_new (GtkApplication *application)
{
  return g_object_new (NQ_TYPE_WINDOW, "application", application, NULL);
}
