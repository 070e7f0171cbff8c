#include "support/harness.h"

#include "core/nq-kernel.h"
#include "support/toolkit-leaks.h"
#include "ui/nq-application.h"
#include "ui/nq-board-view.h"
#include "ui/nq-fit-label.h"
#include "ui/nq-settings.h"

#include <gdk/x11/gdkx.h>
#include <locale.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

static NqApplication *application;

/* Without with-display's settings, a print dialog would ask the machine for its printers. */
static void
assert_printers_are_out_of_reach (void)
{
  g_autofree char *backends = NULL;

  g_object_get (gtk_settings_get_default (), "gtk-print-backends", &backends, NULL);
  g_assert_cmpstr (backends, ==, "file");
}

void
harness_start (void)
{
  setlocale (LC_ALL, "");
  g_assert_true (nq_kernel_select (g_getenv ("NQUEENS_KERNEL"), NULL));
  g_assert_true (nq_settings_load (NULL));
  application = nq_application_new (G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  assert_printers_are_out_of_reach ();
  toolkit_leaks_init ();
}

void
harness_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  harness_start ();
  harness_set_animations (FALSE);
}

static gboolean
count_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer frames)
{
  return ++*(int *) frames < 3;
}

void
harness_settle (gpointer widget)
{
  int frames = 0;

  gtk_widget_add_tick_callback (GTK_WIDGET (gtk_widget_get_root (widget)), count_frame, &frames,
                                NULL);
  WAIT_UNTIL (frames == 3);
}

NqWindow *
harness_reopen (void)
{
  NqWindow *window = nq_window_new (GTK_APPLICATION (application));

  gtk_window_present (GTK_WINDOW (window));
  WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (window)));
  harness_settle (window);
  return window;
}

static void
reset_settings (GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);
}

NqWindow *
harness_open (int size)
{
  reset_settings (nq_settings_get ());
  reset_settings (nq_settings_get_export ());
  g_settings_set_int (nq_settings_get (), "size", size);
  harness_xdotool ("mousemove 0 0");
  return harness_reopen ();
}

static void
count_down (gpointer alive, GObject *object)
{
  g_ptr_array_remove_fast (alive, object);
}

static void
watch_own_widgets (GtkWidget *widget, GPtrArray *alive)
{
  if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Nq"))
    {
      g_ptr_array_add (alive, widget);
      g_object_weak_ref (G_OBJECT (widget), count_down, alive);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    watch_own_widgets (child, alive);
}

NqWindow *
harness_open_learn (void)
{
  NqWindow *window = harness_open (8);

  harness_keys ("alt+2");
  WAIT_FOR_TEXT (harness_text (window, "step"), "Step 0 of 94");
  return window;
}

void
harness_close (NqWindow *window)
{
  g_autoptr (GPtrArray) alive = g_ptr_array_new ();

  watch_own_widgets (GTK_WIDGET (window), alive);
  nq_draft_set_saved (nq_window_get_draft (window),
                      nq_draft_get_lesson (nq_window_get_draft (window)));
  gtk_window_close (GTK_WINDOW (window));
  WAIT_FOR_TASKS ();
  for (gint64 deadline = wait_get_deadline (); alive->len > 0;)
    {
      g_autofree char *condition = g_strdup_printf (
          "the end of %u widgets, such as an %s", alive->len, G_OBJECT_TYPE_NAME (alive->pdata[0]));

      wait_turn (deadline, condition);
    }
}

typedef gboolean (*Match) (GtkWidget *widget, const char *key);

static GtkWidget *
search (GtkWidget *widget, Match match, const char *key, gboolean on_show)
{
  if (on_show && !gtk_widget_get_mapped (widget))
    return NULL;
  if (match (widget, key))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *found = search (child, match, key, on_show);

      if (found != NULL)
        return found;
    }
  return NULL;
}

static gboolean
has_id (GtkWidget *widget, const char *id)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0;
}

gpointer
harness_find (gpointer root, const char *id)
{
  GtkWidget *found = search (root, has_id, id, TRUE);

  if (found == NULL)
    found = search (root, has_id, id, FALSE);
  if (found == NULL)
    g_error ("No widget has the id %s", id);
  return found;
}

const char *
harness_text (gpointer root, const char *id)
{
  gpointer widget = harness_find (root, id);

  if (NQ_IS_FIT_LABEL (widget))
    widget = gtk_widget_get_first_child (widget);
  return GTK_IS_LABEL (widget) ? gtk_label_get_text (widget) : gtk_editable_get_text (widget);
}

