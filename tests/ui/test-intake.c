/* Drops and pastes from another program, which offers files as GNOME's Files does: through the
 * portal, where that is installed, and as a list of addresses. */
#include "support/drafts.h"
#include "support/harness.h"
#include "support/scratch.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#define SOURCE_TITLE "Source of a drag"

static const char *program;

static void
copy (GdkContentProvider *content)
{
  gdk_clipboard_set_content (gdk_display_get_clipboard (gdk_display_get_default ()), content);
}

/* The other program. It lets @what, which is a path or else a text, be dragged. It copies it when
 * the pointer comes, which shows that it is ready. */
G_GNUC_NORETURN static void
offer (const char *what)
{
  g_autoptr (GFile) file = g_file_new_for_path (what);
  GdkContentProvider *content;
  GtkDragSource *source;
  GtkEventController *pointer;
  GtkWidget *window;

  gtk_init ();
  content = g_path_is_absolute (what)
                ? gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, &(GSList){ file })
                : gdk_content_provider_new_typed (G_TYPE_STRING, what);
  source = g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL);
  window = g_object_new (GTK_TYPE_WINDOW, "title", SOURCE_TITLE, "decorated", FALSE,
                         "default-width", 100, "default-height", 100, NULL);
  gtk_widget_add_controller (window, GTK_EVENT_CONTROLLER (source));
  pointer = gtk_event_controller_motion_new ();
  g_signal_connect_swapped (pointer, "enter", G_CALLBACK (copy), content);
  gtk_widget_add_controller (window, pointer);
  gtk_window_present (GTK_WINDOW (window));
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}

static GSubprocess *
start_source (const char *what)
{
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  GSubprocess *source;

  /* GTK warns when the portal refuses a folder. */
  g_subprocess_launcher_unsetenv (launcher, "G_DEBUG");
  gdk_clipboard_set_text (clipboard, "");
  source = g_subprocess_launcher_spawn (launcher, NULL, program, "--offer", what, NULL);
  harness_xdotool ("search --sync --onlyvisible --name '" SOURCE_TITLE
                   "' windowmove --sync 1800 960 mousemove 1880 1010");
  WAIT_UNTIL (!gdk_clipboard_is_local (clipboard) &&
              gdk_content_formats_get_mime_types (gdk_clipboard_get_formats (clipboard), NULL) !=
                  NULL);
  return source;
}

static void
drop (NqWindow *window)
{
  harness_drag_to (window, 300, 300);
}

static void
paste (NqWindow *window)
{
  harness_activate (window, "win.paste");
}

static void
hand_over (void (*how) (NqWindow *), const char *what, const char *id, const char *expected)
{
  NqWindow *window = harness_open (8);
  g_autoptr (GSubprocess) source = NULL;

  /* GTK 4.8 leaks the stream of every read from another program. */
#ifdef __SANITIZE_ADDRESS__
  __lsan_disable ();
#endif
  source = start_source (what);
  how (window);
  WAIT_FOR_TEXT (harness_text (window, id), expected);
#ifdef __SANITIZE_ADDRESS__
  __lsan_enable ();
#endif
  g_subprocess_force_exit (source);
  wait_for_exit (source);
  harness_close (window);
}

static void
test_a_folder_a_file_or_a_text_is_checked (gconstpointer how)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  scratch_expect (scratch, "mkdir '八 %'; cli list 4 >'八 %/a'; echo 0 0 3 1 >'八 %/b'", "");
  hand_over (how, scratch_path (scratch, "八 %"), "summary", "1 correct, 1 wrong");
  hand_over (how, scratch_path (scratch, "八 %/a"), "counts", "2 right");
  hand_over (how, "0 0 3 1", "counts", "1 wrong");
}

static void
test_a_dropped_lesson_opens (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();

  hand_over (drop, scratch_write (scratch, "a.nqlesson", TYPED_LESSON), "sentence", "A corner");
}

/* GTK uses the portal only if it is running when GTK starts. */
static void
start_portal (void)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      bus, "org.freedesktop.portal.Documents", "/org/freedesktop/portal/documents",
      "org.freedesktop.portal.Documents", "GetMountPoint", NULL, NULL, G_DBUS_CALL_FLAGS_NONE, -1,
      NULL, NULL);

  if (reply == NULL)
    g_printerr ("The document portal is missing, so only the list of addresses is tested\n");
}

int
main (int argc, char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--offer"))
    offer (argv[2]);
  program = argv[0];
  start_portal ();
  harness_init (&argc, &argv);
  g_test_add_data_func ("/intake/a-dropped-folder-file-or-text-is-checked", drop,
                        test_a_folder_a_file_or_a_text_is_checked);
  g_test_add_data_func ("/intake/a-pasted-folder-file-or-text-is-checked", paste,
                        test_a_folder_a_file_or_a_text_is_checked);
  g_test_add_func ("/intake/a-dropped-lesson-opens", test_a_dropped_lesson_opens);
  return g_test_run ();
}
