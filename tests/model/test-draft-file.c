/* Reading, saving and recovering a draft. */
#include "model/lesson/nq-recovery.h"
#include "model/nq-task.h"
#include "properties.h"
#include "support/drafts.h"
#include "support/wait.h"

static const NqJob job = { 0 };

/* What one window has. */
typedef struct
{
  NqDraft *draft;
  NqDraftFile *file;
  NqRecovery *recovery;
} Run;

static Run
start (void)
{
  Run run = { g_object_new (NQ_TYPE_DRAFT, NULL) };

  run.file = nq_draft_file_new (run.draft);
  run.recovery = nq_recovery_new (run.file);
  return run;
}

/* As after a signal: nothing is asked, and a copy may be half written. */
static void
end (Run *run)
{
  g_object_unref (run->recovery);
  g_object_unref (run->file);
  g_object_unref (run->draft);
  WAIT_FOR_TASKS ();
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, end)

static Run
start_on (const char *path)
{
  g_autoptr (NqStoredLesson) stored = nq_stored_lesson_new (path, NULL, NULL);
  Run run = start ();

  g_assert_true (nq_stored_lesson_read (stored, &job, NULL));
  nq_draft_file_open (run.file, stored, FALSE);
  return run;
}

static gboolean
save (Run *run, GError **error)
{
  g_autoptr (NqStoredLesson) stored = nq_draft_file_dup_stored (run->file);

  if (!nq_stored_lesson_write (stored, &job, error))
    return FALSE;
  nq_draft_file_set_saved (run->file, stored);
  return TRUE;
}

