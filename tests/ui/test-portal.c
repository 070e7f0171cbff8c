/* Saves through the real document portal, as a Flatpak does, and looks at what the user gets. */
#include "check/nq-class.h"
#include "io/nq-portal.h"
#include "model/lesson/nq-stored-lesson.h"
#include "support/harness.h"
#include "support/scratch.h"
#include "ui/export/nq-export-job.h"
#include "ui/nq-settings.h"
#include "ui/nq-toast.h"

#include <fcntl.h>
#include <gio/gunixfdlist.h>
#include <sys/xattr.h>

#define EXPORT_DIRECTORY 8

static char *mount_point;

static GVariant *
call_portal (const char *method, GVariant *parameters, GUnixFDList *descriptors)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);

  return g_dbus_connection_call_with_unix_fd_list_sync (
      bus, "org.freedesktop.portal.Documents", "/org/freedesktop/portal/documents",
      "org.freedesktop.portal.Documents", method, parameters, NULL, G_DBUS_CALL_FLAGS_NONE, -1,
      descriptors, NULL, NULL, NULL);
}

/* What a sandbox's file chooser returns for @name in @folder; or, with no name, for the folder. */
static char *
grant (const char *folder, const char *name)
{
  g_autoptr (GUnixFDList) descriptors =
      g_unix_fd_list_new_from_array ((int[]){ open (folder, O_PATH) }, 1);
  g_autofree char *folder_name = g_path_get_basename (folder);
  g_autoptr (GVariant) reply = NULL;
  g_autoptr (GVariant) ids = NULL;
  const char *id;

  if (name != NULL)
    {
      reply =
          call_portal ("AddNamed", g_variant_new ("(h^aybb)", 0, name, FALSE, FALSE), descriptors);
      g_variant_get (reply, "(&s)", &id);
      return g_build_filename (mount_point, id, name, NULL);
    }
  reply = call_portal ("AddFull",
                       g_variant_new_parsed ("([handle 0], %u, '', @as [])", EXPORT_DIRECTORY),
                       descriptors);
  ids = g_variant_get_child_value (reply, 0);
  g_variant_get_child (ids, 0, "&s", &id);
  return g_build_filename (mount_point, id, folder_name, NULL);
}

static void
test_one_file_has_the_name_that_was_granted (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *bare = grant (scratch->folder, "board");
  g_autofree char *answer = grant (scratch->folder, "answer");
  NqWindow *window = harness_open (4);
  g_autoptr (NqSubject) subject = nq_page_dup_subject (nq_window_get_page (window));
  NqExportOptions options = nq_export_options_new ();
  g_autofree char *folder = NULL;

  options.type = NQ_FILE_SVG;
  nq_export_job_save (GTK_WIDGET (window), subject, &options, bare, NULL);
  WAIT_FOR_TEXT (nq_toast_get_text (window), "Saved “board”");
  assert_contains (scratch_read (scratch, "board"), "<svg");

  scratch_write (scratch, "answer", "old");
  harness_keys ("ctrl+s");
  harness_choose_file (answer);
  WAIT_FOR_TEXT (nq_toast_get_text (window), "Saved “answer”");
  assert_contains (scratch_read (scratch, "answer"), "[[\".Q..\"");
  g_assert_cmpstr (scratch_list (scratch), ==, "answer board");

  /* The next chooser must not start in the portal's folder. */
  folder = g_settings_get_string (nq_settings_get_export (), "folder");
  g_assert_null (strstr (folder, mount_point));
  harness_close (window);
}

static void
test_a_batch_is_refused_beside_one_file (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *path = grant (scratch->folder, "a.png");
  g_autofree char *line = g_strdup_printf ("cli export 4 --limit 2 -o '%s'", path);
  NqWindow *window = harness_open (4);
  g_autoptr (NqSubject) subject = nq_page_dup_subject (nq_window_get_page (window));
  NqExportOptions options = nq_export_options_new ();

  scratch_expect_refusal (scratch, line, "need a folder");

  /* The dialog said PDF, and so asked for one file. */
  subject->range = NQ_RANGE_ALL;
  options.type = NQ_FILE_PDF;
  nq_export_job_save (GTK_WIDGET (window), subject, &options, path, NULL);
  WAIT_FOR_TEXT (nq_toast_get_text (window), "For numbered files");
  g_assert_cmpstr (scratch_list (scratch), ==, "");
  harness_close (window);
}

static void
test_a_batch_replaces_files_in_a_folder (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *folder = grant (scratch->folder, NULL);
  g_autofree char *line =
      g_strdup_printf ("cli export 4 --limit 2 -o '%s/a.svg'; ls -A; grep -l svg *", folder);

  scratch_write (scratch, "a-01.svg", "old");
  scratch_expect (scratch, line, "a-01.svg\na-02.svg\na-01.svg\na-02.svg\n");
}

