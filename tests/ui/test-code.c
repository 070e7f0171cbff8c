/* Learn's code. GTK warns, which ends a test, if a scroll bar changes while the window is drawn. */
#include "support/harness.h"
#include "ui/nq-settings.h"

static gboolean
is_in_view (GtkTextView *code, const char *text)
{
  GdkRectangle view;
  GdkRectangle letter;
  GtkTextIter iter;

  gtk_text_buffer_get_start_iter (gtk_text_view_get_buffer (code), &iter);
  g_assert_true (gtk_text_iter_forward_search (&iter, text, 0, NULL, &iter, NULL));
  gtk_text_view_get_iter_location (code, &iter, &letter);
  gtk_text_view_get_visible_rect (code, &view);
  return letter.y >= view.y && letter.y + letter.height <= view.y + view.height &&
         letter.x + gtk_text_view_get_right_margin (code) <= view.x + view.width;
}

static void
test_it_opens_at_the_running_line (void)
{
  NqWindow *window = harness_open_learn ();
  GtkTextView *code = harness_find (window, "code");

  harness_keys ("d");
  WAIT_FOR_TEXT (harness_text (window, "step"), "Step 10 of");
  harness_keys ("Right shift+F9 F9");
  WAIT_UNTIL (gtk_widget_get_mapped (GTK_WIDGET (code)));
  WAIT_UNTIL (is_in_view (code, "choose") && is_in_view (code, "recurse") &&
              is_in_view (code, "r - c] = false;") && is_in_view (code, "r - c]) continue;"));
  harness_close (window);
}

static GtkTextTag *
get_type_tag (GtkWidget *code)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (code));

  return gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), "all");
}

static double
get_type_scale (GtkWidget *code)
{
  double scale;

  g_object_get (get_type_tag (code), "scale", &scale, NULL);
  return scale;
}

static void
test_it_is_hidden_as_it_scrolls (void)
{
  NqWindow *window;
  GtkWidget *code;

  harness_set_animations (TRUE);
  window = harness_open_learn ();
  code = harness_find (window, "code");
  harness_keys ("shift+F9 F9");
  WAIT_UNTIL (gtk_widget_get_mapped (code));

  /* Its lines are yet to be measured at a new size when the scroll is cut short. */
  harness_start_gliding (code);
  g_object_set (get_type_tag (code), "scale", 2.0, NULL);
  harness_activate (code, "app.learn-code");
  WAIT_UNTIL (!gtk_widget_get_mapped (code));
  harness_close (window);
  harness_set_animations (FALSE);
}

static gboolean
keep_busy (gpointer data)
{
  return G_SOURCE_CONTINUE;
}

/* From 0 for black to 1 for white. */
static double
get_lightness (GtkWidget *code, const char *tag, const char *property)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (code));
  g_autoptr (GdkRGBA) color = NULL;

  g_object_get (gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), tag), property,
                &color, NULL);
  return 0.2126 * color->red + 0.7152 * color->green + 0.0722 * color->blue;
}

/* Dark ink on a light running line, or the other way round. */
static void
assert_colors (GtkWidget *code, gboolean is_dark)
{
  static const char *const inks[] = { "label", "columns", "rising", "falling" };
  double ground = get_lightness (code, "running", "paragraph-background-rgba");

  g_assert_cmpint (ground < 0.5, ==, is_dark);
  for (gsize i = 0; i < G_N_ELEMENTS (inks); i++)
    {
      double ink = get_lightness (code, inks[i], "foreground-rgba");

      g_assert_cmpfloat (is_dark ? ink - ground : ground - ink, >, 0.3);
    }
}

static void
test_it_changes_color_on_a_busy_machine (void)
{
  NqWindow *window = harness_open_learn ();
  GtkWidget *code = harness_find (window, "code");
  guint busy;

  harness_keys ("F9 shift+F9");
  WAIT_UNTIL (gtk_widget_get_mapped (code));
  harness_settle (code);
  assert_colors (code, FALSE);

  /* Frames are drawn, but there is no time to measure the lines that are out of sight. */
  busy = g_idle_add_full (GDK_PRIORITY_REDRAW + 1, keep_busy, NULL, NULL);
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (code)), 0);
  g_object_set (get_type_tag (code), "scale", 2.0, NULL);
  harness_settle (code);
  harness_activate (code, "app.learn-details");
  harness_settle (code);
  harness_activate (code, "app.color-scheme::dark");
  harness_settle (code);
  assert_colors (code, TRUE);
  g_source_remove (busy);
  harness_close (window);
}

/* A frame that hands on the pointer's motions is drawn before any idle function runs. The main
 * loop stands still until that frame is overdue, as it does on a busy machine. */
static void
hurry_a_frame (GtkWidget *code)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (code);
  gint64 now = g_get_monotonic_time ();
  gint64 interval;

  gdk_frame_clock_get_refresh_info (clock, now, &interval, NULL);
  gtk_widget_queue_draw (code);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
  WAIT_AT_REST_UNTIL (g_get_monotonic_time () > now + 2 * interval);
}

static void
test_it_shrinks_just_before_a_frame (void)
{
  NqWindow *window = harness_open_learn ();
  GtkWidget *code = harness_find (window, "code");
  double scale;

  /* The listing is short enough not to scroll, and the scroll bars do not fade. */
  gtk_scrolled_window_set_overlay_scrolling (GTK_SCROLLED_WINDOW (gtk_widget_get_parent (code)),
                                             FALSE);
  gtk_window_set_default_size (GTK_WINDOW (window), 1000, 1000);
  g_settings_set_string (nq_settings_get (), "learn-language", "python");
  harness_keys ("F9");
  WAIT_UNTIL (gtk_widget_get_mapped (code));
  harness_settle (code);
  scale = get_type_scale (code);

  g_signal_connect_object (get_type_tag (code), "notify::scale", G_CALLBACK (hurry_a_frame), code,
                           G_CONNECT_SWAPPED);
  gtk_window_set_default_size (GTK_WINDOW (window), 600, 1000);
  WAIT_UNTIL (get_type_scale (code) < scale);
  harness_settle (code);
  harness_close (window);
}

static void
test_its_longest_line_fits_at_any_width (void)
{
  NqWindow *window = harness_open_learn ();
  GtkTextView *code = harness_find (window, "code");

  harness_keys ("F9");
  for (int width = 1180; width < 1500; width += 31)
    {
      gtk_window_set_default_size (GTK_WINDOW (window), width, 768);
      WAIT_UNTIL (ABS (gtk_widget_get_width (GTK_WIDGET (window)) - width) <= 10);
      harness_settle (code);
      WAIT_UNTIL (is_in_view (code, "r - c]) continue;"));
    }
  harness_close (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/code/it-opens-at-the-running-line", test_it_opens_at_the_running_line);
  g_test_add_func ("/code/it-is-hidden-as-it-scrolls", test_it_is_hidden_as_it_scrolls);
  g_test_add_func ("/code/it-changes-color-on-a-busy-machine",
                   test_it_changes_color_on_a_busy_machine);
  g_test_add_func ("/code/it-shrinks-just-before-a-frame", test_it_shrinks_just_before_a_frame);
  g_test_add_func ("/code/its-longest-line-fits-at-any-width",
                   test_its_longest_line_fits_at_any_width);
  return g_test_run ();
}