static gboolean
has_label (GtkWidget *widget, const char *label)
{
  return g_strcmp0 (GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget))
                                          : gtk_widget_get_tooltip_text (widget),
                    label) == 0;
}

gpointer
harness_find_control (gpointer root, const char *label)
{
  return search (root, has_label, label, TRUE);
}

static void
store_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

/* The main loop keeps turning meanwhile: the other program may need answers from us. */
char *
harness_run (const char *line)
{
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GAsyncResult) result = NULL;
  char *out = NULL;

  process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "/bin/sh", "-c", line, NULL);
  g_assert_nonnull (process);
  g_subprocess_communicate_utf8_async (process, NULL, NULL, store_result, &result);
  WAIT_UNTIL (result != NULL);
  g_assert_true (g_subprocess_communicate_utf8_finish (process, result, &out, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (process));
  return out;
}

/* After each layout, GTK makes up a motion from the pointer's state at that moment. If the button
 * is already up but its release has not been read, that motion cancels the click. So both halves
 * of a click are in the queue before the main loop turns again. */
static void
run_with_the_loop_at_rest (const char *line)
{
  g_autofree char *bounded = g_strdup_printf ("timeout %d %s", wait_get_patience (), line);
  int status;

  g_assert_true (g_spawn_command_line_sync (bounded, NULL, NULL, &status, NULL));
  g_assert_true (g_spawn_check_wait_status (status, NULL));
}

/* An animation or a search can keep the loop busy for ever. */
static void
run_what_is_ready (void)
{
  for (int i = 0; i < 200 && wait_iterate (FALSE); i++)
    ;
}

/* GTK holds motions back until a frame begins, and all other input until that frame ends. */
static void
wait_for_a_frame (GtkWidget *window)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (window));
  gint64 frame = gdk_frame_clock_get_frame_counter (clock);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_UPDATE);
  WAIT_UNTIL (gdk_frame_clock_get_frame_counter (clock) > frame || !gtk_widget_get_mapped (window));
}

static void
handle_input (void)
{
  GList *windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    g_object_ref (link->data);
  gdk_display_sync (gdk_display_get_default ());
  run_what_is_ready ();
  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_widget_get_mapped (link->data))
      wait_for_a_frame (link->data);
  g_list_free_full (windows, g_object_unref);
  run_what_is_ready ();
}

void
harness_xdotool (const char *format, ...)
{
  g_autofree char *words = NULL;
  g_autofree char *command = NULL;
  va_list arguments;

  va_start (arguments, format);
  words = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  command = g_strconcat ("xdotool ", words, NULL);
  if (strstr (words, "click") != NULL)
    run_with_the_loop_at_rest (command);
  else
    g_free (harness_run (command));
  handle_input ();
}

/* The pointer is placed by the widget's own X window. The “active window” would not do, since the
 * window manager announces it only some time after it has given the focus. */
static void
move_pointer (gpointer widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t point;

  g_assert_true (
      gtk_widget_compute_point (widget, GTK_WIDGET (native), &GRAPHENE_POINT_INIT (x, y), &point));
  gtk_native_get_surface_transform (native, &x, &y);
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  harness_xdotool ("mousemove --window %lu %d %d",
                   gdk_x11_surface_get_xid (gtk_native_get_surface (native)), (int) (point.x + x),
                   (int) (point.y + y));
  G_GNUC_END_IGNORE_DEPRECATIONS
}

void
harness_point (gpointer widget, double x, double y)
{
  harness_settle (widget);
  move_pointer (widget, x, y);
}

void
harness_click (gpointer widget)
{
  harness_settle (widget);
  move_pointer (widget, gtk_widget_get_width (widget) / 2.0, gtk_widget_get_height (widget) / 2.0);
  harness_xdotool ("click 1");
}

void
harness_point_at_square (gpointer board, int row, int column)
{
  NqGeometry geometry;
  NqPoint center;

  harness_settle (board);
  geometry = nq_board_view_get_geometry (board);
  center = nq_geometry_get_center (&geometry, (NqSquare){ row, column });
  move_pointer (board, center.x, center.y);
}

void
harness_click_square (gpointer board, int row, int column)
{
  harness_point_at_square (board, row, column);
  harness_xdotool ("click 1");
}

void
harness_press (gpointer root, const char *label)
{
  GtkWidget *control;

  WAIT_UNTIL ((control = harness_find_control (root, label)) != NULL &&
              gtk_widget_is_sensitive (control));
  harness_click (control);
}