static void
test_a_batch_asks_for_a_folder (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autofree char *folder = grant (scratch->folder, NULL);
  NqWindow *window = harness_open (4);
  GtkWidget *dialog;

  harness_keys ("ctrl+e");
  dialog = harness_wait_for_dialog ();
  adw_combo_row_set_selected (harness_find (dialog, "scope"), 2);
  adw_combo_row_set_selected (harness_find (dialog, "layout"), NQ_LAYOUT_SEPARATE);
  WAIT_FOR_TEXT (harness_text (dialog, "summary"), "2 files");
  harness_press (dialog, "Save…");
  harness_choose_file (folder);
  WAIT_FOR_TEXT (nq_toast_get_text (window), "Saved 2 files");
  g_assert_cmpstr (scratch_list (scratch), ==,
                   "queens-4-solutions-01.png queens-4-solutions-02.png");
  harness_close (window);
}

static void
test_a_lesson_is_saved_only_under_the_name_that_was_granted (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_autoptr (NqLesson) lesson = nq_lesson_new ("Week 5");
  const char *const names[] = { "bare", "a.nqlesson" };

  for (int i = 0; i < 2; i++)
    {
      g_autofree char *path = grant (scratch->folder, names[i]);
      g_autoptr (NqStoredLesson) stored = nq_stored_lesson_new (path, NULL, lesson);

      stored->is_new_name = TRUE;
      g_assert_cmpint (nq_stored_lesson_write (stored, &(NqJob){ 0 }, NULL), ==, i == 1);
    }
  scratch_expect (scratch, "ls -A; grep Title *", "a.nqlesson\nTitle=Week 5\n");
}

/* The oldest supported portal tells no real path, so a plain file stands for a newer one's. */
static void
test_a_class_keeps_its_names_or_says_how_to (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_auto (GStrv) paths = g_new0 (char *, 3);
  g_autoptr (GArray) files = NULL;
  g_autofree char *summary = NULL;
  g_autofree char *real = NULL;

  scratch_expect (scratch, "mkdir a b; cli list 4 | tee a/out.txt >b/out.txt", "");
  paths[0] = grant (scratch_path (scratch, "a"), "out.txt");
  paths[1] = grant (scratch_path (scratch, "b"), "out.txt");
  real = nq_portal_find_real_path (paths[0]);
  files = nq_class_mark ((const char *const *) paths, 0, &(NqJob){ 0 }, NULL);
  summary = nq_class_summarize (files, TRUE);
  g_assert_cmpstr (g_array_index (files, NqClassFile, 1).short_name, ==,
                   real != NULL ? "b/out.txt" : "out.txt");
  g_assert_cmpint (strstr (summary, "Choose the class’s folder") != NULL, ==, real == NULL);

  for (int i = 0; i < 2; i++)
    {
      const char *host = i == 0 ? "/class/one/out.txt" : "/class/two/out.txt";

      g_free (paths[i]);
      paths[i] = g_strdup (scratch_path (scratch, i == 0 ? "a/out.txt" : "b/out.txt"));
      if (setxattr (paths[i], "user.document-portal.host-path", host, strlen (host), 0) != 0)
        {
          g_test_skip ("This file system has no extended attributes");
          return;
        }
    }
  g_array_unref (files);
  files = nq_class_mark ((const char *const *) paths, 0, &(NqJob){ 0 }, NULL);
  g_assert_cmpstr (g_array_index (files, NqClassFile, 1).short_name, ==, "two/out.txt");
}

static void
run_with_portal (gconstpointer test)
{
  if (mount_point == NULL)
    g_test_skip ("The document portal is not installed, or cannot use FUSE");
  else
    ((GTestFunc) test) ();
}

int
main (int argc, char **argv)
{
  g_autoptr (GVariant) reply = NULL;

  harness_init (&argc, &argv);
  reply = call_portal ("GetMountPoint", NULL, NULL);
  if (reply != NULL)
    g_variant_get (reply, "(^ay)", &mount_point);

  g_test_add_data_func ("/portal/one-file-has-the-name-that-was-granted",
                        test_one_file_has_the_name_that_was_granted, run_with_portal);
  g_test_add_data_func ("/portal/a-batch-is-refused-beside-one-file",
                        test_a_batch_is_refused_beside_one_file, run_with_portal);
  g_test_add_data_func ("/portal/a-batch-replaces-files-in-a-folder",
                        test_a_batch_replaces_files_in_a_folder, run_with_portal);
  g_test_add_data_func ("/portal/a-batch-asks-for-a-folder", test_a_batch_asks_for_a_folder,
                        run_with_portal);
  g_test_add_data_func ("/portal/a-lesson-is-saved-only-under-the-name-that-was-granted",
                        test_a_lesson_is_saved_only_under_the_name_that_was_granted,
                        run_with_portal);
  g_test_add_data_func ("/portal/a-class-keeps-its-names-or-says-how-to",
                        test_a_class_keeps_its_names_or_says_how_to, run_with_portal);
  return g_test_run ();
}
