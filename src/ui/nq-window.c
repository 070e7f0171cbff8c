#include "config.h"

#include "ui/nq-window-private.h"

#include "model/nq-resume.h"
#include "ui/check/nq-check-intake.h"
#include "ui/learn/nq-learn-page.h"
#include "ui/lesson/nq-editor-page.h"
#include "ui/lesson/nq-lesson-actions.h"
#include "ui/lesson/nq-recent-lessons.h"
#include "ui/nq-compat.h"
#include "ui/nq-first-fit.h"
#include "ui/nq-number-field.h"
#include "ui/nq-settings.h"
#include "ui/pen/nq-pen-holder.h"
#include "ui/practice/nq-practice-page.h"
#include "ui/solutions/nq-solutions-page.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (NqWindow, nq_window, ADW_TYPE_APPLICATION_WINDOW)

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

static void
move_child (AdwBin *from, AdwBin *to)
{
  g_autoptr (GtkWidget) child = g_object_ref (adw_bin_get_child (from));

  adw_bin_set_child (from, NULL);
  adw_bin_set_child (to, child);
}

/* In a presentation, the page's tools share the header bar's strip. */
static void
move_tools (NqWindow *self)
{
  if (self->tools_home != NULL)
    move_child (self->tools_slot, g_steal_pointer (&self->tools_home));
  if (nq_present_bar_is_presenting (self->present_bar))
    self->tools_home = nq_page_get_tools (nq_window_get_page (self));
  if (self->tools_home != NULL)
    move_child (self->tools_home, self->tools_slot);
}

void
nq_window_set_presenting (NqWindow *self, gboolean presenting)
{
  if (presenting == nq_present_bar_is_presenting (self->present_bar))
    return;

  nq_page_focus_home (nq_window_get_page (self));
  if (presenting)
    nq_present_bar_start (self->present_bar);
  else
    nq_present_bar_end (self->present_bar);
  move_tools (self);
  g_object_set (self->lecture, "presenting", presenting, NULL);
}

void
nq_window_go_back (NqWindow *self)
{
  adw_view_stack_set_visible_child (
      self->stack, nq_window_get_page (self) == self->check ? self->before_check : self->last_tab);
}

static void
on_page_wanted (NqWindow *self, const char *name)
{
  if (name == NULL)
    nq_window_go_back (self);
  else if (g_strcmp0 (name, adw_view_stack_get_visible_child_name (self->stack)) != 0)
    nq_window_show_page (self, name);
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

  /* The window may have grown since the page was on show, and its lists then make rows as they are
   * laid out. GTK can draw that frame only if it is laying out the whole window. */
  gtk_widget_queue_resize (GTK_WIDGET (self->stack));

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
  g_type_ensure (NQ_TYPE_FIRST_FIT);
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
  gtk_widget_class_bind_template_child (widget_class, NqWindow, tools_slot);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, present_bar);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, job_bar);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, pen);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, draft);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, pen_bar);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, editor);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, lecture);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, strip);
  gtk_widget_class_bind_template_child (widget_class, NqWindow, recent_menu);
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
  nq_window_add_actions (self);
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
  nq_recent_lessons_list (self->recent_menu);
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