/* A drag begins with the first motion after the button has been down for a moment. */
static gboolean
wiggle_and_see_drop (gpointer widget, double x, double y)
{
  move_pointer (widget, x + 1, y + 1);
  move_pointer (widget, x, y);
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_DROP_ACTIVE) != 0;
}

void
harness_drag_to (gpointer widget, double x, double y)
{
  harness_xdotool ("mousedown 1");
  WAIT_UNTIL (wiggle_and_see_drop (widget, x, y));
  move_pointer (widget, x + 1, y + 1);
  harness_xdotool ("mouseup 1");
}

void
harness_set_animations (gboolean are_on)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", are_on, NULL);
}

void
harness_start_gliding (gpointer view)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (view);
  GtkWidget *bar =
      gtk_scrolled_window_get_vscrollbar (GTK_SCROLLED_WINDOW (gtk_widget_get_parent (view)));
  double end;
  gboolean handled;

  harness_settle (view);
  end = gtk_adjustment_get_upper (scroll) - gtk_adjustment_get_page_size (scroll);
  g_assert_cmpfloat (end, >, 1);
  g_signal_emit_by_name (gtk_widget_get_first_child (bar), "change-value", GTK_SCROLL_JUMP,
                         end - 0.5, &handled);
}

void
harness_activate (gpointer widget, const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) parameter = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_action, &name, &parameter, NULL));
  g_assert_true (gtk_widget_activate_action_variant (widget, name, parameter));
}

static gpointer
find_active_dialog (gboolean file_chooser)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (!NQ_IS_WINDOW (link->data) && gtk_window_is_active (link->data) &&
        gtk_widget_get_mapped (link->data) &&
        g_str_equal (G_OBJECT_TYPE_NAME (link->data), "GtkFileChooserDialog") == file_chooser)
      return link->data;
  return NULL;
}

gpointer
harness_wait_for_dialog (void)
{
  WAIT_UNTIL (find_active_dialog (FALSE) != NULL);
  harness_settle (find_active_dialog (FALSE));
  return find_active_dialog (FALSE);
}

void
harness_answer (NqWindow *window, const char *label)
{
  /* Newer libadwaita shows questions inside the window. */
  harness_press (ADW_CHECK_VERSION (1, 5, 0) ? window : harness_wait_for_dialog (), label);
  WAIT_UNTIL ((gtk_window_is_active (GTK_WINDOW (window)) || find_active_dialog (TRUE) != NULL) &&
              harness_find_control (window, label) == NULL);
}

static gboolean
is_asked_by (GtkWindow *chooser)
{
  GtkWindow *question = find_active_dialog (FALSE);

  return question != NULL && gtk_window_get_transient_for (question) == chooser;
}

void
harness_choose_file (const char *path)
{
  GtkWindow *chooser;

  WAIT_UNTIL ((chooser = find_active_dialog (TRUE)) != NULL);
  g_object_ref (chooser);
  harness_settle (chooser);
  if (!GTK_IS_TEXT (gtk_window_get_focus (chooser)))
    harness_keys ("ctrl+l");
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (chooser)), path);

  /* The chooser enables its button a moment after the typing. */
  WAIT_UNTIL (gtk_widget_is_sensitive (gtk_window_get_default_widget (chooser)));
  harness_keys ("Return");
  WAIT_UNTIL (!gtk_widget_get_visible (GTK_WIDGET (chooser)) || is_asked_by (chooser));
  if (is_asked_by (chooser))
    harness_press (harness_wait_for_dialog (), "Replace");
  WAIT_UNTIL (!gtk_widget_get_visible (GTK_WIDGET (chooser)));
  g_object_unref (chooser);
}

char *
harness_paste (void)
{
  return harness_run ("xclip -o -selection clipboard");
}

void
harness_paste_from_outside (const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);
  g_autofree char *line =
      g_strdup_printf ("echo %s | xclip -selection clipboard >/dev/null 2>&1", quoted);
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());

  /* GTK 4.8 leaks the stream of every read from another program's clipboard. */
#ifdef __SANITIZE_ADDRESS__
  __lsan_disable ();
#endif
  gdk_clipboard_set_content (clipboard, NULL);
  g_free (harness_run (line));
  WAIT_UNTIL (
      !gdk_clipboard_is_local (clipboard) &&
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING));
  harness_keys ("ctrl+v");
#ifdef __SANITIZE_ADDRESS__
  __lsan_enable ();
#endif
}