static void
assert_save_is_refused (Run *run, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (save (run, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_contains (error->message, cause);
  g_assert_true (nq_draft_is_modified (run->draft));
}

static gboolean
recover (Run *run)
{
  g_autoptr (NqLeftover) leftover = nq_leftover_new ();

  g_assert_true (nq_leftover_find (leftover, &job, NULL));
  return nq_recovery_restore (run->recovery, leftover);
}

static void
leave_unsaved (const char *path, const char *title)
{
  g_auto (Run) run = start_on (path);

  retitle (run.draft, "An earlier change");
  retitle (run.draft, title);
}

/* @line runs in the folder of spare copies. */
static const char *
among_copies (Scratch *scratch, const char *line)
{
  Outcome outcome =
      scratch_run (scratch, "cd '%s/nqueens/unsaved' && %s", g_get_user_data_dir (), line);

  g_assert_cmpint (outcome.status, ==, 0);
  return outcome.out;
}

static void
test_a_save_keeps_comments_links_and_permissions (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *real = scratch_write (scratch, "real", TYPED_LESSON);
  Outcome made = scratch_run (scratch, "chmod 640 '%s' && ln -s real a.nqlesson", real);
  g_auto (Run) run = start_on (scratch_path (scratch, "a.nqlesson"));

  g_assert_cmpint (made.status, ==, 0);
  g_assert_true (save (&run, NULL));
  g_assert_cmpstr (scratch_read (scratch, "real"), ==, TYPED_LESSON);

  retitle (run.draft, "Week 6");
  assert_says (run.file, "window-title", "• Week 6 – N-Queens");
  g_assert_true (save (&run, NULL));
  g_assert_false (nq_draft_is_modified (run.draft));
  scratch_expect (scratch, "ls -A; readlink a.nqlesson; stat -c %a real; grep -e '#' -e Title real",
                  "a.nqlesson\nreal\nreal\n640\n# For Monday\nTitle=Week 6\n");
}

static void
test_a_changed_file_is_not_overwritten (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_auto (Run) run = start_on (scratch_write (scratch, "a.nqlesson", TYPED_LESSON));

  /* The size and the time stay the same. */
  retitle (run.draft, "Mine");
  scratch_expect (scratch,
                  "cp -p a.nqlesson old; sed -i s/5/7/ a.nqlesson; touch -r old a.nqlesson", "");
  assert_save_is_refused (&run, "Another program has changed “a.nqlesson”");
  assert_contains (scratch_read (scratch, "a.nqlesson"), "Week 7");

  /* Nothing is lost where git has put the same text back, or where the file is gone. */
  scratch_expect (scratch, "mv old a.nqlesson; touch a.nqlesson", "");
  g_assert_true (save (&run, NULL));
  scratch_expect (scratch, "rm a.nqlesson", "");
  g_assert_true (save (&run, NULL));
  assert_contains (scratch_read (scratch, "a.nqlesson"), "Title=Mine");
}

static void
test_a_change_during_a_save_stays_unsaved (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_auto (Run) run = start_on (scratch_write (scratch, "a.nqlesson", TYPED_LESSON));
  g_autoptr (NqStoredLesson) stored = NULL;

  retitle (run.draft, "First");
  stored = nq_draft_file_dup_stored (run.file);
  retitle (run.draft, "Second");
  g_assert_true (nq_stored_lesson_write (stored, &job, NULL));
  nq_draft_file_set_saved (run.file, stored);
  g_assert_true (nq_draft_is_modified (run.draft));

  end (&run);
  run = start ();
  g_assert_true (recover (&run));
  g_assert_true (save (&run, NULL));
  assert_contains (scratch_read (scratch, "a.nqlesson"), "Title=Second");
}

static void
test_a_title_makes_a_name_that_any_disk_takes (void)
{
  g_autoptr (GString) long_title = g_string_new (NULL);
  g_autoptr (NqLesson) lesson = nq_lesson_new ("");
  g_auto (Run) run = start ();
  const char *const cases[][2] = { { " ", "Untitled Lesson.nqlesson" },
                                   { "Week 5: a/b?\nc", "Week 5- a-b- c.nqlesson" },
                                   { "../x", "_..-x.nqlesson" } };
  g_autofree char *longest = NULL;

  nq_draft_file_open (run.file, &(NqStoredLesson){ .lesson = lesson }, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = NULL;

      retitle (run.draft, cases[i][0]);
      name = nq_draft_file_propose_name (run.file);
      g_assert_cmpstr (name, ==, cases[i][1]);
    }
  for (int i = 0; i < 300; i++)
    g_string_append (long_title, "👑");
  retitle (run.draft, long_title->str);
  longest = nq_draft_file_propose_name (run.file);
  g_assert_cmpuint (strlen (longest), <=, 255);
  g_assert_true (g_utf8_validate (longest, -1, NULL));
}

static void
test_unsaved_changes_come_back_until_they_are_saved (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *name = "五 %41\n\xff.nqlesson";

  leave_unsaved (scratch_write (scratch, name, TYPED_LESSON), "Unsaved");
  for (int i = 0; i < 2; i++)
    {
      g_auto (Run) run = start ();

      g_assert_true (recover (&run));
      assert_says (run.file, "window-title", "• Unsaved");
      g_assert_cmpstr (scratch_read (scratch, name), ==, TYPED_LESSON);
      if (i == 1)
        g_assert_true (save (&run, NULL));
    }
  g_assert_true (g_str_has_prefix (scratch_read (scratch, name),
                                   "# For Monday\n[Lesson]\nVersion=1\nTitle=Unsaved\n"));
  g_assert_cmpstr (among_copies (scratch, "ls -A"), ==, "");
}

static void
test_a_file_that_changed_since_the_crash_is_not_overwritten (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_auto (Run) run = start ();

  leave_unsaved (scratch_write (scratch, "a.nqlesson", TYPED_LESSON), "Unsaved");
  scratch_write (scratch, "a.nqlesson", TYPED_LESSON "# More\n");
  g_assert_true (recover (&run));
  assert_save_is_refused (&run, "has changed");
}

/* After any run of changes, what comes back is what was unsaved, or nothing. */
static void
test_the_spare_copy_follows_random_work (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = scratch_write (scratch, "a.nqlesson", TYPED_LESSON);
  g_autoptr (GRand) random = g_rand_new_with_seed (25);

  for (int round = 0; round < 20; round++)
    {
      g_auto (Run) run = start_on (path);
      g_autofree char *unsaved = NULL;

      for (int i = 0; i < 12; i++)
        {
          g_autofree char *title = g_strdup_printf ("%d.%d", round, i);
          int choice = g_rand_int_range (random, 0, 6);

          if (choice == 0)
            g_assert_true (save (&run, NULL));
          else if (choice == 1)
            WAIT_FOR_TASKS ();
          else if (choice <= 3 && get_number (run.draft, "can-undo"))
            nq_draft_undo (run.draft);
          else
            retitle (run.draft, title);
        }
      if (nq_draft_is_modified (run.draft))
        unsaved = g_strdup (nq_draft_get_lesson (run.draft)->title);
      end (&run);
      run = start ();
      g_assert_cmpstr (recover (&run) ? nq_draft_get_lesson (run.draft)->title : NULL, ==, unsaved);
      nq_draft_file_open (run.file, &(NqStoredLesson){ 0 }, FALSE);
    }
  g_assert_cmpstr (among_copies (scratch, "ls -A"), ==, "");
}

static void
test_each_running_window_keeps_its_own_copy (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = scratch_write (scratch, "a.nqlesson", TYPED_LESSON);
  g_auto (Run) running = start_on (path);
  g_auto (Run) busy = start_on (path);
  g_auto (Run) first = start ();
  g_auto (Run) second = start ();
  g_auto (Run) third = start ();

  leave_unsaved (path, "Older");
  among_copies (scratch, "touch -d yesterday */*");
  leave_unsaved (path, "Newer");
  retitle (running.draft, "Running");
  WAIT_FOR_TASKS ();

  g_assert_false (recover (&busy));
  assert_says (busy.draft, "title", "Week 5");
  g_assert_true (recover (&first));
  assert_says (first.draft, "title", "Newer");
  g_assert_true (recover (&second));
  assert_says (second.draft, "title", "Older");
  g_assert_false (recover (&third));
}

static void
test_an_unreadable_copy_is_kept_and_reported_once (void)
{
  static const char *const damage[] = { "sed -i s/Size=4/Size=x/ */unsaved.*",
                                        "sed -i s/Version=1/Version=99/ */unsaved.*",
                                        "truncate -s 0 */unsaved.*", "truncate -s 14 */unsaved.*" };
  g_autoptr (Scratch) scratch = scratch_new ();
  const char *path = scratch_write (scratch, "a.nqlesson", TYPED_LESSON);
  g_auto (Run) run = start ();

  for (gsize i = 0; i < G_N_ELEMENTS (damage); i++)
    {
      g_autoptr (NqLeftover) leftover = nq_leftover_new ();
      g_autoptr (GError) error = NULL;

      leave_unsaved (path, "Precious");
      among_copies (scratch, damage[i]);
      g_assert_false (nq_leftover_find (leftover, &job, &error));
      assert_contains (error->message, g_get_user_data_dir ());
      assert_contains (error->message, i == 0 ? "[Screen a] Size" : "/unreadable.nqlesson");
      g_assert_false (recover (&run));
    }
  g_assert_cmpstr (among_copies (scratch, "cat */unreadable.* | grep -c Precious"), ==, "2\n");
}

static void
test_a_copy_that_cannot_be_kept_is_reported (void)
{
  g_autoptr (Scratch) scratch = scratch_new ();
  g_auto (Run) run = start_on (scratch_write (scratch, "a.nqlesson", TYPED_LESSON));
  const char *data = g_get_user_data_dir ();

  scratch_run (scratch, "touch '%s/nqueens'", data);
  retitle (run.draft, "First");
  WAIT_FOR_TASKS ();
  assert_says (run.recovery, "trouble", "Not a directory");

  scratch_run (scratch, "rm '%s/nqueens'", data);
  retitle (run.draft, "Second");
  WAIT_FOR_TASKS ();
  g_assert_cmpstr (among_copies (scratch, "grep -h Title */unsaved.*"), ==, "Title=Second\n");
}

/* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks. */
static Scratch *data_home;

static void
run_afresh (gconstpointer test)
{
  scratch_expect (data_home, "rm -rf nqueens", "");
  ((GTestFunc) test) ();
}

int
main (int argc, char **argv)
{
  g_autoptr (Scratch) scratch = NULL;

  g_test_init (&argc, &argv, NULL);
  data_home = scratch = scratch_new ();
  g_setenv ("XDG_DATA_HOME", scratch->folder, TRUE);
  g_assert_cmpstr (g_get_user_data_dir (), ==, scratch->folder);
  g_test_add_data_func ("/draft-file/a-save-keeps-comments-links-and-permissions",
                        test_a_save_keeps_comments_links_and_permissions, run_afresh);
  g_test_add_data_func ("/draft-file/a-changed-file-is-not-overwritten",
                        test_a_changed_file_is_not_overwritten, run_afresh);
  g_test_add_data_func ("/draft-file/a-change-during-a-save-stays-unsaved",
                        test_a_change_during_a_save_stays_unsaved, run_afresh);
  g_test_add_data_func ("/draft-file/a-title-makes-a-name-that-any-disk-takes",
                        test_a_title_makes_a_name_that_any_disk_takes, run_afresh);
  g_test_add_data_func ("/draft-file/unsaved-changes-come-back-until-they-are-saved",
                        test_unsaved_changes_come_back_until_they_are_saved, run_afresh);
  g_test_add_data_func ("/draft-file/a-file-that-changed-since-the-crash-is-not-overwritten",
                        test_a_file_that_changed_since_the_crash_is_not_overwritten, run_afresh);
  g_test_add_data_func ("/draft-file/the-spare-copy-follows-random-work",
                        test_the_spare_copy_follows_random_work, run_afresh);
  g_test_add_data_func ("/draft-file/each-running-window-keeps-its-own-copy",
                        test_each_running_window_keeps_its_own_copy, run_afresh);
  g_test_add_data_func ("/draft-file/an-unreadable-copy-is-kept-and-reported-once",
                        test_an_unreadable_copy_is_kept_and_reported_once, run_afresh);
  g_test_add_data_func ("/draft-file/a-copy-that-cannot-be-kept-is-reported",
                        test_a_copy_that_cannot_be_kept_is_reported, run_afresh);
  return g_test_run ();
}
